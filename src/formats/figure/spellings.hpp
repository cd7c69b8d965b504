#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/figure/humanoid.hpp"

// How glTF and VRM spell things. Each list is in the order of the figure's enumeration of the same meaning.
namespace wildseed::spelling {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<3> kAlphaModes{"OPAQUE", "MASK", "BLEND"};
constexpr Names<3> kInterpolations{"STEP", "LINEAR", "CUBICSPLINE"};
constexpr Names<4> kTrackPaths{"translation", "rotation", "scale", "weights"};
constexpr Names<3> kOutlineModes{"none", "worldCoordinates", "screenCoordinates"};
constexpr Names<3> kOverrides{"none", "blend", "block"};
constexpr Names<6> kColourTargets{"color", "emissionColor", "shadeColor", "matcapColor", "rimColor", "outlineColor"};
constexpr Names<3> kConstraints{"rotation", "roll", "aim"};
constexpr Names<3> kRollAxes{"X", "Y", "Z"};
constexpr Names<6> kAimAxes{"PositiveX", "PositiveY", "PositiveZ", "NegativeX", "NegativeY", "NegativeZ"};
constexpr std::array<int, 3> kWraps{10497, 33071, 33648};

constexpr std::uint32_t kGlbMagic = 0x46546C67;
constexpr std::uint32_t kGlbVersion = 2;
constexpr std::uint32_t kJsonChunk = 0x4E4F534A;
constexpr std::uint32_t kBinaryChunk = 0x004E4942;
constexpr std::size_t kGlbHeaderBytes = 12;
constexpr std::size_t kChunkHeaderBytes = 8;

template <class Enum, class List>
constexpr auto of(Enum value, const List& list) {
    return list[static_cast<std::size_t>(value)];
}

/// The bones that every VRM humanoid has.
constexpr std::array<Bone, 9> kRequiredBones{Bone::hips,      Bone::spine,     Bone::head,
                                             Bone::upper_leg, Bone::lower_leg, Bone::foot,
                                             Bone::upper_arm, Bone::lower_arm, Bone::hand};

}  // namespace wildseed::spelling
