#include "gen/props/house/joinery.hpp"
#include "gen/props/muzzles.hpp"

// The origin is the middle of the grip, +Y is up, and barrels point along +Z.
namespace wildseed::props::house {
namespace {

/// Along +Z from `breech` to `muzzle`, with a dark bore.
void add_gun_barrel(Kit& kit, const Paint& steel, glm::vec3 muzzle, float breech, glm::vec2 radii) {
    const auto frame = axis_forwards(kit, muzzle);
    kit.lathe(steel, {},
              {{0, breech - muzzle.z},
               {radii.x, breech - muzzle.z},
               {radii.y, -0.002F},
               {radii.y * 0.88F, 0},
               {radii.y * 0.68F, 0}},
              16);
    kit.lathe(kGloom, {}, {{radii.y * 0.68F, 0}, {0, -0.012F}}, 16);
}

/// In a side view: the guard hangs from `front` and `back`, round a trigger.
void add_trigger(Kit& kit, const Paint& brass, glm::vec2 back, glm::vec2 front) {
    const auto fine = kit.details();
    const glm::vec2 middle = (back + front) * 0.5F;
    kit.tube(brass,
             {{back, 0, 0.005F},
              {back.x + 0.004F, back.y - 0.022F, 0, 0.005F},
              {middle.x, middle.y - 0.036F, 0, 0.005F},
              {front.x - 0.002F, front.y - 0.024F, 0, 0.005F},
              {front, 0, 0.005F}},
             {8, 3, 0.55F, kFront});
    kit.tube(kSteel,
             {{middle.x - 0.004F, middle.y + 0.004F, 0, 0.004F},
              {middle.x - 0.008F, middle.y - 0.013F, 0, 0.0036F},
              {middle.x, middle.y - 0.026F, 0, 0.002F}},
             {6, 3});
}

/// In a side view, cocked.
void add_gun_hammer(Kit& kit, const Paint& steel, glm::vec3 pivot) {
    const auto fine = kit.details();
    const auto frame = kit.at({.at = pivot});
    kit.slab(steel,
             {{0.01F, -0.008F},
              {0.004F, 0.016F},
              {0.008F, 0.026F},
              {-0.004F, 0.027F},
              {-0.021F, 0.036F},
              {-0.024F, 0.031F},
              {-0.011F, 0.018F},
              {-0.01F, -0.008F}},
             0.008F, 0.0018F, Edge::keen);
}

/// A rosette and scrolls on both sides of a frame, `half` from its middle.
void add_engraving(Kit& kit, const Paint& paint, glm::vec2 at, float half, float size) {
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        const auto cheek = kit.at({.at = {at, side * half}, .scale = {size, size, side * size}});
        add_stud(kit, paint, {}, 0.42F);
        for (const float angle : circle(8)) {
            const auto petal = kit.at({.at = kFront * 0.03F, .roll = angle});
            add_disc(kit, paint * 0.9F, kUp * 0.75F, {0.16F, 0.3F}, 4);
        }
    }
}

void add_revolver_cylinder(Kit& kit, const Paint& steel, const Paint& brass) {
    const auto frame = axis_forwards(kit, {0, kPistolMuzzlePlace.y - 0.015F, 0.042F});
    kit.lathe(
        steel * 1.12F, {},
        {{0, 0}, {0.024F, 0}, {0.027F, 0.003F}, {0.027F, 0.016F}, {0.0235F, 0.02F}, {0.0235F, 0.056F}, {0, 0.056F}},
        18);
    const auto fine = kit.details();
    for (const float angle : circle(6)) {
        const glm::vec3 chamber = around(angle) * 0.0168F;
        kit.lathe(steel * 1.2F, chamber, {{0.0104F, 0.012F}, {0.0104F, 0.056F}, {0.007F, 0.058F}}, 10);
        kit.lathe(kCopper * 0.8F, chamber, {{0.007F, 0.058F}, {0, 0.06F}}, 8);
        kit.lathe(brass, chamber, {{0, -0.003F}, {0.0068F, -0.003F}, {0.0068F, 0}}, 8);
    }
}

void model_pistol(Kit& kit, const PropColours& c) {
    const Paint steel(Finish::metal, c.main);
    const Paint wood(Finish::wood, c.trim);
    const Paint brass(Finish::metal, c.accent);
    const glm::vec3 muzzle = kPistolMuzzlePlace;
    add_gun_barrel(kit, steel, muzzle, 0.1F, {0.0135F, 0.012F});
    add_revolver_cylinder(kit, steel, brass);
    {
        const auto fine = kit.details();
        kit.rod(steel * 0.8F, {0, 0.062F, 0.11F}, {0, 0.062F, 0.2F}, 0.007F, 10);
        kit.ball(brass, {0, 0.062F, 0.203F}, glm::vec3(0.008F), 8);
        kit.box(steel * 0.8F, {0, 0.095F, 0.175F}, {0.007F, 0.005F, 0.14F}, 0.001F);
        const auto band = axis_forwards(kit, muzzle);
        kit.lathe(brass, {}, {{0.012F, -0.018F}, {0.0142F, -0.016F}, {0.0142F, -0.006F}, {0.012F, -0.004F}}, 16);
    }
    const auto side = side_view(kit);
    kit.tube(wood,
             {{-0.024F, -0.056F, 0, 0.025F},
              {-0.012F, -0.025F, 0, 0.0225F},
              {0, 0.008F, 0, 0.019F},
              {0.016F, 0.04F, 0, 0.021F}},
             {14, 3, 0.74F, kFront});
    kit.slab(steel * 0.85F,
             {{-0.006F, 0.036F},
              {0.02F, 0.022F},
              {0.095F, 0.028F},
              {0.118F, 0.048F},
              {0.118F, 0.102F},
              {0.034F, 0.102F},
              {0.018F, 0.084F},
              {0.004F, 0.062F}},
             0.028F, 0.004F, Edge::keen);
    add_trigger(kit, brass, {0.026F, 0.026F}, {0.08F, 0.03F});
    add_gun_hammer(kit, steel * 0.7F, {0.018F, 0.078F, 0});
    add_engraving(kit, brass, {0.024F, 0.052F}, 0.014F, 0.012F);
    add_engraving(kit, brass, {-0.01F, -0.02F}, 0.0166F, 0.008F);
    const auto fine = kit.details();
    kit.slab(brass, {{0.218F, 0.094F}, {0.243F, 0.094F}, {0.241F, 0.11F}, {0.232F, 0.108F}}, 0.004F, 0.001F,
             Edge::keen);
    for (const float z : {-0.006F, 0.006F}) {
        kit.box(steel * 0.6F, {0.042F, 0.105F, z}, {0.008F, 0.008F, 0.005F}, 0.001F);
    }
    const auto butt = kit.at({.at = {-0.024F, -0.056F, 0}, .roll = -21, .scale = {1, 1, 0.76F}});
    kit.lathe(brass, {}, {{0, -0.011F}, {0.019F, -0.008F}, {0.0265F, -0.002F}, {0.026F, 0.004F}}, 14);
}

void model_shotgun(Kit& kit, const PropColours& c) {
    const Paint steel(Finish::metal, c.main);
    const Paint wood(Finish::wood, c.trim);
    const Paint brass(Finish::metal, c.accent);
    const glm::vec3 muzzle = kShotgunMuzzlePlace;
    for (const float side : kBothSides) {
        const glm::vec3 bore = muzzle + kAcross * side * 0.0155F;
        add_gun_barrel(kit, steel, bore, 0.15F, {0.0178F, 0.0152F});
        const auto fine = kit.details();
        kit.ball(kSteel, {bore.x, bore.y, 0.146F}, {0.0195F, 0.0195F, 0.026F}, 12);
        const auto bands = axis_forwards(kit, {bore.x, bore.y, 0});
        for (const glm::vec2 band : {glm::vec2(0.0188F, 0.165F), {0.0168F, 0.66F}}) {
            kit.lathe(brass, kUp * band.y,
                      {{band.x - 0.002F, 0}, {band.x, 0.002F}, {band.x, 0.012F}, {band.x - 0.002F, 0.014F}}, 16);
        }
    }
    kit.box(kSteel * 0.95F, {0, 0.042F, 0.115F}, {0.056F, 0.052F, 0.12F}, 0.008F);
    const glm::vec3 hold = kShotgunForeEndPlace;
    kit.tube(wood,
             {{0, hold.y + 0.004F, 0.176F, 0.029F},
              {hold + kUp * 0.005F, 0.035F},
              {0, hold.y + 0.01F, 0.4F, 0.028F},
              {0, hold.y + 0.016F, 0.43F, 0.012F}},
             {14, 3, 0.68F, kUp});
    {
        const auto fine = kit.details();
        kit.box(steel * 0.7F, {0, muzzle.y + 0.013F, 0.42F}, {0.011F, 0.008F, 0.55F}, 0.002F);
        kit.ball(brass * 1.1F, muzzle + glm::vec3(0, 0.021F, -0.014F), glm::vec3(0.0045F), 8);
        kit.tube(brass,
                 {{0, 0.073F, 0.12F, 0.008F}, {0.002F, 0.071F, 0.085F, 0.005F}, {0.012F, 0.066F, 0.055F, 0.007F}},
                 {8, 2, 0.5F, kUp});
    }
    const auto side = side_view(kit);
    kit.tube(wood,
             {{0.062F, 0.04F, 0, 0.027F},
              {0.025F, 0.022F, 0, 0.022F},
              {-0.005F, -0.004F, 0, 0.021F},
              {-0.04F, -0.04F, 0, 0.026F}},
             {14, 3, 0.85F, kFront});
    kit.tube(wood,
             {{-0.015F, -0.008F, 0, 0.02F},
              {-0.09F, -0.02F, 0, 0.036F},
              {-0.2F, -0.04F, 0, 0.052F},
              {-0.29F, -0.054F, 0, 0.064F}},
             {14, 2, 0.42F, kFront});
    add_trigger(kit, brass, {0.036F, 0.014F}, {0.1F, 0.018F});
    add_engraving(kit, brass, {0.125F, 0.038F}, 0.028F, 0.014F);
    add_engraving(kit, brass, {0.085F, 0.038F}, 0.028F, 0.011F);
    for (const float z : {-0.019F, 0.019F}) {
        add_gun_hammer(kit, steel * 0.8F, {0.1F, 0.066F, z});
    }
    const auto fine = kit.details();
    kit.tube(brass, {{-0.286F, -0.0534F, 0, 0.066F}, {-0.3F, -0.0556F, 0, 0.065F}}, {14, 1, 0.43F, kFront});
    // Two spare shells ride in a cuff on the stock.
    kit.tube({Finish::plain, 0x583428}, {{-0.13F, -0.027F, 0, 0.0445F}, {-0.21F, -0.0416F, 0, 0.0555F}},
             {14, 1, 0.45F, kFront});
    for (const float x : {-0.155F, -0.185F}) {
        kit.rod({Finish::glass, 0xd04038}, {x, -0.062F, -0.029F}, {x, -0.014F, -0.029F}, 0.0095F, 10);
        kit.rod(brass, {x, -0.014F, -0.029F}, {x, 0.0F, -0.029F}, 0.0105F, 10);
    }
}

}  // namespace

std::vector<Recipe> gun_recipes() {
    using enum PropShape;
    return {
        {pistol, "pistol", model_pistol, {{0x8498bc}, {0x985838}, kGilt}, {76, 8, 12}},
        {shotgun, "shotgun", model_shotgun, {{0x687898}, {0x985c38}, kGilt}, {58, 14, 36}},
    };
}

}  // namespace wildseed::props::house
