#include "gen/world/usual_world.hpp"

#include <algorithm>

#include "gen/town/town_profile.hpp"

namespace wildseed {

Result<std::shared_ptr<const World>> world_from(const AnyProfile& profile, Seed seed, Drafts drafts) {
    const DraftScope scope(drafts);
    if (profile.kind() == WorldProfile::kKind) {
        return World::create(profile.as<WorldProfile>(), seed);
    }
    if (profile.kind() != TerrainProfile::kKind) {
        return fail(ErrorCode::bad_value, "a {} profile makes no world; expected a world or a terrain", profile.kind());
    }
    auto world = load_profile<WorldProfile>(World::kUsualProfile);
    if (!world) {
        return fail(world);
    }
    const std::vector<Biome>& biomes = profile.as<TerrainProfile>().biomes;
    std::erase_if(world->biomes, [&](const BiomeGrowth& growth) {
        return std::ranges::find(biomes, growth.name, &Biome::name) == biomes.end();
    });
    std::erase_if(world->settlements.kinds, [&](const Settling& kind) {
        return std::ranges::any_of(town::words_in(kind.biomes), [&](std::string_view name) {
            return std::ranges::find(biomes, name, &Biome::name) == biomes.end();
        });
    });
    world->terrain = "edited";
    drafts.insert_or_assign("terrain/edited", ProfileText{"the terrain", profile.toml()});
    return World::create(*world, seed);
}

}  // namespace wildseed
