#include "formats/figure/reading/accessors.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

namespace wildseed::reading {
namespace {

static_assert(std::endian::native == std::endian::little);

/// Elements in a buffer view.
struct Run {
    std::span<const unsigned char> view;
    std::size_t offset = 0;
    std::size_t count = 0;
    int component = 0;
    std::size_t width = 1;
    std::size_t given_stride = 0;
    bool normalised = false;

    [[nodiscard]] std::size_t element_bytes() const { return width * tinygltf::GetComponentSizeInBytes(component); }
    [[nodiscard]] std::size_t stride() const { return given_stride == 0 ? element_bytes() : given_stride; }
};

std::string accessor_place(std::size_t index) {
    return fmt::format("accessors[{}]", index);
}

bool is_unsigned(int component) {
    return component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

Run elements_of(const GltfFile& file, const tinygltf::Accessor& accessor, int view, std::size_t offset,
                std::size_t count) {
    return {.view = file.view_bytes(view),
            .offset = offset,
            .count = count,
            .component = accessor.componentType,
            .width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(accessor.type)),
            .normalised = accessor.normalized};
}

Run dense_values(const GltfFile& file, const tinygltf::Accessor& accessor) {
    Run run = elements_of(file, accessor, accessor.bufferView, accessor.byteOffset, accessor.count);
    run.given_stride = file.model().bufferViews[accessor.bufferView].byteStride;
    return run;
}

Run sparse_values(const GltfFile& file, const tinygltf::Accessor& accessor) {
    const auto& sparse = accessor.sparse;
    return elements_of(file, accessor, sparse.values.bufferView, sparse.values.byteOffset, sparse.count);
}

Run sparse_indices(const GltfFile& file, const tinygltf::Accessor& accessor) {
    const auto& indices = accessor.sparse.indices;
    return {file.view_bytes(indices.bufferView), static_cast<std::size_t>(indices.byteOffset),
            static_cast<std::size_t>(accessor.sparse.count), indices.componentType};
}

void check_run(const Run& run, const std::string& place) {
    if (run.stride() < run.element_bytes()) {
        refuse(ErrorCode::bad_value, place, "its elements of {} bytes overlap at a stride of {}", run.element_bytes(),
               run.stride());
    }
    const std::size_t end = run.count == 0 ? 0 : run.offset + (run.count - 1) * run.stride() + run.element_bytes();
    if (end > run.view.size()) {
        refuse(ErrorCode::out_of_range, place, "it ends at byte {} of a buffer view of {}", end, run.view.size());
    }
}

template <class Stored, class Number>
std::vector<Number> decode_as(const Run& run) {
    std::vector<Number> numbers(run.count * run.width);
    const std::size_t stride = run.stride();
    for (std::size_t i = 0; i < run.count; ++i) {
        for (std::size_t k = 0; k < run.width; ++k) {
            Stored stored{};
            std::memcpy(&stored, &run.view[run.offset + i * stride + k * sizeof stored], sizeof stored);
            numbers[i * run.width + k] = static_cast<Number>(stored);  // NOLINT(bugprone-signed-char-misuse)
        }
    }
    if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Number>) {
        if (run.normalised) {
            for (Number& number : numbers) {
                number = std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F);
            }
        }
    }
    return numbers;
}

template <class Number>
std::vector<Number> decode(const Run& run) {
    switch (run.component) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return decode_as<std::int8_t, Number>(run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return decode_as<std::uint8_t, Number>(run);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return decode_as<std::int16_t, Number>(run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return decode_as<std::uint16_t, Number>(run);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return decode_as<std::uint32_t, Number>(run);
        default:
            return decode_as<float, Number>(run);
    }
}

}  // namespace

Accessors::Accessors(const GltfFile& file, Allowance& numbers) : file_(file), numbers_(numbers) {
    for (std::size_t i = 0; i < file.model().accessors.size(); ++i) {
        const tinygltf::Accessor& accessor = file.model().accessors[i];
        const std::string place = accessor_place(i);
        if (accessor.bufferView >= 0) {
            check_run(dense_values(file, accessor), place);
        }
        if (accessor.sparse.isSparse) {
            if (!is_unsigned(accessor.sparse.indices.componentType)) {
                refuse(ErrorCode::bad_value, place + ".sparse.indices", "expected unsigned whole numbers");
            }
            check_run(sparse_indices(file, accessor), place + ".sparse.indices");
            check_run(sparse_values(file, accessor), place + ".sparse.values");
        }
    }
}

int Accessors::width(int accessor) const {
    return tinygltf::GetNumComponentsInType(file_.model().accessors[accessor].type);
}

template <class Number>
std::vector<Number> Accessors::unpack(int index, int width, std::string_view place) {
    const tinygltf::Accessor& accessor = file_.model().accessors[index];
    if (this->width(index) != width) {
        refuse(ErrorCode::bad_value, place, "expected elements of {} numbers, but those of {} have {}", width,
               accessor_place(index), this->width(index));
    }
    numbers_.spend(accessor.count * width, place);
    std::vector<Number> numbers = accessor.bufferView >= 0 ? decode<Number>(dense_values(file_, accessor))
                                                           : std::vector<Number>(accessor.count * width);
    if (accessor.sparse.isSparse) {
        const auto replaced = decode<std::uint32_t>(sparse_indices(file_, accessor));
        const auto values = decode<Number>(sparse_values(file_, accessor));
        for (std::size_t i = 0; i < replaced.size(); ++i) {
            if (replaced[i] >= accessor.count) {
                refuse(ErrorCode::out_of_range, accessor_place(index) + ".sparse.indices",
                       "it replaces element {} of {}", replaced[i], accessor.count);
            }
            std::copy_n(&values[i * width], width, &numbers[std::size_t{replaced[i]} * width]);
        }
    }
    return numbers;
}

std::vector<float> Accessors::floats(int accessor, int width, std::string_view place) {
    std::vector<float> numbers = unpack<float>(accessor, width, place);
    const auto wild = std::ranges::find_if_not(numbers, [](float x) { return std::abs(x) <= kLargestNumber; });
    if (wild != numbers.end()) {
        refuse(ErrorCode::bad_value, accessor_place(accessor), "element {} holds {}; the limit is {} either way",
               (wild - numbers.begin()) / width, *wild, kLargestNumber);
    }
    return numbers;
}

std::vector<std::uint32_t> Accessors::integers(int accessor, int width, std::string_view place) {
    if (!is_unsigned(file_.model().accessors[accessor].componentType)) {
        refuse(ErrorCode::bad_value, place, "expected unsigned whole numbers in {}", accessor_place(accessor));
    }
    return unpack<std::uint32_t>(accessor, width, place);
}

std::vector<glm::vec4> Accessors::vectors(int accessor, int width, std::string_view place) {
    const std::vector<float> numbers = floats(accessor, width, place);
    std::vector<glm::vec4> all(count(accessor), glm::vec4(0.0F));
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (int k = 0; k < width; ++k) {
            all[i][k] = numbers[i * width + k];
        }
    }
    return all;
}

}  // namespace wildseed::reading
