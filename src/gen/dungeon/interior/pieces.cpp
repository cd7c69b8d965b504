#include "gen/dungeon/interior/pieces.hpp"

#include <fmt/format.h>

#include "core/figure/transform.hpp"
#include "gen/dungeon/furniture_looks.hpp"
#include "gen/dungeon/interior/builders.hpp"
#include "gen/props/props.hpp"

namespace wildseed {
namespace {

using PieceKind = InteriorPiece::Kind;

// clang-format off
constexpr std::array<std::string_view, static_cast<std::size_t>(PieceKind::open_coffer) + 1> kInteriorPieceNames{
    "floor", "ceiling", "wall", "window", "archway", "pillar", "elbow",
    "door", "locked_door", "way_in", "daylight",
    "ceiling_lamp", "wall_lamp", "drapes", "ornament", "centrepiece", "hanging", "drifter", "vines", "toadstools", "page",
    "furniture", "open_coffer",
};
// clang-format on

Prop tilted(Prop prop, Seed seed) {
    Rng rng(seed.derive("tilt"));
    const glm::quat pitch = rotation_about(kUnitX, rng.range(-0.7F, 0.7F));
    const glm::quat turn = rotation_about(kUnitZ, rng.range(0.25F, 0.6F)) * pitch;
    prop.low = prop.high = glm::vec3(0.0F);
    for (PropMesh* mesh : {&prop.fine, &prop.coarse}) {
        for (PropVertex& vertex : mesh->vertices) {
            vertex.position = turn * vertex.position;
            const glm::ivec3 normal =
                glm::clamp(turn * glm::vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]), -127.0F, 127.0F);
            vertex.normal = {static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                             static_cast<std::int8_t>(normal.z)};
            prop.low = glm::min(prop.low, vertex.position);
            prop.high = glm::max(prop.high, vertex.position);
        }
    }
    return prop;
}

/// The prop that serves as a piece, if one does.
std::optional<PropProfile> stock_prop(const InteriorPiece& piece, const decor::Style& style) {
    const auto only_if = [](bool wanted, const PropProfile& profile) {
        return wanted ? std::optional(profile) : std::nullopt;
    };
    const bool parlour = style.theme == RoomTheme::parlour;
    const bool stone = style.theme == RoomTheme::undercroft;
    switch (piece.kind) {
        case PieceKind::door:
            return parlour || stone ? PropProfile{PropShape::hall_door}
                                    : PropProfile{PropShape::hall_door, style.low, style.beams};
        case PieceKind::locked_door:
            return PropProfile{PropShape::iron_door};
        case PieceKind::way_in:
            return PropProfile{PropShape::hall_door, Colour{0xc04048}, Colour{0x983440}, props::house::kColdLight};
        case PieceKind::ceiling_lamp:
            return only_if(
                !stone,
                {PropShape::pendant, style.enamel, {}, piece.variant == 0 ? style.main_light : style.side_light});
        case PieceKind::wall_lamp:
            return only_if(!stone,
                           {PropShape::sconce, {}, {}, piece.variant == 0 ? style.main_light : style.side_light});
        case PieceKind::drapes:
            return PropProfile{PropShape::drapes, style.cloth};
        case PieceKind::ornament:
            return only_if(parlour, {PropShape::picture});
        case PieceKind::centrepiece:
            return only_if(parlour, {PropShape::rug, style.cloth, style.cloth_trim});
        case PieceKind::drifter:
            return only_if(parlour || piece.variant == 0, {PropShape::chair, style.cloth});
        case PieceKind::vines:
            return PropProfile{PropShape::vines};
        case PieceKind::toadstools:
            return PropProfile{PropShape::toadstools};
        case PieceKind::page:
            return PropProfile{PropShape::page};
        default:
            return std::nullopt;
    }
}

void model_piece(props::Kit& kit, PieceKind kind, const decor::Order& order) {
    using Model = void (*)(props::Kit&, const decor::Order&);
    constexpr std::array<std::pair<PieceKind, Model>, 14> kModels{{
        {PieceKind::floor, decor::model_floor},
        {PieceKind::ceiling, decor::model_ceiling},
        {PieceKind::wall, decor::model_wall},
        {PieceKind::window, decor::model_window},
        {PieceKind::archway, decor::model_archway},
        {PieceKind::pillar, decor::model_pillar},
        {PieceKind::elbow, decor::model_elbow},
        {PieceKind::daylight, decor::model_daylight},
        {PieceKind::ceiling_lamp, decor::model_chandelier},
        {PieceKind::wall_lamp, decor::model_cresset},
        {PieceKind::ornament, decor::model_ornament},
        {PieceKind::centrepiece, decor::model_centrepiece},
        {PieceKind::hanging, decor::model_hanging},
        {PieceKind::drifter, decor::model_drifter},
    }};
    std::ranges::find(kModels, kind, &std::pair<PieceKind, Model>::first)->second(kit, order);
}

}  // namespace

Prop make_interior_piece(const InteriorPiece& piece, Seed seed) {
    seed = seed.derive("piece").at(piece.style, piece.variant);
    if (piece.kind == PieceKind::furniture) {
        return make_furniture(static_cast<Furniture>(piece.style), seed);
    }
    if (piece.kind == PieceKind::open_coffer) {
        return make_prop({PropShape::open_coffer}, seed);
    }
    const decor::Style& style = decor::style_of(piece.style);
    if (const std::optional<PropProfile> profile = stock_prop(piece, style)) {
        Prop prop = make_prop(*profile, seed);
        return piece.kind == PieceKind::drifter || piece.kind == PieceKind::page ? tilted(std::move(prop), seed) : prop;
    }
    props::Kit kit(seed);
    model_piece(kit, piece.kind, {style, piece.variant, piece.hall});
    return std::move(kit).finish();
}

std::string name_of(const InteriorPiece& piece) {
    if (piece.kind == PieceKind::furniture) {
        return std::string(box_of(static_cast<Furniture>(piece.style)).name);
    }
    const std::string_view name = kInteriorPieceNames[static_cast<std::size_t>(piece.kind)];
    if (piece.kind > PieceKind::elbow) {
        return std::string(name);
    }
    return fmt::format("{}_{}{}", kThemeNames[static_cast<std::size_t>(decor::style_of(piece.style).theme)],
                       piece.hall ? "hall_" : "", name);
}

}  // namespace wildseed
