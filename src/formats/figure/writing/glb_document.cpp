#include "formats/figure/writing/glb_document.hpp"

#include <algorithm>
#include <limits>

#include "formats/figure/spellings.hpp"

namespace wildseed::writing {
namespace {

constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kArrayBuffer = 34962;
constexpr int kElementArrayBuffer = 34963;

std::size_t whole_words(std::size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

Json accessor_of(int component, int width, std::size_t count) {
    std::string type = width == 16 ? "MAT4" : fmt::format("VEC{}", width);
    return {{"componentType", component}, {"type", width == 1 ? "SCALAR" : type}, {"count", count}};
}

/// glTF needs them for positions and times.
void add_bounds(Json& accessor, std::span<const float> floats, int width) {
    std::vector<float> low(floats.begin(), floats.begin() + width);
    std::vector<float> high = low;
    for (std::size_t i = 0; i < floats.size(); ++i) {
        low[i % width] = std::min(low[i % width], floats[i]);
        high[i % width] = std::max(high[i % width], floats[i]);
    }
    accessor["min"] = low;
    accessor["max"] = high;
}

/// JSON cannot hold the others, and the library would write them as null.
bool all_finite(const Json& json, std::string& where) {
    for (std::vector<std::pair<std::string, const Json*>> waiting{{"", &json}}; !waiting.empty();) {
        const auto [path, value] = std::move(waiting.back());
        waiting.pop_back();
        if (value->is_number_float() && !std::isfinite(value->get<double>())) {
            where = path;
            return false;
        }
        if (value->is_structured()) {
            for (const auto& member : value->items()) {
                waiting.emplace_back(path + "/" + member.key(), &member.value());
            }
        }
    }
    return true;
}

void append_word(std::vector<std::byte>& bytes, std::size_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<std::byte>(word >> shift));
    }
}

void append_chunk(std::vector<std::byte>& bytes, std::uint32_t type, std::span<const std::byte> content) {
    append_word(bytes, content.size());
    append_word(bytes, type);
    bytes.insert(bytes.end(), content.begin(), content.end());
}

}  // namespace

GlbDocument::GlbDocument(std::string name) : name_(std::move(name)) {
    json_["asset"] = {{"version", "2.0"}, {"generator", "Wildseed"}};
    json_["scene"] = add("scenes", {{"name", name_}});
}

int GlbDocument::add(const char* list, Json element) {
    json_[list].push_back(std::move(element));
    return static_cast<int>(json_[list].size()) - 1;
}

Json& GlbDocument::extend(Json& owner, const char* extension) {
    extensions_.insert(extension);
    return owner["extensions"][extension] = Json::object();
}

int GlbDocument::add_view(std::span<const std::byte> bytes, Use use) {
    Json view{{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}};
    if (use != Use::other) {
        view["target"] = use == Use::vertices ? kArrayBuffer : kElementArrayBuffer;
    }
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    buffer_.resize(whole_words(buffer_.size()));
    return add("bufferViews", std::move(view));
}

int GlbDocument::add_floats(std::span<const float> floats, int width, Use use) {
    Json accessor = accessor_of(kFloat, width, floats.size() / width);
    accessor["bufferView"] = add_view(std::as_bytes(floats), use);
    if (width == 1 || (width == 3 && use == Use::vertices)) {
        add_bounds(accessor, floats, width);
    }
    return add("accessors", std::move(accessor));
}

int GlbDocument::add_indices(std::span<const std::uint32_t> indices) {
    const bool fit_short = std::ranges::max(indices) < std::numeric_limits<std::uint16_t>::max();
    Json accessor = accessor_of(fit_short ? kUnsignedShort : kUnsignedInt, 1, indices.size());
    const std::vector<std::uint16_t> shorts(indices.begin(), fit_short ? indices.end() : indices.begin());
    accessor["bufferView"] =
        add_view(fit_short ? std::as_bytes(std::span{shorts}) : std::as_bytes(indices), Use::indices);
    return add("accessors", std::move(accessor));
}

int GlbDocument::add_joints(std::span<const std::uint16_t> four_each) {
    Json accessor = accessor_of(kUnsignedShort, 4, four_each.size() / 4);
    accessor["bufferView"] = add_view(std::as_bytes(four_each), Use::vertices);
    return add("accessors", std::move(accessor));
}

Result<std::vector<std::byte>> GlbDocument::finish() {
    add("buffers", {{"byteLength", buffer_.size()}});
    if (!extensions_.empty()) {
        json_["extensionsUsed"] = extensions_;
    }
    if (std::string where; !all_finite(json_, where)) {
        return fail(ErrorCode::bad_value, "{}: {} is not finite", name_, where);
    }
    std::string text = json_.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.resize(whole_words(text.size()), ' ');
    const std::size_t size = spelling::kGlbHeaderBytes + 2 * spelling::kChunkHeaderBytes + text.size() + buffer_.size();
    if (size > std::numeric_limits<std::uint32_t>::max()) {
        return fail(ErrorCode::too_large, "{}: more than the 4 GiB that a .glb holds", name_);
    }
    std::vector<std::byte> bytes;
    bytes.reserve(size);
    append_word(bytes, spelling::kGlbMagic);
    append_word(bytes, spelling::kGlbVersion);
    append_word(bytes, size);
    append_chunk(bytes, spelling::kJsonChunk, std::as_bytes(std::span{text}));
    append_chunk(bytes, spelling::kBinaryChunk, buffer_);
    return bytes;
}

}  // namespace wildseed::writing
