#include "cli/feature_shot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/structure_shot.hpp"
#include "gen/town/features/feature.hpp"

namespace wildseed::cli {
namespace {

constexpr float kGapBetweenFeatures = 0.8F;
constexpr std::size_t kMostFeatureNames = 64;

Result<std::vector<town::Feature>> features_named(std::string_view names, Seed seed) {
    const auto& known = town::kFeatureKindNames;
    if (static_cast<std::size_t>(std::ranges::count(names, ',')) >= kMostFeatureNames) {
        return fail(ErrorCode::too_large, "{}{:.60}: a picture holds at most {} kinds", kFeaturePrefix, names,
                    kMostFeatureNames);
    }
    std::vector<town::Feature> features;
    for (std::size_t start = 0; start <= names.size();) {
        const std::string_view name = names.substr(start, names.find(',', start) - start);
        start += name.size() + 1;
        const auto* found = std::ranges::find(known, name);
        if (found == known.end()) {
            return fail(ErrorCode::not_found, "{}{:.60}: no such feature; expected one of {}", kFeaturePrefix, name,
                        fmt::join(known, ", "));
        }
        const auto kind = static_cast<town::FeatureKind>(found - known.begin());
        for (int shape = 0; shape < town::shape_count(kind); ++shape) {
            features.push_back({.kind = kind, .seed = seed.at(shape), .shape = shape});
        }
    }
    return features;
}

}  // namespace

Result<Image> shoot_features(std::string_view names, const ShotOptions& options) {
    if (!options.overrides.empty() || options.cutaway || options.town || options.figure != FigureShotOptions{}) {
        return fail(ErrorCode::bad_value,
                    "{}{:.60}: --set, --cutaway, --town and the flags for characters are not for features",
                    kFeaturePrefix, names);
    }
    return features_named(names, options.game.seed.value()).and_then([&](const std::vector<town::Feature>& features) {
        StructureDisplay row;
        float x = 0.0F;
        for (const town::Feature& feature : features) {
            const town::Blueprint blueprint = town::plan_feature(feature);
            const float half = std::max(blueprint.half.x, blueprint.height * 0.25F);
            x += row.fixtures.empty() ? 0.0F : half;
            row.add(town::model_feature(feature), blueprint, view_of_shot(options), {x, 0.0F, 0.0F});
            row.high.y = std::max(row.high.y, blueprint.height);
            x += half + kGapBetweenFeatures;
        }
        return shoot_structures(row, options, {.yaw = 10.0F, .pitch = -8.0F});
    });
}

}  // namespace wildseed::cli
