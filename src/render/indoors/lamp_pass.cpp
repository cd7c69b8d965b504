#include "render/indoors/lamp_pass.hpp"

namespace wildseed {
namespace {

constexpr GLuint kIndoorsBinding = 4;
constexpr GLuint kFirstLampUnit = 28;  // Shadows, masks and ambient light, as in indoors.glsl.
constexpr float kHazeEasing = 0.04F;
constexpr float kGlowRadius = 3.0F;
constexpr float kFigureMiddle = 1.0F;
constexpr float kLongestFigureShadow = 1.5F;

float wavering(const InteriorLamp& lamp, double seconds) {
    const float phase = static_cast<float>(std::fmod(seconds, kTau)) + lamp.at.x + lamp.at.z * 3.0F;
    return 1.0F + lamp.flicker * (sine(phase * 7.0F) * 0.5F + sine(phase * 13.0F) * 0.3F + sine(phase * 23.0F) * 0.2F);
}

}  // namespace

LampPass::LampPass(const IndoorSettings& settings)
    : settings_(&settings),
      shadows_(gl::make_texture(
          {GL_DEPTH_COMPONENT16,
           glm::ivec2(kLampAtlasColumns * 6, kLampSlotCount / kLampAtlasColumns) * settings.face_size})),
      mask_map_(gl::make_texture({GL_RG32UI, glm::ivec2(kLampMaskTiles)})),
      masks_(std::size_t{kLampMaskTiles} * kLampMaskTiles) {
    glTextureParameteri(shadows_.id(), GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(shadows_.id(), GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    glTextureParameteri(mask_map_.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(mask_map_.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glNamedFramebufferDrawBuffer(shadow_target_.id(), GL_NONE);
    glNamedFramebufferTexture(shadow_target_.id(), GL_DEPTH_ATTACHMENT, shadows_.id(), 0);
}

void LampPass::enter(const Interior& interior) {
    interior_ = &interior;
    roster_.enter(interior);
    const glm::ivec2 cells = interior.grid.size() * Interior::kAmbientPerTile;
    ambient_map_ = gl::make_texture({GL_RGBA8, cells});
    glTextureSubImage2D(ambient_map_.id(), 0, 0, 0, cells.x, cells.y, GL_RGB, GL_FLOAT, interior.ambient.data());
    block_.per_tile = 1.0F / interior.grid.side();
    block_.per_extent = block_.per_tile / glm::vec2(interior.grid.size());
    block_.haze = interior.hazes.front();
}

const std::uint64_t* LampPass::mask_at(glm::ivec2 tile) const {
    // The rim stays dark, as shaders read it for all that lies beyond.
    const glm::ivec2 at = tile - block_.mask_corner;
    const bool inside = std::min(at.x, at.y) > 0 && std::max(at.x, at.y) < kLampMaskTiles - 1;
    return inside ? &masks_[static_cast<std::size_t>(at.y) * kLampMaskTiles + at.x] : nullptr;
}

void LampPass::light_lamps(const Outlook& outlook) {
    block_.mask_corner = interior_->grid.tile_at(flat(outlook.focus)) - kLampMaskTiles / 2;
    std::ranges::fill(masks_, 0);
    for (std::size_t i = 0; i < kLampSlotCount; ++i) {
        const LampRoster::Slot& slot = roster_.slots()[i];
        if (!slot.in_sight || slot.strength <= 0.0F) {
            continue;
        }
        const InteriorLamp& lamp = slot.lamp;
        const bool window = lamp.kind == InteriorLamp::Kind::window;
        block_.lamps[i] = {lamp.at,
                           lamp.reach,
                           lamp.colour * slot.strength * wavering(lamp, outlook.seconds),
                           lamp.core,
                           lamp.inward,
                           static_cast<float>(lamp.kind),
                           lamp.haze * (window ? slot.strength : 1.0F)};
        for (const glm::ivec2 tile : slot.tiles) {
            if (const std::uint64_t* mask = mask_at(tile)) {
                masks_[mask - masks_.data()] |= std::uint64_t{1} << i;
            }
        }
    }
}

int LampPass::choose_hazy(const Outlook& outlook, bool windows, std::span<glm::vec4> chosen) const {
    constexpr float kSafeLead = 0.75F;  // One this much nearer than the first that is left out is not dimmed.
    std::vector<std::pair<float, int>> nearest;
    for (int i = 0; i < kLampSlotCount; ++i) {
        const LampRoster::Slot& slot = roster_.slots()[i];
        if (slot.in_sight && slot.strength > 0.0F && slot.lamp.haze > 0.0F &&
            (slot.lamp.kind == InteriorLamp::Kind::window) == windows &&
            outlook.reaches(interior_->grid, flat(slot.lamp.at), windows ? 2.0F : 1.0F) &&
            outlook.frames(slot.lamp.at, kGlowRadius)) {
            nearest.emplace_back((glm::distance(slot.lamp.at, outlook.eye) + kGlowRadius) / slot.lamp.reach, i);
        }
    }
    std::ranges::sort(nearest);
    const std::size_t count = std::min(nearest.size(), chosen.size());
    for (std::size_t i = 0; i < count; ++i) {
        const float next = count < nearest.size() ? nearest[count].first : kIndoorSight;
        chosen[i] = {nearest[i].second, ramp(next, next * kSafeLead, nearest[i].first), 0.0F, 0.0F};
    }
    return static_cast<int>(count);
}

glm::vec2 LampPass::shadow_tip(glm::vec3 feet) const {
    const std::uint64_t* mask = mask_at(interior_->grid.tile_at(flat(feet)));
    glm::vec2 sum(0.0F);
    float total = 0.1F;
    for (std::uint64_t bits = mask != nullptr ? *mask : 0; bits != 0; bits &= bits - 1) {
        const Block::Light& lamp = block_.lamps[std::countr_zero(bits)];
        const glm::vec3 away = feet + kUp * kFigureMiddle - lamp.at;
        const float far = glm::length(away) + 1e-3F;
        const float weight = glm::length(lamp.colour) * saturate(1.0F - far / lamp.reach) / (square(far) + lamp.core);
        sum += flat(away) / far * weight;
        total += weight;
    }
    return sum / total * kLongestFigureShadow;
}

void LampPass::shade_figures(const Outlook& outlook, std::span<const Actor> actors) {
    std::vector<glm::vec3> feet;
    for (const Actor& actor : actors) {
        if (actor.position.y < kFigureMiddle && outlook.frames(actor.position, kLongestFigureShadow)) {
            feet.emplace_back(actor.position);
        }
    }
    std::ranges::sort(feet, {}, [&](glm::vec3 place) { return glm::distance(place, outlook.eye); });
    block_.figure_count = std::min(static_cast<int>(feet.size()), kMostFigureShadows);
    for (int i = 0; i < block_.figure_count; ++i) {
        block_.figures[i] = {flat(feet[i]), shadow_tip(feet[i])};
    }
}

void LampPass::prepare(const Outlook& outlook, const Scene& scene, const FittingPass& fittings, bool afresh) {
    roster_.plan(outlook, scene.lamps, fittings, afresh);
    block_.eye = outlook.eye;
    block_.clarity = outlook.from_above ? 1.0F : 0.0F;
    const SightGrid& grid = interior_->grid;
    if (const glm::ivec2 tile = grid.tile_at(flat(outlook.focus)); grid.is_open(tile)) {
        block_.haze = glm::mix(block_.haze, interior_->hazes[grid.index(tile)], afresh ? 1.0F : kHazeEasing);
    }
    light_lamps(outlook);
    block_.glow_count = choose_hazy(outlook, false, std::span(block_.glows).first(settings_->glows));
    block_.shaft_count = choose_hazy(outlook, true, std::span(block_.shafts).first(settings_->shafts));
    shade_figures(outlook, scene.actors);
}

int LampPass::draw(FittingPass& fittings, std::uint64_t booked_until) {
    const int side = settings_->face_size;
    int draws = 0;
    for (int i = 0; i < kLampSlotCount; ++i) {
        LampRoster::Slot& slot = roster_.slots()[i];
        if (!slot.owed || slot.booked > booked_until) {
            continue;
        }
        slot.owed = false;
        const glm::ivec2 corner = glm::ivec2(i % kLampAtlasColumns * 6, i / kLampAtlasColumns) * side;
        glBindTextureUnit(kFirstLampUnit, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_.id());
        glClearTexSubImage(shadows_.id(), 0, corner.x, corner.y, 0, side * 6, side, 1, GL_DEPTH_COMPONENT, GL_FLOAT,
                           nullptr);
        const auto casters = i < LampRoster::kPassingSlots ? FittingPass::Casters::screens : FittingPass::Casters::all;
        draws += fittings.draw_shadows(slot.lamp, slot.tiles, casters, corner);
    }
    return draws;
}

void LampPass::bind() {
    glTextureSubImage2D(mask_map_.id(), 0, 0, 0, kLampMaskTiles, kLampMaskTiles, GL_RG_INTEGER, GL_UNSIGNED_INT,
                        masks_.data());
    const std::array maps{shadows_.id(), mask_map_.id(), ambient_map_.id()};
    glBindTextures(kFirstLampUnit, maps.size(), maps.data());
    buffer_.fill(std::span{&block_, 1});
    glBindBufferBase(GL_UNIFORM_BUFFER, kIndoorsBinding, buffer_.id());
}

}  // namespace wildseed
