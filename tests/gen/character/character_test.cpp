#include <gtest/gtest.h>

#include <set>

#include "core/any_profile.hpp"
#include "core/breeding.hpp"
#include "core/figure/pose.hpp"
#include "gen/character/casting.hpp"
#include "gen/character/head/mien.hpp"
#include "gen/character/makeover.hpp"
#include "gen/character/people.hpp"

namespace wildseed {
namespace {

std::uint64_t shape_of(const Figure& figure) {
    Hasher hasher;
    for (const FigureVertex& vertex : figure.vertices) {
        hasher.add(vertex.position).add(vertex.normal).add(vertex.weights).add(vertex.bindings);
    }
    return hasher.add_all(figure.parts.front().levels.back()).value();
}

bool is_sound(const FigureVertex& vertex, const Figure& figure) {
    const bool bound =
        std::ranges::all_of(vertex.bindings, [&](std::size_t binding) { return binding < figure.bindings.size(); });
    return bound && glm::length(vertex.position) < 3.0F && std::abs(glm::length(vertex.normal) - 1.0F) < 1e-3F &&
           std::abs(glm::dot(vertex.weights, glm::vec4(1.0F)) - 1.0F) < 1e-4F &&
           std::isfinite(glm::length(vertex.uv) + glm::length(vertex.hull + vertex.strand));
}

void expect_sound_and_clothed(const CharacterProfile& profile, Seed seed) {
    const Figure figure = make_person(profile, seed).figure;
    const auto height_of = [&](Bone bone) { return figure.rig.rest_matrices()[figure.rig.human[index_of(bone)]][3].y; };
    const float knees = height_of(Bone::lower_leg);
    const float chest = height_of(Bone::chest) * 1.06F;
    EXPECT_EQ(
        std::ranges::count_if(figure.vertices, [&](const FigureVertex& vertex) { return !is_sound(vertex, figure); }),
        0);
    EXPECT_EQ(std::ranges::count_if(figure.vertices,
                                    [&](const FigureVertex& vertex) {
                                        return vertex.paint == Paint::skin && std::abs(vertex.position.x) < 0.12F &&
                                               vertex.position.y > knees && vertex.position.y < chest;
                                    }),
              0)
        << "skin under the clothes";
    EXPECT_LT(figure.triangle_count(0), 36'000U);
    EXPECT_LT(figure.triangle_count(1), figure.triangle_count(0) * 6 / 10);
    EXPECT_LT(figure.triangle_count(2), figure.triangle_count(1) * 6 / 10);
}

TEST(Character, EveryRaceIsSoundAndClothed) {
    ASSERT_EQ(race_names().size(), 5U);
    ASSERT_EQ(profile_names("character").size(), 16U);
    for (const std::string& name : profile_names("character")) {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            SCOPED_TRACE(name + " " + std::to_string(seed));
            expect_sound_and_clothed(race(name), {seed});
        }
    }
}

TEST(SlowCharacter, SoAreAThousandMutants) {
    const AnyProfile human = AnyProfile::of(race("human")).value();
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        SCOPED_TRACE(seed);
        expect_sound_and_clothed(mutate(human, 1.0F, {seed}).as<CharacterProfile>(), {seed});
    }
}

TEST(Character, EveryGarmentHasItsOwnShapeAndFitsTheSlightestAndTheStoutest) {
    int garments = 0;
    for (std::size_t slot = 0; slot < kSlotNames.size(); ++slot) {
        std::set<std::uint64_t> shapes;
        const auto names = garment_names(static_cast<Slot>(slot)).subspan(1);
        for (const std::string_view name : names) {
            const std::string worn = "outfit." + std::string(kSlotNames[slot]) + "=" + std::string(name);
            SCOPED_TRACE(worn);
            const CharacterProfile slight =
                race("human", {"outfit.back=none", worn, "body.sex=female", "body.build=-1", "body.height=1.4"});
            expect_sound_and_clothed(slight, {1});
            expect_sound_and_clothed(
                race("human", {worn, "body.sex=male", "body.build=1", "body.shoulders=1", "body.height=2.15"}), {2});
            shapes.insert(shape_of(make_person(slight, {1}).figure));
            garments += name == "none" ? 0 : 1;
        }
        EXPECT_EQ(shapes.size(), names.size());
    }
    EXPECT_GE(garments, 16);
}

TEST(Character, EveryHairStyleIsAnotherMesh) {
    std::set<std::ptrdiff_t> sizes;
    for (const std::string_view style : std::span(HairTraits::kStyleNames).subspan(1)) {
        sizes.insert(
            count_of(make_person(race("human", {"hair.style=" + std::string(style), "outfit.head=none"}), {1}).figure,
                     Paint::hair));
    }
    EXPECT_EQ(sizes.size(), HairTraits::kStyleNames.size() - 1);
}

TEST(Character, TheSkullReachesTheHeightAskedForAndTheSolesTheGround) {
    for (const char* sex : {"body.sex=female", "body.sex=male"}) {
        const Figure figure = make_person(race("human", {sex, "body.height=1.9", "body.variety=0"}), {4}).figure;
        float top = 0.0F;
        for (const FigureVertex& vertex : figure.vertices) {
            top = vertex.paint == Paint::face ? std::max(top, vertex.position.y) : top;
        }
        EXPECT_NEAR(top, 1.9F, 0.005F);
        EXPECT_NEAR(bounds_of(figure, rest_pose(figure)).low.y, 0.0F, 0.005F);
    }
}

TEST(Character, SeedsGiveDifferentAdults) {
    std::set<std::pair<float, float>> faces;
    std::set<std::array<int, kSlotNames.size()>> outfits;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const CharacterProfile person = cast_person(race("human"), {seed});
        EXPECT_GE(person.body.age, 20.0F);
        faces.emplace(person.face.jaw, person.face.eye_size);
        outfits.insert(person.outfit.garments);
    }
    EXPECT_EQ(faces.size(), 12U);
    EXPECT_GE(outfits.size(), 11U);
    EXPECT_FALSE(load_profile<CharacterProfile>("human", std::vector<std::string>{"body.age=17"}));
}

