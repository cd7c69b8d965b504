#pragma once

#include <optional>

#include "render/indoors/indoor_settings.hpp"
#include "render/indoors/outlook.hpp"
#include "render/pools.hpp"
#include "render/prop_pass.hpp"
#include "render/records.hpp"

namespace wildseed {

/// A prop, laid out for the graphics device. Making one needs no context, so a worker can.
struct PackedPiece {
    std::vector<PropVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< The fine level's, then the coarse one's. Two-sided triangles come twice.
    std::size_t fine_indices = 0;
    glm::vec3 middle{0.0F};
    float radius = 0.0F;

    static PackedPiece of(const Prop& prop);

    [[nodiscard]] std::size_t bytes() const {
        return vertices.size() * sizeof(PropVertex) + indices.size() * sizeof(std::uint32_t);
    }
};

/// Draws an interior's fittings, all from one pair of buffers. Each draw returns its number of calls.
class FittingPass {
public:
    /// Which fittings stop a lamp's light.
    enum class Casters : std::uint8_t { screens, all };

    FittingPass(const IndoorSettings& settings, ShaderCompiler& shaders);

    /// Drops all pieces. The interior must outlive its use here; its fittings may be turned, or given other pieces.
    void enter(const Interior& interior);

    void add_piece(int piece, const PackedPiece& packed);

    /// Whether all that is fitted in these tiles can be drawn.
    [[nodiscard]] bool is_whole(std::span<const glm::ivec2> tiles) const;

    void prepare(const Outlook& outlook);

    /// The finishes' maps must be bound.
    int draw_surfaces();

    /// Into the bound target, as six squares in a row from `corner`.
    int draw_shadows(const InteriorLamp& lamp, std::span<const glm::ivec2> tiles, Casters casters, glm::ivec2 corner);

    [[nodiscard]] int count_in_view() const { return static_cast<int>(seen_records_.size()); }

private:
    struct Stored {
        BufferPool::Run vertices;
        BufferPool::Run indices;
        std::size_t fine_indices;
        glm::vec3 middle;
        float radius;

        [[nodiscard]] DrawCommand command(bool fine, std::size_t record) const;
    };

    /// A fitting whose piece has come, and the ball round it.
    struct Found {
        const Fitting* fitting;
        const Stored* stored;
        glm::vec3 middle;
        float radius;
        float distance;
    };

    /// Each once.
    std::vector<Found> find(std::span<const glm::ivec2> tiles, glm::vec3 from);
    void bind(const gl::Program& program, std::span<const PropPass::Record> records);

    const IndoorSettings* settings_;
    gl::Program surface_;
    gl::Program night_;
    gl::Program shadow_;
    gl::VertexArray layout_;
    BufferPool vertices_;
    BufferPool indices_;
    gl::StreamBuffer records_;
    gl::StreamBuffer commands_;

    const Interior* interior_ = nullptr;
    std::vector<std::optional<Stored>> pieces_;
    std::size_t missing_ = 0;
    std::vector<std::vector<std::uint32_t>> by_tile_;
    std::vector<std::uint32_t> last_found_;  ///< For each fitting, the search that last came upon it.
    std::uint32_t searches_ = 0;

    std::vector<PropPass::Record> seen_records_;
    std::vector<DrawCommand> seen_;
    std::vector<DrawCommand> seen_windows_;
};

}  // namespace wildseed
