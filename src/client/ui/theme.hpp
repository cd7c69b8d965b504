#pragma once

#include <glm/vec4.hpp>
#include <string_view>

#include "core/colour.hpp"

namespace wildseed::hud {

constexpr glm::vec4 tone(std::uint32_t hex, float opacity = 1.0F) {
    return {Colour{hex}.encoded(), opacity};
}

constexpr glm::vec4 with_opacity(glm::vec4 colour, float opacity) {
    return {colour.r, colour.g, colour.b, opacity};
}

constexpr glm::vec4 kNight = tone(0x1e2438);
constexpr glm::vec4 kPanel = tone(0x1e2438, 0.88F);
constexpr glm::vec4 kWell = tone(0x10131f, 0.62F);
constexpr glm::vec4 kRaised = tone(0x3c4668, 0.9F);
constexpr glm::vec4 kGold = tone(0xe2be78);
constexpr glm::vec4 kInk = tone(0xf8f0dc);
constexpr glm::vec4 kSoftInk = tone(0xb8b8c4);
constexpr glm::vec4 kFaint = tone(0xf8f0dc, 0.14F);
constexpr glm::vec4 kAmber = tone(0xffd27c);
constexpr glm::vec4 kCoral = tone(0xf0705e);
constexpr glm::vec4 kLeaf = tone(0x8fe0b4);
constexpr glm::vec4 kWater = tone(0x7cc4f0);
constexpr glm::vec4 kEmber = tone(0xffa060);

constexpr float kMargin = 24.0F;

/// Glyphs of Font Awesome 4.
namespace symbol {
constexpr std::string_view kHeart = "\uf004";
constexpr std::string_view kLeaf = "\uf06c";
constexpr std::string_view kFood = "\uf0f5";
constexpr std::string_view kDrop = "\uf043";
constexpr std::string_view kFire = "\uf06d";
constexpr std::string_view kFrost = "\uf2dc";
constexpr std::string_view kSun = "\uf0a3";
constexpr std::string_view kMoon = "\uf186";
constexpr std::string_view kCloud = "\uf0c2";
constexpr std::string_view kUmbrella = "\uf0e9";
constexpr std::string_view kHome = "\uf015";
constexpr std::string_view kBed = "\uf236";
constexpr std::string_view kBag = "\uf290";
constexpr std::string_view kFlag = "\uf024";
constexpr std::string_view kTree = "\uf1bb";
constexpr std::string_view kGem = "\uf219";
constexpr std::string_view kWarning = "\uf071";
constexpr std::string_view kPointer = "\uf124";
constexpr std::string_view kLeft = "\uf053";
constexpr std::string_view kRight = "\uf054";
constexpr std::string_view kCheck = "\uf00c";
constexpr std::string_view kFolder = "\uf07b";
constexpr std::string_view kPerson = "\uf183";
constexpr std::string_view kShield = "\uf132";
constexpr std::string_view kLock = "\uf023";
constexpr std::string_view kKey = "\uf084";
constexpr std::string_view kExit = "\uf08b";
constexpr std::string_view kDoor = "\uf090";
}  // namespace symbol

}  // namespace wildseed::hud
