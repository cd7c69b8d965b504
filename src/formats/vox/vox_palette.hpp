#pragma once

#include "formats/vox/vox_scene.hpp"

namespace wildseed {

/// What a file with no RGBA chunk is drawn in.
VoxelPalette default_vox_palette();

/// Sets the type's material from the properties of a MATL chunk. A number that cannot be read counts as absent.
void apply_vox_material(const VoxDictionary& properties, VoxelType& type);

VoxDictionary vox_material_of(const VoxelType& type);

}  // namespace wildseed
