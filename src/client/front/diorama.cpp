#include "client/front/diorama.hpp"

#include "client/front/battle_stage.hpp"
#include "client/front/board.hpp"
#include "client/front/landscape.hpp"
#include "client/front/skin_props.hpp"
#include "render/voxel/ground_layers.hpp"

namespace wildseed::front {
namespace {

struct DioramaDetail {
    int texel;
    int fine_level;
    float radii_seen;  ///< A thing is left out when it is so many of its radii away.
    std::size_t most_chips;
};
constexpr std::array<DioramaDetail, 3> kDioramaDetails{{{4, 1, 60.0F, 200}, {2, 1, 110.0F, 600}, {2, 0, 200.0F, 1500}}};

constexpr int kFramesBetweenTiles = 6;
constexpr float kSmokeSeenFurther = 8.0F;  ///< It is what draws the player to the clearing.
constexpr std::array<Colour, 5> kSmokeShades{{{0x584C64}, {0x82788C}, {0xACA2AE}, {0xD2CACC}, {0xF4ECE8}}};
constexpr std::array<Colour, 3> kFlameShades{{{0xF04A18}, {0xFF8A20}, {0xFFC848}}};

template <std::size_t Count>
Colour shade_at(const std::array<Colour, Count>& shades, float amount) {
    return shades[std::min(static_cast<std::size_t>(saturate(amount) * Count), Count - 1)];
}

}  // namespace

struct Diorama::Parts {
    Parts(const Battle& battle, const FieldPlacing& where, Quality quality)
        : placing(where),
          turn(rotation_about(kUp, where.yaw * kRadiansPerDegree)),
          detail(kDioramaDetails[ordinal(quality)]),
          half(battle.field().half + kRim),
          stage(battle, chest, EffectBudget::of(Quality::low), half),
          board(paint_land(battle.field(), half, detail.texel), kDepth),
          props(detail.fine_level) {}

    [[nodiscard]] bool is_seen(const VoxelInstance& instance, float further = 1.0F) const {
        const auto [middle, radius] = ball_round(instance);
        return glm::distance(middle, eye) < radius * detail.radii_seen * further;
    }

    void add(const VoxelInstance& instance, const std::shared_ptr<const Prop>& prop, Moment& moment) const {
        const float scale = glm::length(glm::vec3(instance.matrix[0]));
        moment.fixtures.push_back({prop, placing.to_world(instance.matrix[3]),
                                   turn * glm::normalize(glm::quat_cast(glm::mat3(instance.matrix) / scale)),
                                   scale * placing.metres_per_voxel});
    }

    void add_solids(Moment& moment) {
        for (const std::shared_ptr<const Prop>& prop : board.props()) {
            add({}, prop, moment);
        }
        for (const VoxelInstance& thing : scene.scenery) {
            if (is_seen(thing)) {
                add(thing, props.of(*thing.skin), moment);
            }
        }
        for (const VoxelInstance& mover : scene.movers) {
            if (is_seen(mover, mover.stands_out ? 2.0F : 1.0F)) {
                add(mover, mover.tint.r < 0.5F ? props.of(*mover.skin, Colour{0x454358}) : props.of(*mover.skin),
                    moment);
            }
        }
    }

    void add_effects(Moment& moment) {
        for (const VoxelInstance& puff : scene.smoke) {
            if (is_seen(puff, kSmokeSeenFurther)) {
                add(puff, props.of(*puff.skin, shade_at(kSmokeShades, 1.2F * std::sqrt(puff.tint.g) - 0.2F)), moment);
            }
        }
        for (const VoxelInstance& flame : scene.flames) {
            if (is_seen(flame, kSmokeSeenFurther)) {
                add(flame, props.of(*flame.skin, shade_at(kFlameShades, 0.8F * flame.tint.r), 1.6F), moment);
            }
        }
        const float metres = placing.metres_per_voxel;
        for (const VoxelInstance& glow : scene.glows) {
            if (is_seen(glow, 4.0F)) {
                moment.sprites.push_back(
                    {placing.to_world(glow.matrix[3]), {glow.tint, 1.0F}, 2.0F * metres, 0.0F, Sprite::Shape::spark});
            }
        }
        for (const CubePose& cube : std::span(scene.cubes).last(std::min(scene.cubes.size(), detail.most_chips))) {
            if (cube.colour <= 0xFFFFFFU && glm::distance(cube.position, eye) < 4.0F * cube.size * detail.radii_seen) {
                moment.sprites.push_back({placing.to_world(cube.position),
                                          {Colour{cube.colour}.linear(), 1.0F},
                                          0.7F * cube.size * metres,
                                          kPi * cube.rotation.x,
                                          Sprite::Shape::chip});
            }
        }
        if (const auto light = std::ranges::max_element(scene.lights, {}, &VoxelLight::radius);
            light != scene.lights.end()) {
            moment.lamps.push_back(
                {placing.to_world(light->position), 1.5F * light->radius * metres, {1.4F, 0.6F, 0.15F}});
        }
    }

    FieldPlacing placing;
    glm::quat turn;
    DioramaDetail detail;
    glm::vec2 half;
    ToyChest chest;
    BattleStage stage;
    Board board;
    SkinProps props;
    VoxelScene scene;
    glm::vec3 eye{0.0F};  ///< On the field.
    int frames = 0;
};

Diorama::Diorama(const Battle& battle, const FieldPlacing& placing, Quality quality)
    : parts_(std::make_unique<Parts>(battle, placing, quality)) {}
Diorama::Diorama(Diorama&&) noexcept = default;
Diorama& Diorama::operator=(Diorama&&) noexcept = default;
Diorama::~Diorama() = default;

void Diorama::follow(const Battle& battle) {
    parts_->stage.follow(battle);
}

void Diorama::show(const Battle& battle, Moment& moment, float blend) {
    Parts& parts = *parts_;
    const FieldPlacing& placing = parts.placing;
    parts.eye = turned(glm::vec3(moment.camera.position - placing.origin), -placing.yaw) / placing.metres_per_voxel;
    parts.stage.show(battle, blend, parts.scene);
    parts.scene.changed.clear();
    for (const GroundMark& mark : std::exchange(parts.scene.new_marks, {})) {
        parts.board.stamp(mark);
    }
    if (parts.frames++ % kFramesBetweenTiles == 0) {
        parts.board.refresh();
    }
    parts.props.drop_abandoned();
    parts.add_solids(moment);
    parts.add_effects(moment);
}

}  // namespace wildseed::front
