#include <gtest/gtest.h>

#include "core/figure/pose.hpp"
#include "gen/character/people.hpp"

namespace wildseed {
namespace {

constexpr std::uint32_t kSides = 16;

/// An open tube, as a file would hold it. `place` gets a share of the way along and a direction round it.
template <class Place>
Figure tube_model(const Place& place) {
    constexpr std::uint32_t kRings = 8;
    Figure model{.rig = {.joints = {{"root"}}}, .bindings = {{}}, .parts = {{.levels = {{}}}}, .materials = {{}}};
    for (std::uint32_t i = 0; i < kRings * kSides; ++i) {
        const std::uint32_t ring = i / kSides;
        const float angle = static_cast<float>(i % kSides) * kTau / kSides;
        model.vertices.push_back(
            {place(static_cast<float>(ring) / (kRings - 1), glm::vec2(sine(angle), cosine(angle))), kUp});
        if (const std::uint32_t next = ring * kSides + (i + 1) % kSides; ring + 1 < kRings) {
            model.parts[0].levels[0].insert(model.parts[0].levels[0].end(),
                                            {i, next, next + kSides, i, next + kSides, i + kSides});
        }
    }
    return model;
}

Figure corset() {
    return tube_model(
        [](float t, glm::vec2 round) { return glm::vec3(0.15F * round.x, mix(1.1F, 1.25F, t), 0.12F * round.y); });
}

Person wearing(const Figure& model, const Extra& extra, const std::vector<std::string>& overrides = {}) {
    CharacterProfile profile = race("human", overrides);
    profile.extras = {extra};
    return make_person(profile, {1}, {&model, 1});
}

std::span<const FigureVertex> extra_vertices(const Person& person) {
    return std::span(person.figure.vertices).subspan(person.merges.size());
}

float weight_on(const FigureVertex& vertex, const Figure& figure, int bone) {
    float sum = 0.0F;
    for (int k = 0; k < 4; ++k) {
        sum += vertex.bindings[k] == figure.rig.human[bone] ? vertex.weights[k] : 0.0F;
    }
    return sum;
}

TEST(Extras, AGarmentGrowsWithTheBodyAndHidesWhatIsUnderIt) {
    const Person slight = wearing(corset(), {}, {"body.sex=female", "body.build=-1", "body.variety=0"});
    const Person stout = wearing(corset(), {}, {"body.sex=male", "body.build=1", "body.variety=0"});
    EXPECT_GT(extra_vertices(stout)[kSides / 4].position.x, extra_vertices(slight)[kSides / 4].position.x + 0.03F);
    EXPECT_GT(weight_on(extra_vertices(stout).back(), stout.figure, index_of(Bone::chest)), 0.7F);
    EXPECT_LT(wearing(corset(), {}).facets.size() + 100, make_person(race("human"), {1}).facets.size());
}

TEST(Extras, ASleeveModelledInATFollowsTheArm) {
    const Figure sleeve = tube_model([](float t, glm::vec2 round) {
        return glm::vec3(mix(0.16F, 0.3F, t), 1.32F + 0.05F * round.x, 0.05F * round.y);
    });
    const Person person = wearing(sleeve, {}, {"body.sex=female", "body.height=1.65", "body.variety=0"});
    EXPECT_GT(weight_on(extra_vertices(person).back(), person.figure, on_side(Bone::upper_arm, Side::left)), 0.6F);
    EXPECT_LT(
        glm::distance(posed_positions(person.figure, rest_pose(person.figure)).back(), sleeve.vertices.back().position),
        0.01F);
}

TEST(Extras, HairReplacesThePersonsOwnAndADyeReplacesItsColour) {
    const Person person = wearing(corset(), {.use = Extra::Use::hair, .colour = {0xff0000}});
    EXPECT_EQ(count_of(person.figure, Paint::hair), 0);
    EXPECT_NEAR(person.figure.materials.back().colour.r, 1.0F, 1e-3F);
    EXPECT_EQ(person.figure.materials.back().colour.g, 0.0F);
}

TEST(Extras, APropIsRigidOnItsBone) {
    const int hand = on_side(Bone::hand, Side::right);
    EXPECT_EQ(read_profile<CharacterProfile>({"p", "kind = 'character'\n[[extra]]\nuse = 'prop'\nbone = 'RightHand'"})
                  ->extras[0]
                  .bone,
              hand);
    const Figure model = corset();
    const Person person = wearing(model, {.use = Extra::Use::prop, .bone = hand, .scale = 0.1F});
    EXPECT_EQ(weight_on(extra_vertices(person).back(), person.figure, hand), 1.0F);
    const glm::vec3 wrist = person.figure.rig.rest_matrices()[person.figure.rig.human[hand]][3];
    EXPECT_LT(glm::distance(posed_positions(person.figure, rest_pose(person.figure)).back(),
                            wrist + model.vertices.back().position * 0.1F),
              0.002F);
}

}  // namespace
}  // namespace wildseed
