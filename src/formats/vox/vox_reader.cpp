#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/common.hpp>
#include <sstream>
#include <utility>

#include "core/text.hpp"
#include "formats/printable.hpp"
#include "formats/vox/vox_file.hpp"
#include "formats/vox/vox_graph.hpp"
#include "formats/vox/vox_palette.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kVoxChunkHeader = 12;
constexpr std::size_t kMostVoxNameBytes = 256;
constexpr std::size_t kMostVoxProperties = 256;
constexpr std::size_t kMostVoxLayers = 4096;

/// Reads little-endian values. After the first problem it reads only zeros, so a chunk is checked once, at its end.
class VoxCursor {
public:
    explicit VoxCursor(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] std::size_t left() const { return rest_.size(); }
    [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

    template <class... Args>
    void refuse(ErrorCode code, fmt::format_string<Args...> format, Args&&... args) {
        if (!problem_) {
            problem_ = Error{code, fmt::format(format, std::forward<Args>(args)...)};
        }
        rest_ = {};
    }

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) {
            refuse(ErrorCode::syntax, "it is cut short: {} bytes are needed where {} remain", size, rest_.size());
            return {};
        }
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }

    int whole() {
        std::uint32_t value = 0;
        const std::string_view bytes = take(4);
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        }
        return static_cast<int>(value);
    }

    /// Of things that each take at least `least_bytes`, and must all fit in what is left.
    std::size_t count(std::string_view things, std::size_t least_bytes) {
        const int count = whole();
        if (count < 0 || static_cast<std::size_t>(count) > rest_.size() / least_bytes) {
            refuse(ErrorCode::syntax, "it claims {} {}, and only {} bytes remain", count, things, rest_.size());
            return 0;
        }
        return static_cast<std::size_t>(count);
    }

    VoxDictionary dictionary() {
        VoxDictionary entries;
        const std::size_t size = count("properties", 8);
        if (size > kMostVoxProperties) {
            refuse(ErrorCode::too_large, "it has {} properties, and the limit is {}", size, kMostVoxProperties);
        }
        for (std::size_t i = 0; i < size && !problem_; ++i) {
            const std::string key(take(count("bytes of a key", 1)));
            entries[key] = take(count("bytes of a value", 1));
        }
        return entries;
    }

private:
    std::string_view rest_;
    std::optional<Error> problem_;
};

int keyframe_of(const VoxDictionary& frame) {
    const auto number = frame.find("_f");
    return number == frame.end() ? 0 : parse_number<int>(trim(number->second)).value_or(0);
}

void read_vox_frame(VoxCursor& chunk, const VoxDictionary& frame, VoxNode& node) {
    if (const auto text = frame.find("_r"); text != frame.end()) {
        if (const auto turn = VoxTurn::unpack(parse_number<int>(trim(text->second)).value_or(-1))) {
            node.turn = *turn;
        } else {
            chunk.refuse(ErrorCode::bad_value, "_r is \"{}\", which is no rotation", printable(text->second));
        }
    }
    if (const auto text = frame.find("_t"); text != frame.end()) {
        std::istringstream numbers(text->second);
        std::string more;
        const bool read = static_cast<bool>(numbers >> node.shift.x >> node.shift.y >> node.shift.z);
        if (!read || numbers >> more || glm::clamp(node.shift, -kMostVoxShift, kMostVoxShift) != node.shift) {
            chunk.refuse(ErrorCode::bad_value, "_t is \"{}\", expected three whole numbers within {} of zero",
                         printable(text->second), kMostVoxShift);
        }
    }
}

void read_vox_transform(VoxCursor& chunk, VoxNode& node) {
    node.children = {chunk.whole()};
    chunk.whole();  // Reserved.
    node.layer = chunk.whole();
    VoxDictionary first;
    const std::size_t frames = chunk.count("frames", 4);
    for (std::size_t i = 0; i < frames; ++i) {
        if (VoxDictionary frame = chunk.dictionary(); i == 0 || keyframe_of(frame) < keyframe_of(first)) {
            first = std::move(frame);
        }
    }
    read_vox_frame(chunk, first, node);
}

