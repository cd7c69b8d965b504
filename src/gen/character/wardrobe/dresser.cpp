#include "gen/character/wardrobe/dresser.hpp"

namespace wildseed::person {
namespace {

Dyes dyes_of(const CharacterProfile& person) {
    const auto faded = [&](Colour colour) {
        const glm::vec3 fresh = colour.encoded();
        const glm::vec3 grey(0.1F + 0.75F * glm::dot(fresh, {0.3F, 0.55F, 0.15F}));
        return glm::mix(fresh, grey, 0.3F * person.outfit.tatters);
    };
    const Colouring& c = person.colours;
    return {faded(c.shirt),   faded(c.outer),  faded(c.skirt), faded(c.trousers),
            faded(c.leather), faded(c.accent), faded(c.trim)};
}

}  // namespace

Point cloth(glm::vec3 colour, glm::vec3 trim, Weave weave, Border border) {
    Point point = stuff(Paint::cloth, colour, trim);
    point.weave = weave;
    point.border = border;
    return point;
}

Dresser::Dresser(Workbench& workbench, const Draft& skin)
    : bench(workbench),
      body(workbench.physique),
      outfit(workbench.person.outfit),
      dyes(dyes_of(workbench.person)),
      skin_(skin.points) {
    put_on(skin);
}

void Dresser::fit(Draft& piece, Regions regions, float softness) {
    for (Point& point : piece.points) {
        point.region = regions == 0 ? point.region : regions;
        skin_.bind(point, point.region, softness);
    }
}

void Dresser::pin(Draft piece, Regions regions) {
    FigureVertex middle;
    for (const Point& point : piece.points) {
        middle.position += point.position / static_cast<float>(piece.points.size());
    }
    skin_.bind(middle, regions, kFitted);
    float reach = 0.0F;
    for (Point& point : piece.points) {
        point.bindings = middle.bindings;
        point.weights = middle.weights;
        point.region = regions;
        reach = std::max(reach, glm::distance(point.position, middle.position));
    }
    constexpr float kSeenFromAfar = 0.03F;
    put_on(std::move(reach < kSeenFromAfar ? piece.only_nearer_than(kCoarseLevels) : piece));
}

void Dresser::cover(Regions regions, const std::function<bool(const Point&)>& hidden) {
    const auto within = [&](const Point& point) { return (point.region & regions) != 0 && hidden(point); };
    for (Draft& piece : bench.pieces) {
        if (std::ranges::any_of(piece.points, within)) {
            piece.drop_hidden(within);
        }
    }
}

void Dresser::strap(const Point& pattern, const Spline& line, float mirror, float half_width, float ease) {
    Draft band = clump(pattern, {26, 0.22F}, [&](float t) {
        const glm::vec4 at = line.at(t);
        const glm::vec3 normal = body.torso_normal(at.y, mirror * at.x);
        return PathPoint{body.torso(at.y, mirror * at.x, 0.0F) + normal * (ease - 0.004F * bump(at.y, 1.31F, 0.016F)),
                         normal, half_width};
    });
    if (layers.caped) {
        band.drop_hidden([](const Point& point) { return point.position.y > 1.22F; });
    }
    wear(std::move(band), kTorso);
}

Draft Dresser::sew(const Point& pattern, const Cut& cut) const {
    Draft draft = tailor(body, pattern, cut).draft;
    draft.find_normals();
    return draft;
}

float Dresser::tatter(float u) const {
    const float rag = std::abs(sine(u * 47.0F) * sine(u * 19.0F + 1.0F)) + 0.5F * square(sine(u * 113.0F));
    return deepest_tatter() * rag / 1.5F;
}

float Dresser::deepest_tatter() const {
    return outfit.tatters * 0.09F;
}

}  // namespace wildseed::person
