#include "formats/figure/reading/gltf_file.hpp"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "formats/figure/reading/gltf_rules.hpp"
#include "formats/figure/reading/limits.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

constexpr spelling::Names<4> kDialectExtensions{"", "VRM", "VRMC_vrm", "VRMC_vrm_animation"};

struct Chunks {
    std::string_view json;
    std::string_view binary;
};

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

/// Removes the next chunk from `rest`.
std::string_view take_chunk(std::string_view& rest, std::uint32_t type, std::string_view place) {
    if (rest.size() < spelling::kChunkHeaderBytes || word_at(rest, 4) != type) {
        refuse(ErrorCode::syntax, place, "it is missing");
    }
    const std::size_t length = word_at(rest, 0);
    rest.remove_prefix(spelling::kChunkHeaderBytes);
    if (length > rest.size()) {
        refuse(ErrorCode::syntax, place, "it claims {} bytes, but {} are left", length, rest.size());
    }
    const std::string_view chunk = rest.substr(0, length);
    rest.remove_prefix(length);
    return chunk;
}

Chunks split_glb(std::string_view bytes) {
    if (bytes.size() < spelling::kGlbHeaderBytes) {
        refuse(ErrorCode::syntax, "GLB header", "the file is cut short");
    }
    if (word_at(bytes, 4) != spelling::kGlbVersion) {
        refuse(ErrorCode::unsupported, "GLB header", "version {} is not read, only 2", word_at(bytes, 4));
    }
    const std::size_t length = word_at(bytes, 8);
    if (length > bytes.size() || length < spelling::kGlbHeaderBytes) {
        refuse(ErrorCode::syntax, "GLB header", "it claims {} bytes, but the file has {}", length, bytes.size());
    }
    std::string_view rest = bytes.substr(spelling::kGlbHeaderBytes, length - spelling::kGlbHeaderBytes);
    Chunks chunks{take_chunk(rest, spelling::kJsonChunk, "JSON chunk")};
    // Chunks of other types belong to extensions, and are passed over.
    if (!rest.empty() && (rest.size() < spelling::kChunkHeaderBytes || word_at(rest, 4) == spelling::kBinaryChunk)) {
        chunks.binary = take_chunk(rest, spelling::kBinaryChunk, "binary chunk");
    }
    return chunks;
}

/// Before parsing, since tinygltf recurses into nested values, and each value takes far more memory than text.
void check_json_size(std::string_view text) {
    Allowance values("values", kMostJsonValues);
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (quoted) {
            i += letter == '\\' ? 1 : 0;
            quoted = letter != '"';
        } else if (letter == '"') {
            quoted = true;
        } else if (letter == ',') {
            values.spend(1, "JSON");
        } else if (letter == '}' || letter == ']') {
            --depth;
        } else if (letter == '{' || letter == '[') {
            values.spend(1, "JSON");
            if (++depth > kDeepestJson) {
                refuse(ErrorCode::too_large, "JSON", "nested deeper than the limit of {}", kDeepestJson);
            }
        }
    }
}

/// glTF lets an integer be written as 3.0 or 3e0, which tinygltf would take for a missing one.
void make_whole_numbers_integers(nlohmann::json& value) {
    if (value.is_structured()) {
        std::for_each(value.begin(), value.end(), make_whole_numbers_integers);  // NOLINT(modernize-use-ranges)
    } else if (value.is_number_float()) {
        if (const auto number = value.get<double>();
            std::abs(number) <= kLargestNumber && number == std::floor(number)) {
            value = static_cast<std::int64_t>(number);
        }
    }
}

nlohmann::json parse_json(std::string_view text) {
    check_json_size(text);
    try {
        nlohmann::json json = nlohmann::json::parse(text);
        make_whole_numbers_integers(json);
        return json;
    } catch (const nlohmann::json::exception& error) {
        // Less the library's error number, and its echo of the input, which may be long or binary.
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);
        refuse(ErrorCode::syntax, "JSON", "{}", short_name(cause.substr(0, cause.find("; last read"))));
    }
}