void read_vox_shape(VoxCursor& chunk, VoxNode& node) {
    int earliest = 0;
    const std::size_t models = chunk.count("models", 8);
    for (std::size_t i = 0; i < models; ++i) {
        const int model = chunk.whole();
        if (const int keyframe = keyframe_of(chunk.dictionary()); i == 0 || keyframe < earliest) {
            earliest = keyframe;
            node.model = model;
        }
    }
    if (models == 0) {
        chunk.refuse(ErrorCode::bad_value, "the shape has no model");
    }
}

class VoxDecoder {
public:
    explicit VoxDecoder(VoxScene& scene) : scene_(scene) {}

    /// Chunks of other kinds, such as cameras and the palette's order on screen, change no voxel.
    void read(std::string_view id, VoxCursor& chunk) {
        if (id == "SIZE") {
            read_size(chunk);
        } else if (id == "XYZI") {
            read_voxels(chunk);
        } else if (id == "RGBA") {
            read_colours(chunk);
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            read_node(id, chunk);
        } else if (id == "LAYR") {
            read_layer(chunk);
        } else if (id == "MATL") {
            const int type = chunk.whole();
            keep_material(type, chunk.dictionary());
        } else if (id == "MATT") {
            read_old_material(chunk);
        }
    }

    Result<> finish() {
        if (scene_.models.empty() || size_) {
            return fail(ErrorCode::syntax, "{}: {}", scene_.origin,
                        size_ ? "its last SIZE chunk has no XYZI chunk" : "it has no model");
        }
        for (const auto& [type, properties] : scene_.materials) {
            apply_vox_material(properties, scene_.palette[type]);
        }
        scene_.has_scene_graph = !nodes_.empty();
        if (scene_.has_scene_graph) {
            return place_vox_instances(nodes_, scene_);
        }
        line_up_vox_models(scene_);
        return {};
    }

private:
    void read_size(VoxCursor& chunk) {
        const glm::ivec3 size{chunk.whole(), chunk.whole(), chunk.whole()};
        if (glm::clamp(size, 0, kMostVoxSide) != size) {
            chunk.refuse(ErrorCode::out_of_range, "the model is {}x{}x{}, expected at most {} a side", size.x, size.y,
                         size.z, kMostVoxSide);
        } else if (size_) {
            chunk.refuse(ErrorCode::syntax, "the SIZE chunk before it has no XYZI chunk");
        }
        size_ = size;
    }

    void read_voxels(VoxCursor& chunk) {
        if (!size_) {
            chunk.refuse(ErrorCode::syntax, "no SIZE chunk comes before it");
            return;
        }
        const glm::ivec3 size = *size_;
        size_.reset();
        if (scene_.models.size() == kMostVoxModels) {
            chunk.refuse(ErrorCode::too_large, "there are more than {} models", kMostVoxModels);
        }
        VoxModel model{size, std::vector<VoxCell>(chunk.count("voxels", sizeof(VoxCell)))};
        for (VoxCell& voxel : model.voxels) {
            std::memcpy(&voxel, chunk.take(sizeof(VoxCell)).data(), sizeof(VoxCell));
            if (voxel.x >= size.x || voxel.y >= size.y || voxel.z >= size.z) {
                chunk.refuse(ErrorCode::out_of_range, "voxel ({}, {}, {}) lies outside its {}x{}x{} model", voxel.x,
                             voxel.y, voxel.z, size.x, size.y, size.z);
                return;
            }
        }
        scene_.models.push_back(std::move(model));
    }

    void read_colours(VoxCursor& chunk) {
        for (int type = 1; type <= kMostVoxelTypes; ++type) {
            const auto abgr = static_cast<std::uint32_t>(chunk.whole());
            scene_.palette[type].colour = {((abgr & 0xFFU) << 16U) | (abgr & 0xFF00U) | ((abgr >> 16U) & 0xFFU)};
        }
        scene_.has_palette = true;
    }

    void read_node(std::string_view kind, VoxCursor& chunk) {
        const int id = chunk.whole();
        VoxDictionary attributes = chunk.dictionary();
        VoxNode node{.name = attributes["_name"].substr(0, kMostVoxNameBytes), .hidden = attributes["_hidden"] == "1"};
        if (kind == "nTRN") {
            read_vox_transform(chunk, node);
        } else if (kind == "nSHP") {
            read_vox_shape(chunk, node);
        } else {
            node.children.resize(chunk.count("children", 4));
            std::ranges::generate(node.children, [&] { return chunk.whole(); });
        }
        if (!nodes_.emplace(id, std::move(node)).second) {
            chunk.refuse(ErrorCode::bad_value, "an earlier node is also number {}", id);
        } else if (nodes_.size() > kMostVoxNodes) {
            chunk.refuse(ErrorCode::too_large, "there are more than {} nodes", kMostVoxNodes);
        }
    }

