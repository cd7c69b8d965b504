#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/figure/humanoid.hpp"

// The joints and morphs that every generated creature has, in this order. No joint is turned at rest.
namespace wildseed::beast {

/// From `ear` on they are the left ones; see `joint_of`. A bird's wing is its `arm` and `forearm`.
enum class Limb : std::uint8_t {
    hips,
    spine,
    chest,
    neck,
    nape,
    head,
    jaw,
    muzzle,  ///< Only marks the tip of the nose.
    flank,   ///< Only marks the body's half width and the height of its belly.
    tail,
    mid_tail,
    tail_tip,
    ear,
    thigh,
    shin,
    hock,
    hind_foot,
    arm,
    forearm,
    wrist,
    fore_foot,
};

constexpr int kMiddleJoints = static_cast<int>(Limb::ear);
constexpr int kSideJoints = static_cast<int>(Limb::fore_foot) + 1 - kMiddleJoints;
constexpr int kJoints = kMiddleJoints + 2 * kSideJoints;

constexpr int joint_of(Limb limb, Side side = Side::left) {
    return static_cast<int>(limb) + (side == Side::right && limb >= Limb::ear ? kSideJoints : 0);
}

struct LimbEntry {
    std::string_view name;
    Limb parent;
};

constexpr std::array<LimbEntry, kMiddleJoints + kSideJoints> kLimbs{{
    {"hips", Limb::hips},       {"spine", Limb::hips}, {"chest", Limb::spine},   {"neck", Limb::chest},
    {"nape", Limb::neck},       {"head", Limb::nape},  {"jaw", Limb::head},      {"muzzle", Limb::head},
    {"flank", Limb::spine},     {"tail", Limb::hips},  {"mid_tail", Limb::tail}, {"tail_tip", Limb::mid_tail},
    {"ear", Limb::head},        {"thigh", Limb::hips}, {"shin", Limb::thigh},    {"hock", Limb::shin},
    {"hind_foot", Limb::hock},  {"arm", Limb::chest},  {"forearm", Limb::arm},   {"wrist", Limb::forearm},
    {"fore_foot", Limb::wrist},
}};

constexpr int kBlinkMorph = 0;

/// Only birds have it. It opens the wings straight downwards, and the arms then lift them.
constexpr int kSpreadMorph = 1;

}  // namespace wildseed::beast