void check_embedded_buffers(const JsonPlace& root, std::string_view binary) {
    const std::vector<JsonPlace> buffers = root["buffers"].elements();
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        const auto length = static_cast<std::size_t>(buffers[i]["byteLength"].whole(1, kMostFileBytes));
        if (buffers[i]["uri"]) {
            continue;
        }
        if (i > 0 || binary.empty()) {
            refuse(ErrorCode::bad_value, buffers[i].name(), "it has no uri, and no binary chunk of its own");
        }
        if (length > binary.size()) {
            refuse(ErrorCode::out_of_range, buffers[i].name(), "it needs {} bytes, but the binary chunk has {}", length,
                   binary.size());
        }
    }
}

/// Left to itself, tinygltf would look in the working folder too, and read "+" in a name as a space. It asks for the
/// files in the order that they have here.
tinygltf::FsCallbacks serving(std::deque<std::string>& files) {
    const auto exists = [](const std::string&, void* left) {
        return !static_cast<std::deque<std::string>*>(left)->empty();
    };
    const auto unchanged = [](const std::string& path, void*) { return path; };
    const auto take_next = [](std::vector<unsigned char>* bytes, std::string*, const std::string&, void* left) {
        auto& queue = *static_cast<std::deque<std::string>*>(left);
        bytes->assign(queue.front().begin(), queue.front().end());
        queue.pop_front();
        return true;
    };
    return {exists, unchanged, take_next, nullptr, &files};
}

bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

tinygltf::Model load_model(const std::string& json, std::deque<std::string> files) {
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(serving(files));
    loader.SetImageLoader(keep_encoded, nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    bool loaded = false;
    try {
        loaded =
            loader.LoadASCIIFromString(&model, &error, &warning, json.data(), static_cast<unsigned>(json.size()), "");
    } catch (const std::logic_error& thrown) {
        error = thrown.what();
    }
    if (!loaded) {
        std::ranges::replace(error, '\n', ' ');
        if (error.starts_with("Failed to decode 'uri' :")) {
            refuse(ErrorCode::bad_value, fmt::format("buffers[{}].uri", model.buffers.size()),
                   "it is not base64 of byteLength bytes");
        }
        refuse(ErrorCode::syntax, "glTF", "{}", short_name(trim(error)));
    }
    return model;
}

}  // namespace

GltfFile::GltfFile(std::string_view bytes, const std::filesystem::path& path) : name_(path.stem().string()) {
    if (bytes.empty()) {
        refuse(ErrorCode::syntax, "byte 0", "the file is empty");
    }
    const bool binary = bytes.size() >= 4 && word_at(bytes, 0) == spelling::kGlbMagic;
    if (!binary && lower_case(path.extension().string()) != ".gltf" && !trim(bytes).starts_with('{')) {
        refuse(ErrorCode::syntax, "GLB header", "the file does not start with \"glTF\"");
    }
    const Chunks chunks = binary ? split_glb(bytes) : Chunks{bytes};
    json_ = std::make_unique<nlohmann::json>(parse_json(chunks.json));
    check_gltf_rules(root());
    check_embedded_buffers(root(), chunks.binary);
    std::deque<std::string> files = read_linked_files(root(), path.parent_path());
    // tinygltf is given only what has been checked, so the binary chunk is served as one more linked file.
    if (const JsonPlace first = root()["buffers"].element(0); first && !first["uri"]) {
        files.emplace_front(chunks.binary.substr(0, first["byteLength"].whole(1, kMostFileBytes)));
        (*json_)["buffers"][0]["uri"] = "chunk";
    }
    model_ = load_model(json_->dump(), std::move(files));
}

GltfFile::~GltfFile() = default;

Dialect GltfFile::dialect() const {
    for (const Dialect dialect : {Dialect::vrm1, Dialect::vrm0, Dialect::vrm_animation}) {
        if (root()["extensions"][spelling::of(dialect, kDialectExtensions)]) {
            return dialect;
        }
    }
    return Dialect::gltf;
}

JsonPlace GltfFile::vrm_extension() const {
    return root()["extensions"][spelling::of(dialect(), kDialectExtensions)];
}

std::span<const unsigned char> GltfFile::view_bytes(int view) const {
    const tinygltf::BufferView& window = model_.bufferViews[view];
    return std::span{model_.buffers[window.buffer].data}.subspan(window.byteOffset, window.byteLength);
}

std::span<const unsigned char> GltfFile::encoded_image(int image) const {
    const tinygltf::Image& source = model_.images[image];
    return source.bufferView >= 0 ? view_bytes(source.bufferView) : std::span{source.image};
}

}  // namespace wildseed::reading
