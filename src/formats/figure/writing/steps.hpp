#pragma once

#include <optional>

#include "formats/figure/write_figure.hpp"
#include "formats/figure/writing/glb_document.hpp"

// Each adds one side of a checked figure to a document. Joints, materials, textures and morphs keep their numbers.
namespace wildseed::writing {

enum class ToonAs : std::uint8_t { unlit, mtoon };

/// The node whose mesh has the morphs; none if no morph moves anything.
using MorphNode = std::optional<int>;

/// With the textures.
[[nodiscard]] Result<> write_materials(GlbDocument& document, const Figure& figure, ToonAs toon_as);

/// The first nodes, and one skin of them all, bound at rest.
void write_joints(GlbDocument& document, const Figure& figure);

/// The parts that morph make one mesh, and the others a second, so that a body does not pay for its face.
MorphNode write_meshes(GlbDocument& document, const Figure& figure, int level);

void write_clips(GlbDocument& document, const Figure& figure, MorphNode morph_node);
void write_vrm(GlbDocument& document, const Figure& figure, const VrmCredit& credit, MorphNode morph_node);
void write_springs(GlbDocument& document, const Rig& rig);
void write_followers(GlbDocument& document, const Rig& rig);

}  // namespace wildseed::writing
