#include "gen/character/hair/hair.hpp"

#include "gen/character/hair/fringe.hpp"

namespace wildseed::person {
namespace {

/// Down one side, from the top of the forehead to the nape.
constexpr auto kHairline = std::to_array<glm::vec2>(
    {{22, 72}, {58, 56}, {62, 34}, {62, 14}, {70, -4}, {86, -22}, {116, -36}, {128, -52}, {150, -60}, {172, -62}});

/// Down the back of the head.
constexpr auto kParting =
    std::to_array<glm::vec2>({{170, 82}, {178, 58}, {179, 34}, {179, 10}, {179, -16}, {179, -40}});

constexpr glm::vec3 kHighTie{0.0F, 0.55F, -0.83F};
constexpr glm::vec3 kLowTie{0.0F, -0.5F, -0.87F};

/// Short hairs that escape a tie, behind the ears.
void wisps(Salon& salon) {
    for (const float azimuth : {-132.0F, 132.0F}) {
        salon.lock({.root = azimuth,
                    .tip = azimuth * 0.94F,
                    .end = 1.84F,
                    .half_width = 0.006F,
                    .lift = -0.016F,
                    .tuck = 0.042F,
                    .flick = 0.004F,
                    .start = 1.3F,
                    .taper = 0.3F});
    }
}

void gather_to(Salon& salon, glm::vec3 tie) {
    for (const Side side : kSides) {
        salon.gather(tie, kHairline, sign_of(side));
    }
    wisps(salon);
    for (const float side : {1.0F, -1.0F}) {  // It is swept back over the join with the locks beside the face.
        salon.lock({.root = side * 80.0F,
                    .tip = side * 128.0F,
                    .end = 1.2F,
                    .half_width = 0.019F,
                    .lift = 0.009F,
                    .tuck = 0.008F,
                    .taper = 0.6F});
    }
}

/// One stray lock breaks the dome of the silhouette.
void cowlick(Salon& salon) {
    if (!salon.room().under_hat) {
        salon.free_lock({9, 0.5F}, [](float t) {
            return PathPoint{bezier<glm::vec3>({0.0F, 0.22F, 0.01F}, {0.002F, 0.256F, 0.02F}, {-0.03F, 0.264F, 0.035F},
                                               {-0.05F, 0.240F, 0.04F}, t),
                             glm::normalize(kUnitZ + kUp * 0.4F), 0.004F * sine(kPi * (0.15F + 0.85F * t))};
        });
    }
}

/// Free spikes break the top of the silhouette. They are thick and sweep sideways, or they would look like a pineapple.
void spikes(Salon& salon, std::initializer_list<glm::vec3> tips, float half_width) {
    for (const glm::vec3 tip : salon.room().under_hat ? std::initializer_list<glm::vec3>{} : tips) {
        salon.free_lock({7, 0.55F, 6.0F}, [&](float t) {
            const glm::vec3 knee(tip.x * 0.5F, 0.231F, tip.z * 0.7F);
            return PathPoint{bezier(glm::vec3(0.0F, 0.214F, tip.z * 0.4F), knee, knee, tip, t),
                             glm::normalize(kUp + kUnitZ * 0.6F), half_width * taper(t, 0.3F)};
        });
    }
}

/// A tail that is tied at the nape, and hangs clear of the back.
Spline low_tail(const Salon& salon, float length, float radius) {
    const float back = -0.128F - salon.room().shoulder_bulk - radius * 0.5F;
    return {{0.0F, 0.0F, 0.066F, -0.072F, 0.012F},
            {0.08F, 0.0F, 0.05F, -0.098F, 0.012F},
            {0.3F, 0.002F, 0.05F - length * 0.24F, mix(-0.1F, back, 0.7F), radius},
            {0.6F, 0.008F, 0.05F - length * 0.58F, back, radius * 0.95F},
            {1.0F, 0.02F, 0.05F - length, back - 0.008F, radius * 0.35F}};
}

void flowing(Salon& salon) {
    salon.ring({9,
                114.0F,
                0.15F,
                4.0F,
                {.tip = 6.0F,
                 .end = 3.6F,
                 .half_width = 0.028F,
                 .lift = 0.001F,
                 .tuck = 0.008F,
                 .start = 0.5F,
                 .taper = 0.75F,
                 .shade = 0.8F}});
    salon.ring({12,
                110.0F,
                0.35F,
                7.0F,
                {.tip = 8.0F,
                 .end = 3.75F,
                 .half_width = 0.024F,
                 .lift = 0.013F,
                 .flick = 0.008F,
                 .taper = 0.66F,
                 .wave = 0.05F}});
    for (const float side : {1.0F, -1.0F}) {
        salon.lock({.root = side * 88.0F,
                    .tip = side * 104.0F,
                    .end = 1.5F,
                    .half_width = 0.022F,
                    .lift = 0.011F,
                    .tuck = 0.012F});
    }
}

void bob(Salon& salon) {
    salon.ring({11,
                84.0F,
                0.03F,
                3.0F,
                {.tip = 6.0F,
                 .end = 1.8F,
                 .half_width = 0.026F,
                 .lift = 0.003F,
                 .tuck = 0.030F,
                 .start = 0.5F,
                 .taper = 0.78F,
                 .shade = 0.8F}});
    salon.ring({15,
                82.0F,
                0.06F,
                5.0F,
                {.tip = 14.0F, .end = 1.86F, .half_width = 0.022F, .lift = 0.021F, .tuck = 0.036F, .taper = 0.7F}});
    salon.ring({4,
                80.0F,
                0.1F,
                8.0F,
                {.end = 1.62F, .half_width = 0.008F, .lift = 0.023F, .tuck = 0.012F, .flick = 0.010F, .start = 0.3F}});
}

void ponytail(Salon& salon) {
    static const Spline kTail{{0.0F, 0.0F, 0.178F, -0.082F, 0.014F},   {0.08F, 0.0F, 0.200F, -0.110F, 0.015F},
                              {0.2F, 0.008F, 0.208F, -0.152F, 0.030F}, {0.38F, 0.028F, 0.145F, -0.185F, 0.042F},
                              {0.6F, 0.05F, 0.04F, -0.180F, 0.040F},   {0.8F, 0.07F, -0.08F, -0.165F, 0.030F},
                              {1.0F, 0.10F, -0.20F, -0.185F, 0.012F}};
    const bool low = salon.room().under_hat;
    gather_to(salon, low ? kLowTie : kHighTie);
    salon.tail(low ? low_tail(salon, 0.34F, 0.032F) : kTail, 10);
    cowlick(salon);
}

void spiky(Salon& salon) {
    salon.ring({9,
                114.0F,
                0.06F,
                8.0F,
                {.tip = 10.0F,
                 .end = 1.74F,
                 .half_width = 0.021F,
                 .lift = 0.002F,
                 .tuck = 0.056F,
                 .flick = 0.012F,
                 .start = 0.6F,
                 .taper = 0.5F,
                 .shade = 0.3F}});
    salon.ring({11,
                90.0F,
                0.07F,
                8.0F,
                {.tip = 10.0F,
                 .end = 1.38F,
                 .half_width = 0.023F,
                 .tuck = 0.012F,
                 .flick = 0.024F,
                 .start = 0.4F,
                 .taper = 0.45F}});
    salon.ring({12,
                56.0F,
                0.07F,
                8.0F,
                {.tip = 12.0F,
                 .end = 1.10F,
                 .half_width = 0.024F,
                 .lift = 0.010F,
                 .flick = 0.027F,
                 .start = 0.15F,
                 .taper = 0.45F}});
    salon.ring({9,
                60.0F,
                0.05F,
                8.0F,
                {.tip = 16.0F,
                 .end = 0.80F,
                 .half_width = 0.025F,
                 .lift = 0.010F,
                 .flick = 0.027F,
                 .start = 0.02F,
                 .taper = 0.4F}});
    spikes(salon,
           {{-0.098F, 0.212F, 0.022F},
            {-0.066F, 0.246F, -0.012F},
            {0.048F, 0.252F, -0.045F},
            {0.098F, 0.214F, 0.004F},
            {0.02F, 0.228F, -0.115F},
            {-0.055F, 0.222F, -0.10F}},
           0.016F);
}

void parted(Salon& salon) {
    salon.ring({10,
                108.0F,
                0.08F,
                6.0F,
                {.tip = 10.0F,
                 .end = 1.8F,
                 .half_width = 0.022F,
                 .lift = 0.003F,
                 .tuck = 0.05F,
                 .flick = 0.014F,
                 .start = 0.5F,
                 .shade = 0.3F}});
    salon.ring({13,
                86.0F,
                0.1F,
                8.0F,
                {.tip = 14.0F, .end = 1.42F, .half_width = 0.022F, .lift = 0.009F, .tuck = 0.014F, .flick = 0.011F}});
    salon.ring(
        {8,
         66.0F,
         0.1F,
         8.0F,
         {.tip = 14.0F, .end = 1.12F, .lift = 0.014F, .tuck = 0.004F, .flick = 0.009F, .start = 0.02F, .taper = 0.5F}});
    salon.tail(low_tail(salon, 0.16F, 0.018F), 6);
}

void twin_tails(Salon& salon) {
    static const Spline kHigh{{0.0F, 0.06F, 0.182F, -0.044F, 0.013F},  {0.08F, 0.084F, 0.204F, -0.056F, 0.014F},
                              {0.2F, 0.122F, 0.204F, -0.068F, 0.024F}, {0.38F, 0.152F, 0.135F, -0.082F, 0.033F},
                              {0.6F, 0.158F, 0.03F, -0.1F, 0.032F},    {0.8F, 0.15F, -0.08F, -0.135F, 0.025F},
                              {1.0F, 0.17F, -0.19F, -0.16F, 0.01F}};
    static const Spline kLow{{0.0F, 0.056F, 0.078F, -0.058F, 0.012F},
                             {0.08F, 0.072F, 0.06F, -0.074F, 0.012F},
                             {0.3F, 0.096F, 0.0F, -0.112F, 0.026F},
                             {0.6F, 0.108F, -0.09F, -0.146F, 0.027F},
                             {1.0F, 0.12F, -0.22F, -0.155F, 0.01F}};
    const bool low = salon.room().under_hat;
    const glm::vec3 tie = low ? glm::vec3(0.66F, -0.42F, -0.62F) : glm::vec3(0.7F, 0.58F, -0.42F);
    for (const Side side : kSides) {
        salon.gather(tie, kHairline, sign_of(side));
        salon.gather(tie, kParting, sign_of(side));
        salon.tail(low ? kLow : kHigh, 7, sign_of(side));
    }
}

void bun(Salon& salon) {
    constexpr int kCoils = 8;
    constexpr float kRadius = 0.037F;
    const bool low = salon.room().under_hat;
    const glm::vec3 axis = glm::normalize(low ? kLowTie : glm::vec3(0.0F, 0.7F, -0.72F));
    const glm::vec3 centre = glm::vec3(0.0F, low ? 0.112F : 0.128F, -0.008F) + axis * (low ? 0.112F : 0.122F);
    gather_to(salon, axis);
    for (int coil = 0; coil < kCoils; ++coil) {
        salon.free_lock({9, 0.4F, 14.0F}, [&](float t) {
            const float polar = mix(2.5F, 0.12F, t);
            const glm::quat turn = rotation_about(axis, static_cast<float>(coil) * kTau / kCoils + 1.5F * t);
            const glm::vec3 outwards = turn * (kUnitX * sine(polar) + axis * cosine(polar));
            return PathPoint{centre + outwards * kRadius - axis * (0.006F * cosine(polar)), outwards,
                             0.003F + 0.017F * sine(polar)};
        });
    }
    const Colouring& colours = salon.person().colours;
    const glm::vec3 pin = glm::normalize(glm::vec3(1.0F, 0.35F, 0.1F));
    salon.ornament(rod(stuff(Paint::metal, colours.trim.encoded()), 5, 2, [&](float t) {
        return PathPoint{centre + pin * mix(-0.066F, 0.07F, t), kUnitZ, mix(0.0012F, 0.003F, t)};
    }));
    salon.band(centre + pin * 0.072F, 0.008F);
}

void braid(Salon& salon) {
    gather_to(salon, kLowTie);
    salon.plait(low_tail(salon, 0.44F, 0.025F));
    salon.band({0.0F, 0.052F, -0.098F}, 0.019F);
    cowlick(salon);
}

void crop(Salon& salon) {
    salon.ring({10,
                112.0F,
                0.04F,
                5.0F,
                {.tip = 8.0F,
                 .end = 1.66F,
                 .half_width = 0.021F,
                 .lift = -0.002F,
                 .tuck = 0.062F,
                 .flick = 0.003F,
                 .start = 0.8F,
                 .taper = 0.6F,
                 .shade = 0.3F}});
    salon.ring({12,
                92.0F,
                0.05F,
                7.0F,
                {.tip = 12.0F,
                 .end = 1.33F,
                 .half_width = 0.022F,
                 .lift = 0.004F,
                 .tuck = 0.012F,
                 .flick = 0.005F,
                 .start = 0.4F,
                 .taper = 0.55F}});
    salon.ring({12,
                58.0F,
                0.06F,
                9.0F,
                {.tip = 14.0F,
                 .end = 1.02F,
                 .half_width = 0.023F,
                 .lift = 0.008F,
                 .flick = 0.008F,
                 .start = 0.02F,
                 .taper = 0.55F}});
    spikes(salon, {{-0.05F, 0.238F, -0.05F}, {0.036F, 0.24F, -0.075F}, {-0.01F, 0.225F, -0.112F}}, 0.011F);
}

void wavy(Salon& salon) {
    salon.ring({9,
                100.0F,
                0.05F,
                3.0F,
                {.tip = 14.0F,
                 .end = 2.0F,
                 .half_width = 0.028F,
                 .lift = 0.002F,
                 .tuck = 0.012F,
                 .start = 0.5F,
                 .taper = 0.75F,
                 .shade = 0.8F}});
    salon.ring({14,
                86.0F,
                0.1F,
                7.0F,
                {.tip = 22.0F,
                 .end = 2.08F,
                 .half_width = 0.022F,
                 .lift = 0.016F,
                 .flick = 0.014F,
                 .taper = 0.66F,
                 .wave = 0.09F,
                 .ripple = 0.007F}});
    salon.ring({6,
                78.0F,
                0.12F,
                8.0F,
                {.tip = 8.0F,
                 .end = 1.6F,
                 .half_width = 0.014F,
                 .lift = 0.022F,
                 .flick = 0.014F,
                 .start = 0.2F,
                 .wave = 0.1F,
                 .ripple = 0.005F}});
    cowlick(salon);
}

struct Style {
    Haircut cut;
    void (*dress)(Salon&);
};

/// In the order of `HairTraits::Style`, after any.
constexpr auto kStyles = std::to_array<Style>({
    {{.tip_height = -0.3F, .side_end = 3.25F}, flowing},
    {{.tip_height = -0.02F, .side_end = 1.82F}, bob},
    {{.tip_height = -0.15F, .side_end = 1.88F, .gathered = true}, ponytail},
    {{.tip_height = 0.04F, .side_end = 1.48F, .cropped = true}, spiky},
    {{.tip_height = 0.04F, .side_end = 1.62F, .cropped = true}, parted},
    {{.tip_height = -0.15F, .side_end = 1.75F, .gathered = true}, twin_tails},
    {{.tip_height = -0.05F, .side_end = 1.95F, .gathered = true}, bun},
    {{.tip_height = -0.3F, .side_end = 1.7F, .gathered = true}, braid},
    {{.tip_height = 0.06F, .side_end = 1.36F, .cropped = true}, crop},
    {{.tip_height = -0.06F, .side_end = 1.95F}, wavy},
});
static_assert(kStyles.size() + 1 == HairTraits::kStyleNames.size());

}  // namespace

void add_hair(Workbench& bench, const HairRoom& room) {
    const Style& style = kStyles[static_cast<std::size_t>(bench.person.hair.style) - 1];
    Salon salon(bench, style.cut, room);
    frame_face(salon);
    style.dress(salon);
}

}  // namespace wildseed::person
