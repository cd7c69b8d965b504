#include "gen/props/props.hpp"

#include "gen/props/catalogue.hpp"

namespace wildseed {
namespace {

void stand_on_origin(Prop& prop) {
    const glm::vec3 middle = (prop.low + prop.high) * 0.5F;
    const glm::vec3 base{middle.x, prop.low.y, middle.z};
    for (PropMesh* mesh : {&prop.fine, &prop.coarse}) {
        for (PropVertex& vertex : mesh->vertices) {
            vertex.position -= base;
        }
    }
    prop.low -= base;
    prop.high -= base;
}

}  // namespace

Prop make_prop(const PropProfile& profile, Seed seed) {
    const props::Recipe& recipe = props::recipe_of(profile.shape);
    props::Kit kit(seed.derive("prop"));
    {
        const auto sized = kit.at({.scale = glm::vec3(profile.size)});
        recipe.build(kit, profile.colours());
    }
    Prop prop = std::move(kit).finish(recipe.icon);
    if (recipe.loose) {
        stand_on_origin(prop);
    }
    return prop;
}

}  // namespace wildseed
