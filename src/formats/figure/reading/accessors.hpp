#pragma once

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <vector>

#include "formats/figure/reading/gltf_file.hpp"
#include "formats/figure/reading/limits.hpp"

namespace wildseed::reading {

/// Unpacks accessors, whether strided, sparse or quantised. `place` names the user of one that is of the wrong shape.
class Accessors {
public:
    /// Refuses any accessor that reaches outside its buffer view.
    Accessors(const GltfFile& file, Allowance& numbers);

    /// `width` numbers for each element, all of them finite.
    std::vector<float> floats(int accessor, int width, std::string_view place);
    std::vector<std::uint32_t> integers(int accessor, int width, std::string_view place);

    /// Components past `width` are zero.
    std::vector<glm::vec4> vectors(int accessor, int width, std::string_view place);

    [[nodiscard]] std::size_t count(int accessor) const { return file_.model().accessors[accessor].count; }
    [[nodiscard]] int width(int accessor) const;

private:
    template <class Number>
    std::vector<Number> unpack(int index, int width, std::string_view place);

    const GltfFile& file_;
    Allowance& numbers_;
};

}  // namespace wildseed::reading
