#pragma once

#include <functional>

#include "render/figure_store.hpp"
#include "render/shader_compiler.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// Draws actors, skinned and morphed on the graphics device. Each draw returns its number of calls.
class FigurePass {
public:
    FigurePass(const Settings& settings, ShaderCompiler& shaders);

    /// Picks levels of detail and uploads the poses. The scene must stay as it is until the frame is drawn.
    void prepare(const Scene& scene, const View& view);

    /// Into the bound cascade.
    int draw_shadows(const View& cascade);

    /// Once the cascades are drawn: finds each actor's light, and the shadows that the nearest cast on themselves.
    int light();

    int draw_opaque(const View& view);

    /// After all that is opaque, the sky included.
    int draw_blended();

    int draw_wires();

    [[nodiscard]] int count_in_view() const;

private:
    /// What a part is drawn for.
    enum class Job : std::uint8_t { own_shadow, world_shadow, surface, outline, blended, brows };

    struct Placed {
        const Actor* actor;
        const StoredFigure* stored;
        glm::vec3 middle;  ///< In the frame's space.
        float radius;
        float pixels;  ///< Of its radius on the screen.
        int level;
        bool seen;
        int tile = -1;
    };

    void give_tiles();
    [[nodiscard]] const gl::Program* program_for(Job job, const Figure& figure, const FigurePart& part) const;
    int draw(Job job, std::size_t first, int count, int level);
    int draw_each(Job job, int least_level, const std::function<bool(const Placed&)>& wanted);

    const Settings* settings_;
    FigureStore store_;
    gl::Program light_;
    gl::Program own_depth_;
    gl::Program world_depth_;
    gl::Program person_;
    gl::Program person_outline_;
    gl::Program brows_;
    gl::Program imported_;
    gl::Program imported_outline_;
    gl::StreamBuffer records_;
    gl::StreamBuffer poses_;
    gl::StreamBuffer lights_;
    gl::StreamBuffer material_;
    RecordWindow record_window_;
    RecordWindow pose_window_;
    RecordWindow light_window_;
    gl::Texture own_shadows_;
    gl::Framebuffer own_shadow_target_;
    std::vector<Placed> placed_;
};

}  // namespace wildseed
