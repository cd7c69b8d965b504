#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/figure/reading/refusal.hpp"

namespace wildseed::reading {

/// A place in a JSON document, which may be vacant. Reading a vacant place gives the fallback; a value of the wrong
/// type is refused, under a name such as `nodes[3].scale`.
class JsonPlace {
public:
    JsonPlace(const nlohmann::json* value, std::string name);

    explicit operator bool() const { return value_ != nullptr; }
    [[nodiscard]] std::string_view name() const { return name_.empty() ? std::string_view("JSON") : name_; }

    JsonPlace operator[](std::string_view key) const;
    [[nodiscard]] JsonPlace element(std::size_t index) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<JsonPlace> elements() const;
    [[nodiscard]] std::vector<std::pair<std::string, JsonPlace>> members() const;

    /// Refuses a vacant place.
    [[nodiscard]] JsonPlace required() const;

    /// Vacant where this holds -1, which is how VRM 0.x says "none".
    [[nodiscard]] JsonPlace unless_minus_one() const;

    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_array() const;
    [[nodiscard]] bool is_text() const;

    // A caller may want only the check.
    // NOLINTBEGIN(modernize-use-nodiscard)
    bool flag(bool fallback = false) const;
    float number(float fallback) const;
    std::string_view text(std::string_view fallback = {}) const;
    std::int64_t whole(std::int64_t least, std::int64_t most, std::int64_t fallback = 0) const;

    /// Of one of `count` things called `what`. It may not be vacant.
    int index(std::size_t count, std::string_view what) const;

    /// Where the text is among `names`.
    std::size_t choice(std::span<const std::string_view> names, std::size_t fallback = 0) const;

    template <int Size>
    glm::vec<Size, float> vector(glm::vec<Size, float> fallback) const {
        read_numbers({&fallback.x, Size});
        return fallback;
    }
    // NOLINTEND(modernize-use-nodiscard)

    /// Leaves `numbers` alone if it is vacant.
    void read_numbers(std::span<float> numbers) const;

private:
    void expect(bool holds, std::string_view what) const;

    const nlohmann::json* value_;
    std::string name_;
};

/// At most `kLongestName` bytes, cut between characters.
std::string short_name(std::string_view name);

}  // namespace wildseed::reading