    void read_layer(VoxCursor& chunk) {
        const int id = chunk.whole();
        if (VoxDictionary attributes = chunk.dictionary(); id >= 0) {
            scene_.layers[id] = std::move(attributes);
        }
        if (scene_.layers.size() > kMostVoxLayers) {
            chunk.refuse(ErrorCode::too_large, "there are more than {} layers", kMostVoxLayers);
        }
    }

    void read_old_material(VoxCursor& chunk) {
        constexpr std::array<const char*, 4> kKinds{"_diffuse", "_metal", "_glass", "_emit"};
        const int type = chunk.whole();
        const auto kind = static_cast<std::size_t>(chunk.whole());
        const auto number = [&] { return fmt::format("{}", std::bit_cast<float>(chunk.whole())); };
        VoxDictionary properties{{"_type", kKinds[kind < kKinds.size() ? kind : 0]}, {"_weight", number()}};
        const int present = chunk.whole();
        if ((present & 1) != 0) {
            properties["_plastic"] = number();
        }
        if ((present & 2) != 0) {
            properties["_rough"] = number();
        }
        keep_material(type, std::move(properties));
    }

    /// MagicaVoxel also writes one for 0 or 256, which no voxel has.
    void keep_material(int type, VoxDictionary properties) {
        if (type >= 1 && type <= kMostVoxelTypes) {
            scene_.materials[type] = std::move(properties);
        }
    }

    VoxScene& scene_;
    std::optional<glm::ivec3> size_;  ///< Of the model whose voxels come next.
    std::map<int, VoxNode> nodes_;
};

struct VoxChunk {
    std::string_view id;
    std::string_view content;
    std::string_view children;
};

VoxChunk take_vox_chunk(VoxCursor& cursor) {
    VoxCursor header(cursor.take(kVoxChunkHeader));
    const std::string_view id = header.take(4);
    const auto content = static_cast<std::uint32_t>(header.whole());
    const auto children = static_cast<std::uint32_t>(header.whole());
    return {id, cursor.take(content), cursor.take(children)};
}

tl::unexpected<Error> refuse_vox_chunk(const std::string& origin, std::string_view id, std::size_t byte,
                                       const Error& problem) {
    return fail(problem.code, "{}: the {}chunk at byte {}: {}", origin, id.empty() ? "" : printable(id) + " ", byte,
                problem.message);
}

}  // namespace

Result<VoxScene> decode_vox(std::string_view bytes, const std::string& origin) {
    if (!bytes.starts_with("VOX ")) {
        const bool is_pointer = bytes.starts_with("version https://git-lfs");
        return fail(ErrorCode::syntax, "{}: not a MagicaVoxel file; {}", origin,
                    is_pointer ? "it is a Git LFS pointer to one" : "those begin with \"VOX \"");
    }
    VoxCursor file(bytes.substr(4));
    VoxScene scene{.origin = origin, .palette = default_vox_palette(), .version = file.whole()};
    const VoxChunk main = take_vox_chunk(file);
    if (main.id != "MAIN") {
        file.refuse(ErrorCode::syntax, "expected MAIN");
    }
    if (const auto& problem = file.problem()) {
        return refuse_vox_chunk(origin, main.id, 8, *problem);
    }
    VoxDecoder decoder(scene);
    const std::size_t end = bytes.size() - file.left();
    for (VoxCursor rest(main.children); rest.left() > 0;) {
        const std::size_t byte = end - rest.left();
        const VoxChunk chunk = take_vox_chunk(rest);
        VoxCursor content(chunk.content);
        decoder.read(chunk.id, content);
        if (const auto& problem = rest.problem() ? rest.problem() : content.problem()) {
            return refuse_vox_chunk(origin, chunk.id, byte, *problem);
        }
    }
    return decoder.finish().map([&] { return std::move(scene); });
}

}  // namespace wildseed
