#pragma once

#include "render/indoors/lamp_roster.hpp"

namespace wildseed {

/// Keeps the lamps' shadows, and all else that indoors.glsl reads. Each draw returns its number of calls.
class LampPass {
public:
    explicit LampPass(const IndoorSettings& settings);

    void enter(const Interior& interior);

    void disturb(glm::vec3 place) { roster_.disturb(place); }

    void prepare(const Outlook& outlook, const Scene& scene, const FittingPass& fittings, bool afresh);

    /// The shadows that earlier frames asked for but were never drawn. Changes the target.
    int draw_arrears(FittingPass& fittings) { return draw(fittings, roster_.frame() - 1); }

    /// Changes the target.
    int draw_shadows(FittingPass& fittings) { return draw(fittings, roster_.frame()); }

    void bind();

private:
    /// As Indoors in indoors.glsl.
    struct Block {
        struct Light {
            glm::vec3 at;
            float reach;
            glm::vec3 colour;
            float core;
            glm::vec2 inward;
            float kind;
            float haze;  ///< Of a window, the strength of its moonlight.
        };

        glm::vec3 eye;
        float per_tile;
        glm::vec3 haze;
        float clarity;
        glm::ivec2 mask_corner;
        glm::vec2 per_extent;
        int figure_count;
        int glow_count;
        int shaft_count;
        int padding;
        std::array<glm::vec4, kMostFigureShadows> figures;
        std::array<glm::vec4, kMostGlows> glows;
        std::array<glm::vec4, kMostGlows> shafts;
        std::array<Light, kLampSlotCount> lamps;
    };

    int draw(FittingPass& fittings, std::uint64_t booked_until);
    void light_lamps(const Outlook& outlook);
    [[nodiscard]] int choose_hazy(const Outlook& outlook, bool windows, std::span<glm::vec4> chosen) const;
    [[nodiscard]] glm::vec2 shadow_tip(glm::vec3 feet) const;
    void shade_figures(const Outlook& outlook, std::span<const Actor> actors);

    /// Null beyond the tiles round the camera that have one.
    [[nodiscard]] const std::uint64_t* mask_at(glm::ivec2 tile) const;

    const IndoorSettings* settings_;
    const Interior* interior_ = nullptr;
    LampRoster roster_;
    gl::Texture shadows_;
    gl::Framebuffer shadow_target_ = gl::make_framebuffer();
    gl::Texture mask_map_;
    gl::Texture ambient_map_;
    gl::StreamBuffer buffer_;
    std::vector<std::uint64_t> masks_;
    Block block_{};
};

}  // namespace wildseed
