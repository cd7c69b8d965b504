#include "gen/flora/flora.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/profile.hpp"
#include "gen/flora/card_texture.hpp"
#include "gen/flora/impostor.hpp"
#include "gen/flora/rock.hpp"
#include "gen/flora/solids.hpp"
#include "gen/flora/tree_mesh.hpp"

namespace wildseed {
namespace {

template <class Profile>
Result<FloraProfile> load_as(std::string_view name) {
    auto profile = load_profile<Profile>(name);
    if (!profile) {
        return fail(profile);
    }
    return FloraProfile{std::move(*profile)};
}

Model shape_model(const TreeProfile& profile, Seed seed) {
    Model model{.material = profile.material};
    const flora::Skeleton skeleton = flora::grow_skeleton(profile, seed);
    for (int level = 0; level < kDetailLevels; ++level) {
        flora::mesh_tree(profile, skeleton, level, model.levels[level]);
    }
    if (!skeleton.sprigs.empty()) {
        model.card = flora::draw_card(profile, seed);
    }
    return model;
}

Model shape_model(const RockProfile& profile, Seed seed) {
    Model model{.material = profile.material};
    const flora::RockShape shape(profile, seed);
    for (int level = 0; level < kDetailLevels; ++level) {
        model.levels[level] = shape.mesh(profile.budget(level));
    }
    return model;
}

/// The sphere holds every level, with each card's disc of leaves turned any way.
void fit_sphere(Model& model) {
    const auto reach = [](const Vertex& vertex) { return static_cast<float>(vertex.card_size) * 0.01F; };
    float low = flora::kEssential;
    float high = -flora::kEssential;
    for (const Vertex& vertex : model.levels[1].vertices) {
        low = std::min(low, vertex.position.y - reach(vertex));
        high = std::max(high, vertex.position.y + reach(vertex));
    }
    model.centre = {0.0F, (low + high) / 2.0F, 0.0F};
    for (const Mesh& mesh : model.levels) {
        for (const Vertex& vertex : mesh.vertices) {
            model.radius = std::max(model.radius, glm::distance(vertex.position, model.centre) + reach(vertex));
        }
    }
}

}  // namespace

Result<FloraProfile> load_flora(std::string_view reference) {
    const std::size_t slash = reference.find('/');
    const std::string_view kind = reference.substr(0, slash);
    if (slash != std::string_view::npos && kind == TreeProfile::kKind) {
        return load_as<TreeProfile>(reference.substr(slash + 1));
    }
    if (slash != std::string_view::npos && kind == RockProfile::kKind) {
        return load_as<RockProfile>(reference.substr(slash + 1));
    }
    return fail(ErrorCode::bad_value, "{}: expected tree/NAME or rock/NAME", reference);
}

std::optional<FloraProfile> flora_of(const AnyProfile& profile) {
    if (profile.kind() == TreeProfile::kKind) {
        return profile.as<TreeProfile>();
    }
    if (profile.kind() == RockProfile::kKind) {
        return profile.as<RockProfile>();
    }
    return std::nullopt;
}

Model grow_model(const FloraProfile& profile, Seed seed, int impostor_size) {
    Model model = std::visit([&](const auto& kind) { return shape_model(kind, seed); }, profile);
    fit_sphere(model);
    if (impostor_size > 0) {
        model.impostor = flora::bake_impostor(model, impostor_size);
    }
    return model;
}

std::vector<Capsule> grow_solids(const FloraProfile& profile, Seed seed) {
    return std::visit([&](const auto& kind) { return flora::solids_of(kind, seed); }, profile);
}

}  // namespace wildseed
