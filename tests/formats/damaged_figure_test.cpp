#include "core/files.hpp"
#include "core/random.hpp"
#include "formats/figure/write_figure.hpp"
#include "formats/figure_support.hpp"
#include "public_data.hpp"

namespace wildseed {
namespace {

/// A damaged file gives a sound figure, or one line that names the file. True if it is refused.
bool is_refused(std::string_view bytes) {
    const Result<Figure> read = figure_from(bytes, "damaged.glb");
    if (read) {
        EXPECT_TRUE(is_sound(*read));
    } else {
        EXPECT_THAT(read.error().message, testing::MatchesRegex("[^\n]*damaged.glb: [^\n]+: [^\n]+"));
    }
    return !read;
}

/// Replaces a value, or one of the arrays or objects that hold it. Returns what it did.
std::string damage_json(GlbParts& parts, const std::vector<std::string>& leaves, Rng& rng) {
    static const auto kOddValues = nlohmann::json::parse(
        R"([null, -1, -2, 0, 1, 2, 3, 7, 64, 5121, 65536, 2147483648, 1e11, -1e39, 0.5, "", "VEC4", true, [], {}, [0], [{}]])");
    nlohmann::json::json_pointer place(leaves[rng.below(static_cast<int>(leaves.size()))]);
    while (!place.parent_pointer().empty() && rng.chance(0.2F)) {
        place = place.parent_pointer();
    }
    parts.json[place] = kOddValues[rng.below(static_cast<int>(kOddValues.size()))];
    return place.to_string() + " = " + parts.json[place].dump();
}

void expect_to_survive_damage(const GlbParts& whole, int rounds) {
    std::vector<std::string> leaves;
    const nlohmann::json flat_json = whole.json.flatten();
    for (const auto& leaf : flat_json.items()) {
        leaves.push_back(leaf.key());
    }
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        Rng rng(Seed{1}.at(round));
        GlbParts parts = whole;
        std::string damage = fmt::format("bytes, in round {}", round);
        if (round % 3 != 0) {
            damage = damage_json(parts, leaves, rng);
        } else {
            for (int left = 1 + rng.below(8); left > 0; --left) {
                const int offset = rng.below(static_cast<int>(parts.binary.size()));
                parts.binary[offset] = static_cast<char>(rng.bits());
            }
        }
        SCOPED_TRACE(damage);
        refused += is_refused(parts.glb()) ? 1 : 0;
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, rounds);
}

void damage_dolls(int rounds) {
    expect_to_survive_damage(GlbParts::of(encode_figure_glb(doll(), 0)), rounds);
    expect_to_survive_damage(GlbParts::of(encode_figure_vrm(doll(), {"Doll", "Maker"}, 0)), rounds);
}

void damage_public_models(std::initializer_list<const char*> names, int rounds) {
    for (const char* name : names) {
        SCOPED_TRACE(name);
        expect_to_survive_damage(GlbParts::of(read_file(public_data() / name, 1U << 24U).value()), rounds);
    }
}

TEST(DamagedFigure, EveryCutIsRefused) {
    const std::string whole = GlbParts::triangle().glb();
    for (std::size_t length = 0; length < whole.size(); ++length) {
        std::string cut = whole.substr(0, length);
        EXPECT_TRUE(is_refused(cut)) << length;
        if (length >= 12) {  // Again, with a header that agrees.
            cut[8] = static_cast<char>(length);
            cut[9] = static_cast<char>(length >> 8U);
            EXPECT_TRUE(is_refused(cut)) << length;
        }
    }
}

TEST(DamagedFigure, OurOwnFilesGiveAFigureOrAMessage) {
    damage_dolls(200);
}

TEST(DamagedFigure, PublicFilesGiveAFigureOrAMessage) {
    SKIP_WITHOUT_PUBLIC_DATA();
    damage_public_models({"gltf/RiggedSimple.glb", "gltf/AnimatedMorphCube.glb", "vrm/sphere.vrm", "vrm/test.vrma"},
                         90);
}

TEST(SlowDamagedFigure, OurOwnFilesGiveAFigureOrAMessage) {
    damage_dolls(5000);
}

TEST(SlowDamagedFigure, PublicFilesGiveAFigureOrAMessage) {
    SKIP_WITHOUT_PUBLIC_DATA();
    damage_public_models({"gltf/MorphPrimitivesTest.glb", "gltf/InterpolationTest.glb", "vrm/Godette_vrm_v4.vrm",
                          "vrm/VRMC_vrm_expressions_isBinary_Overrides.vrm", "vrm/test.vrma"},
                         1000);
}

}  // namespace
}  // namespace wildseed
