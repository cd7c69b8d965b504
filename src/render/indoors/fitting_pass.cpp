#include "render/indoors/fitting_pass.hpp"

namespace wildseed {
namespace {

// Room for a large floor, as growing would stall a frame.
constexpr std::size_t kPooledVertices = 1'000'000;
constexpr std::size_t kPooledIndices = 2'000'000;

constexpr float kDriftHeight = 0.07F;
constexpr float kDriftSway = 0.16F;  // Radians.
constexpr float kDriftRate = 0.7F;
constexpr float kDriftShine = 0.6F;  // It is above the lamps, and would be lost in the dark.

using Role = Fitting::Role;

void pack_level(const PropMesh& mesh, PackedPiece& packed) {
    const auto base = static_cast<std::uint32_t>(packed.vertices.size());
    packed.vertices.insert(packed.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const glm::uvec3 corners = glm::uvec3(mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]) + base;
        packed.indices.insert(packed.indices.end(), {corners.x, corners.y, corners.z});
        if (is_two_sided(packed.vertices[corners.x].finish)) {
            packed.indices.insert(packed.indices.end(), {corners.x, corners.z, corners.y});
        }
    }
}

PropPass::Record record_of(const Fitting& fitting, glm::vec3 origin, double seconds) {
    glm::vec3 at = fitting.at - origin;
    glm::quat turn = rotation_about(kUp, fitting.yaw * kRadiansPerDegree);
    if (fitting.role == Role::adrift) {
        // Neighbours are nearly in step, so a wave runs along a trail.
        const float phase = static_cast<float>(std::fmod(seconds * kDriftRate, kTau)) + fitting.at.x + fitting.at.z;
        at.y += sine(phase) * kDriftHeight;
        turn =
            rotation_about(kUnitX, cosine(phase) * kDriftSway) * rotation_about(kUp, sine(phase) * kDriftSway) * turn;
    }
    return {{at, fitting.scale},
            {turn.x, turn.y, turn.z, turn.w},
            glm::vec4(0.0F),
            {fitting.role == Role::adrift ? kDriftShine : 0.0F, 1.0F}};
}

bool casts(Role role, FittingPass::Casters casters) {
    return role == Role::screen || role == Role::window ||
           (casters == FittingPass::Casters::all && role == Role::solid);
}

/// Whether a ball, placed from a lamp, shows on a face of its cube.
bool touches_face(glm::vec3 offset, float radius, int face) {
    const int axis = face / 2;
    const float ahead = face % 2 == 0 ? offset[axis] : -offset[axis];
    const float aside = std::max(std::abs(offset[(axis + 1) % 3]), std::abs(offset[(axis + 2) % 3]));
    return ahead + radius > 0.0F && ahead + radius * 1.5F > aside * 0.95F;
}

}  // namespace

PackedPiece PackedPiece::of(const Prop& prop) {
    PackedPiece packed{.middle = (prop.low + prop.high) * 0.5F, .radius = glm::distance(prop.low, prop.high) * 0.5F};
    pack_level(prop.fine, packed);
    packed.fine_indices = packed.indices.size();
    pack_level(prop.coarse, packed);
    return packed;
}

DrawCommand FittingPass::Stored::command(bool fine, std::size_t record) const {
    return {static_cast<GLuint>(fine ? fine_indices : indices.count - fine_indices), 1,
            static_cast<GLuint>(indices.first + (fine ? 0 : fine_indices)), static_cast<GLint>(vertices.first),
            static_cast<GLuint>(record)};
}

FittingPass::FittingPass(const IndoorSettings& settings, ShaderCompiler& shaders)
    : settings_(&settings),
      surface_(shaders.build("prop.glsl", "SURFACE")),
      night_(shaders.build("prop.glsl", "SURFACE NIGHT")),
      shadow_(shaders.build("indoor_shadow.glsl")),
      layout_(PropPass::make_layout()),
      vertices_(sizeof(PropVertex), kPooledVertices),
      indices_(sizeof(std::uint32_t), kPooledIndices) {}

void FittingPass::enter(const Interior& interior) {
    for (const std::optional<Stored>& stored : pieces_) {
        if (stored) {
            vertices_.remove(stored->vertices);
            indices_.remove(stored->indices);
        }
    }
    interior_ = &interior;
    pieces_.assign(interior.piece_count, std::nullopt);
    missing_ = pieces_.size();
    last_found_.assign(interior.fittings.size(), searches_);
    by_tile_.assign(interior.grid.count(), {});
    for (std::uint32_t i = 0; i < interior.fittings.size(); ++i) {
        const Fitting& fitting = interior.fittings[i];
        for (int z = fitting.low.y; z <= fitting.high.y; ++z) {
            for (int x = fitting.low.x; x <= fitting.high.x; ++x) {
                if (interior.grid.is_open({x, z})) {
                    by_tile_[interior.grid.index({x, z})].push_back(i);
                }
            }
        }
    }
    seen_records_.clear();
    seen_.clear();
    seen_windows_.clear();
}

