#include "core/seed.hpp"

#include "core/text.hpp"

namespace wildseed {

Seed Seed::parse(std::string_view text) {
    text = trim(text);
    if (const auto number = parse_number<std::uint64_t>(text)) {
        return {*number};
    }
    if (const auto negative = parse_number<std::int64_t>(text)) {
        return {static_cast<std::uint64_t>(*negative)};
    }
    return {Hasher{}.add_text(text).value()};
}

}  // namespace wildseed
