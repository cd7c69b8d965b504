#pragma once

#include <functional>

#include "render/effects_program.hpp"
#include "render/prop_store.hpp"
#include "render/uniforms.hpp"

namespace wildseed {

/// Draws fixtures, instanced by prop and level of detail. Each draw returns its number of calls.
class PropPass {
public:
    static constexpr GLuint kVertexSlot = 0;
    static constexpr GLuint kInstanceSlot = 1;

    /// As the instance attributes of prop.glsl.
    struct Record {
        glm::vec4 place;  ///< In the frame's space, and the scale.
        glm::vec4 turn;
        glm::vec4 ghost;
        glm::vec2 accents;      ///< Highlight and glow.
        glm::vec2 moods{0.0F};  ///< How dark its panes are, and its flutter.
    };

    /// For `PropVertex` and `Record`, in their two slots.
    static gl::VertexArray make_layout();

    PropPass(const Settings& settings, std::span<const FinishMaps> finishes, ShaderCompiler& shaders);

    /// The scene must stay as it is until the frame is drawn.
    void prepare(const Scene& scene, const View& view);

    /// Into the bound cascade. One that is `kept` for several frames leaves out small things, which may be moving.
    int draw_shadows(const View& cascade, bool kept);

    /// Maps what stands overhead near the camera, which dims rooms and the floor beneath furniture. Changes the target
    /// and the view.
    int draw_cover(Uniforms& uniforms);

    int draw_opaque(const View& view);

    /// After all that is opaque, the sky included.
    int draw_ghosts(const View& view);

    int draw_wires(const View& view);

    /// How many props are on the graphics device.
    [[nodiscard]] std::size_t stored_count() const { return store_.size(); }

private:
    struct Placed {
        const Fixture* fixture;
        Record record;
        glm::vec3 middle;
        float radius;
        float distance;
        int batch;  ///< Shared by the fixtures of one prop.
        bool fine;
        bool seen;  ///< Is large enough to show, and is more than a shadow.

        [[nodiscard]] bool is_ghost() const { return record.ghost.a > 0.0F; }
        [[nodiscard]] bool covers(float least_radius) const { return seen && !is_ghost() && radius > least_radius; }
    };

    /// What of the fixtures in a view is drawn, and how.
    struct Selection {
        std::function<bool(const Placed&)> wanted;
        bool may_be_fine = true;
        bool culls_backs = true;
    };

    /// The height of the props round the camera, as seen from above.
    struct HeightMap {
        HeightMap();

        gl::Texture depths;
        gl::Framebuffer target = gl::make_framebuffer();
        View view;
    };

    int draw_heights(const HeightMap& map, Uniforms& uniforms, float least_radius);
    int draw(const gl::Program& program, const View& view, const Selection& selection);
    void use_maps(const gl::Program& program) const;

    const Settings* settings_;
    PropStore store_;
    EffectsProgram surface_;
    gl::Program depth_;
    gl::Program ghost_;
    gl::VertexArray layout_;
    gl::StreamBuffer records_;
    HeightMap roofs_;
    std::uint64_t roofs_hash_ = 0;  ///< Of its place and all that is in it. It is kept while they stay the same.
    int roofs_age_ = 0;
    HeightMap contacts_;
    bool effects_ = false;
    std::vector<Placed> placed_;
};

}  // namespace wildseed
