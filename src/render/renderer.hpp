#pragma once

#include <functional>
#include <memory>

#include "render/footprint_map.hpp"
#include "render/frame_report.hpp"
#include "render/grass_pass.hpp"
#include "render/ground_maps.hpp"
#include "render/particle_pass.hpp"
#include "render/post_pass.hpp"
#include "render/shadow_pass.hpp"
#include "render/shelter_pass.hpp"
#include "render/sky_pass.hpp"
#include "render/street_lamp_map.hpp"
#include "render/terrain_pass.hpp"
#include "render/water_pass.hpp"

namespace wildseed {

/// Draws a Scene. Needs a current OpenGL 4.5 context for all its life.
class Renderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create(const Settings& settings, const SceneAssets& assets,
                                                                  glm::ivec2 size);

    /// Use `create`, which reports a shader that the driver refuses.
    Renderer(const Settings& settings, const SceneAssets& assets, ShaderCompiler& shaders);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    void resize(glm::ivec2 size);

    /// Swaps every model, keeping the shaders. Prepare a scene afresh before the next draw.
    void replace_models(std::span<const Model> models) { model_store_ = ModelStore(settings_, models); }

    /// Drops the ground and the far forest, as for another world.
    void forget_land();

    [[nodiscard]] ModelStore& models() { return model_store_; }
    [[nodiscard]] GroundMaps& ground() { return ground_; }
    [[nodiscard]] FarForest& far_forest() { return far_forest_; }

    /// Culls for every view. `afresh` drops all that is kept between frames, as after a jump in place or time.
    /// The scene's instances are not needed afterwards.
    void prepare(Scene scene, bool afresh);

    /// Draws the prepared scene, and leaves the picture bound. With a `report`, waits for each pass to measure it.
    void draw(FrameReport* report = nullptr);

    /// Copies the picture to the window's framebuffer.
    void present(glm::ivec2 window_size) const;

    /// The picture's texture: sRGB values, bottom row first. `resize` replaces it.
    [[nodiscard]] GLuint picture_texture() const { return post_.picture().colour.id(); }

    /// RGB, top row first.
    [[nodiscard]] Image read_picture() const;

private:
    /// A view of the whole scene, culled.
    struct Sight {
        View view;
        DrawList near;
        std::vector<DrawCommand> far;
    };

    [[nodiscard]] FrameBlock frame_block();
    void pass(std::string_view name, const std::function<int()>& body);
    void begin(const gl::Target& target, const View& view);
    int draw_reflection();
    void draw_wires();
    void draw_world(int halos);

    const Settings& settings_;
    Uniforms uniforms_;
    gl::Texture noise_;
    gl::Query triangles_;
    ModelStore model_store_;
    GroundMaps ground_;
    FarForest far_forest_;
    FootprintMap footprints_;
    StreetLampMap street_lamps_;
    Culler culler_;
    ShelterPass shelter_;
    ShadowPass shadows_;
    TerrainPass terrain_;
    ModelPass models_;
    FigurePass figures_;
    PropPass props_;
    GrassPass grass_;
    SkyPass sky_;
    WaterPass water_;
    ParticlePass particles_;
    PostPass post_;
    gl::Program backdrop_;
    gl::VertexArray no_vertices_ = gl::make_vertex_array();
    gl::Target linear_;
    gl::Target reflection_;

    Scene scene_;
    Sight seen_;
    Sight mirrored_;
    FrameReport* report_ = nullptr;
};

}  // namespace wildseed