TEST(Character, ASavedPersonIsTheSameForAnySeed) {
    const CharacterProfile person = cast_person(race("horned"), {7});
    const auto reread = read_profile<CharacterProfile>({"saved", AnyProfile::of(person)->toml()});
    EXPECT_EQ(shape_of(make_person(*reread, {99}).figure), shape_of(make_person(race("horned"), {7}).figure));
}

TEST(Character, AChangeOfClothesKeepsThePerson) {
    const CharacterProfile before = cast_person(race("elf"), {3});
    const CharacterProfile after = change_clothes(before, {8});
    EXPECT_NE(after.outfit.garments, before.outfit.garments);
    EXPECT_EQ(after.colours.hair_root, before.colours.hair_root);
    EXPECT_EQ(after.hair.style, before.hair.style);
    EXPECT_EQ(make_person(after, {}).figure.vertices.front().position,
              make_person(before, {}).figure.vertices.front().position);
}

TEST(Character, ABlinkMovesOneSideAndAVowelDropsTheChin) {
    const Figure figure = make_person(race("human"), {5}).figure;
    const auto deltas = [&](person::Look look) { return figure.morphs[static_cast<std::size_t>(look)].deltas; };
    ASSERT_GT(deltas(person::Look::blink_left).size(), 100U);
    for (const MorphDelta& delta : deltas(person::Look::blink_left)) {
        ASSERT_GT(figure.vertices[delta.vertex].position.x, 0.0F);
    }
    const MorphDelta chin = std::ranges::min(deltas(person::Look::aa), {}, [&](const MorphDelta& delta) {
        return figure.vertices[delta.vertex].position.y;
    });
    EXPECT_LT(chin.position.y, -0.003F);
}

TEST(Character, IsPinned) {
    Hasher hasher;
    for (const std::string& name : race_names()) {
        hasher.add(shape_of(make_person(race(name), {1}).figure));
    }
    EXPECT_EQ(hasher.value(), 0x70680406c50f57b7ULL) << std::hex << hasher.value();
}

}  // namespace
}  // namespace wildseed
