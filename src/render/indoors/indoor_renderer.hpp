#pragma once

#include <functional>
#include <memory>

#include "render/figure_pass.hpp"
#include "render/frame_report.hpp"
#include "render/indoors/indoor_screen.hpp"
#include "render/indoors/lamp_pass.hpp"
#include "render/particle_pass.hpp"

namespace wildseed {

/// Draws an Interior, and the actors, fixtures, lamps and sprites of a Scene within it. Needs a current OpenGL 4.5
/// context for all its life.
class IndoorRenderer {
public:
    [[nodiscard]] static Result<std::unique_ptr<IndoorRenderer>> create(Quality quality,
                                                                        std::span<const FinishMaps> finishes,
                                                                        glm::ivec2 size);

    /// Use `create`, which reports a shader that the driver refuses.
    IndoorRenderer(const IndoorSettings& settings, std::span<const FinishMaps> finishes, ShaderCompiler& shaders);
    IndoorRenderer(const IndoorRenderer&) = delete;
    IndoorRenderer& operator=(const IndoorRenderer&) = delete;

    void resize(glm::ivec2 size) { screen_.resize(size); }

    /// Each fitting shows once its piece has been added.
    void enter(Interior interior);

    void add_piece(int piece, const PackedPiece& packed) { fittings_.add_piece(piece, packed); }

    /// Turns a fitting, or gives it another piece.
    void refit(std::size_t fitting, int piece, float yaw);

    /// Nothing is drawn beyond a door that is shut.
    void set_shut(glm::ivec2 tile, glm::ivec2 step, bool shut) { interior_.grid.set_shut(tile, step, shut); }

    [[nodiscard]] const Interior& interior() const { return interior_; }

    /// Whether the pieces have come for all that a camera may see, and for what casts shadows on that.
    [[nodiscard]] bool is_whole_round(const Camera& camera) const;

    /// Culls, and chooses lamps. With `afresh` nothing fades in, as after a jump in place.
    void prepare(Scene scene, bool afresh);

    /// Draws the prepared scene, and leaves the picture bound. With a `report`, waits for each pass to measure it.
    void draw(FrameReport* report = nullptr);

    [[nodiscard]] const gl::Target& picture() const { return screen_.picture(); }

private:
    void drop_hidden();

    IndoorSettings settings_;
    Uniforms uniforms_;
    gl::Query triangles_;
    FittingPass fittings_;
    LampPass lamps_;
    PropPass props_;
    FigurePass figures_;
    ParticlePass particles_;
    IndoorScreen screen_;

    Interior interior_;
    Outlook outlook_;
    Scene scene_;
};

}  // namespace wildseed