void FittingPass::add_piece(int piece, const PackedPiece& packed) {
    pieces_[piece] = {vertices_.add(packed.vertices.data(), packed.vertices.size()),
                      indices_.add(packed.indices.data(), packed.indices.size()), packed.fine_indices, packed.middle,
                      packed.radius};
    --missing_;
}

bool FittingPass::is_whole(std::span<const glm::ivec2> tiles) const {
    const auto has_come = [&](std::uint32_t i) { return pieces_[interior_->fittings[i].piece].has_value(); };
    return missing_ == 0 || std::ranges::all_of(tiles, [&](glm::ivec2 tile) {
               return std::ranges::all_of(by_tile_[interior_->grid.index(tile)], has_come);
           });
}

std::vector<FittingPass::Found> FittingPass::find(std::span<const glm::ivec2> tiles, glm::vec3 from) {
    ++searches_;
    std::vector<Found> found;
    for (const glm::ivec2 tile : tiles) {
        for (const std::uint32_t i : by_tile_[interior_->grid.index(tile)]) {
            const Fitting& fitting = interior_->fittings[i];
            const std::optional<Stored>& stored = pieces_[fitting.piece];
            if (std::exchange(last_found_[i], searches_) != searches_ && stored) {
                const glm::vec3 middle = fitting.at + turned(stored->middle, fitting.yaw) * fitting.scale;
                found.push_back(
                    {&fitting, &*stored, middle, stored->radius * fitting.scale, glm::distance(middle, from)});
            }
        }
    }
    return found;
}

void FittingPass::prepare(const Outlook& outlook) {
    std::vector<Found> found = find(outlook.tiles, outlook.eye);
    std::erase_if(found, [&](const Found& one) {
        const Role role = one.fitting->role;
        return !outlook.frames(one.middle, one.radius + kDriftHeight) ||
               (outlook.from_above && role == Role::overhead) ||
               (role >= Role::trifle && one.distance > settings_->trifle_reach);
    });
    // Nearest first, and what lies behind all else last, to shade little that is hidden.
    std::ranges::sort(found, {}, [](const Found& one) {
        return one.distance + (one.fitting->role < Role::solid ? one.radius : 0.0F);
    });
    seen_records_.clear();
    seen_.clear();
    seen_windows_.clear();
    for (const Found& one : found) {
        (one.fitting->role == Role::window ? seen_windows_ : seen_)
            .push_back(one.stored->command(one.distance - one.radius < settings_->fine_reach, seen_records_.size()));
        seen_records_.push_back(record_of(*one.fitting, outlook.origin(), outlook.seconds));
    }
}

void FittingPass::bind(const gl::Program& program, std::span<const PropPass::Record> records) {
    records_.fill(records);
    glUseProgram(program.id());
    glBindVertexArray(layout_.id());
    glVertexArrayVertexBuffer(layout_.id(), PropPass::kVertexSlot, vertices_.id(), 0, sizeof(PropVertex));
    glVertexArrayVertexBuffer(layout_.id(), PropPass::kInstanceSlot, records_.id(), 0, sizeof(PropPass::Record));
    glVertexArrayElementBuffer(layout_.id(), indices_.id());
}

int FittingPass::draw_surfaces() {
    bind(surface_, seen_records_);
    glEnable(GL_CULL_FACE);
    int draws = draw_commands(commands_, seen_);
    glUseProgram(night_.id());
    draws += draw_commands(commands_, seen_windows_);
    glDisable(GL_CULL_FACE);
    return draws;
}

int FittingPass::draw_shadows(const InteriorLamp& lamp, std::span<const glm::ivec2> tiles, Casters casters,
                              glm::ivec2 corner) {
    std::vector<Found> found = find(tiles, lamp.at);
    std::erase_if(found, [&](const Found& one) {
        return !casts(one.fitting->role, casters) || one.distance - one.radius > lamp.reach;
    });
    std::vector<PropPass::Record> records;
    records.reserve(found.size());
    for (const Found& one : found) {
        records.push_back(record_of(*one.fitting, lamp.at, 0.0));
    }
    bind(shadow_, records);
    glEnable(GL_CULL_FACE);
    const int side = settings_->face_size;
    int draws = 0;
    std::vector<DrawCommand> commands;
    for (int face = 0; face < 6; ++face) {
        commands.clear();
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (touches_face(found[i].middle - lamp.at, found[i].radius, face)) {
                commands.push_back(found[i].stored->command(false, i));
            }
        }
        glViewport(corner.x + face * side, corner.y, side, side);
        glUniform1i(0, face);
        draws += draw_commands(commands_, commands);
    }
    glDisable(GL_CULL_FACE);
    return draws;
}

}  // namespace wildseed
