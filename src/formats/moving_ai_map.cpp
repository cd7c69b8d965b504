#include "formats/moving_ai_map.hpp"

#include <algorithm>
#include <optional>

#include "core/files.hpp"
#include "core/text.hpp"
#include "formats/printable.hpp"

namespace wildseed {
namespace {

constexpr std::string_view kMapCells = ".GS@OTW";
constexpr std::string_view kLandCells = ".GS";

/// The lines that are not blank, trimmed.
class MapLines {
public:
    MapLines(std::string_view text, const std::string& origin) : rest_(text), origin_(origin) {}

    std::optional<std::string_view> next() {
        while (!rest_.empty()) {
            const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
            const std::string_view line = trim(rest_.substr(0, end));
            rest_.remove_prefix(rest_.substr(end).starts_with("\r\n") ? end + 2 : std::min(end + 1, rest_.size()));
            ++number_;
            if (!line.empty()) {
                return line;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::string place() const { return fmt::format("{}:{}", origin_, std::max(number_, 1)); }

private:
    std::string_view rest_;
    const std::string& origin_;
    int number_ = 0;
};

Result<glm::ivec2> read_map_header(MapLines& lines) {
    glm::ivec2 size(0);
    for (std::optional<std::string_view> line = lines.next(); line; line = lines.next()) {
        const std::size_t gap = std::min(line->find_first_of(" \t"), line->size());
        const std::string key = lower_case(line->substr(0, gap));
        const std::string_view value = trim(line->substr(gap));
        if (key == "map" && value.empty()) {
            if (size.x == 0 || size.y == 0) {
                return fail(ErrorCode::syntax, "{}: the map begins before its {} is given", lines.place(),
                            size.y == 0 ? "height" : "width");
            }
            return size;
        }
        if (key == "width" || key == "height") {
            const int side = parse_number<int>(value).value_or(0);
            if (side < 1 || side > kMostMapSide) {
                return fail(ErrorCode::out_of_range, "{}: {} is \"{}\", expected 1 to {}", lines.place(), key,
                            printable(value), kMostMapSide);
            }
            size[key == "width" ? 0 : 1] = side;
        } else if (key == "version") {
            return fail(ErrorCode::unsupported, "{}: this is a list of scenarios; give the .map that it names",
                        lines.place());
        } else if (key != "type") {
            return fail(ErrorCode::syntax, "{}: found \"{}\", expected type, height, width or map", lines.place(),
                        printable(*line));
        } else if (lower_case(value) != "octile") {
            return fail(ErrorCode::unsupported, "{}: type is \"{}\", expected octile", lines.place(), printable(value));
        }
    }
    return fail(ErrorCode::syntax, "{}: the file ends before the line \"map\"", lines.place());
}

}  // namespace

std::vector<std::uint8_t> MovingAiMap::costs_from(glm::ivec2 from) const {
    const std::string_view open = at(from) == 'W' ? "W" : kLandCells;
    std::vector<std::uint8_t> costs(cells.size());
    std::ranges::transform(cells, costs.begin(), [&](char cell) { return std::ranges::count(open, cell); });
    return costs;
}

Result<MovingAiMap> decode_moving_ai_map(std::string_view text, const std::string& origin) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        return fail(ErrorCode::unsupported, "{}: the file is UTF-16; save it as UTF-8", origin);
    }
    MapLines lines(text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text, origin);
    const Result<glm::ivec2> size = read_map_header(lines);
    if (!size) {
        return fail(size);
    }
    MovingAiMap map{*size};
    for (int y = 0; y < size->y; ++y) {
        const std::optional<std::string_view> row = lines.next();
        if (!row) {
            return fail(ErrorCode::syntax, "{}: the map ends after {} of its {} rows", lines.place(), y, size->y);
        }
        if (const std::size_t x = row->find_first_not_of(kMapCells); x != std::string_view::npos) {
            return fail(ErrorCode::bad_value, "{}: cell {},{} is \"{}\", expected one of {}", lines.place(), x, y,
                        printable(row->substr(x, 1)), kMapCells);
        }
        if (std::ssize(*row) != size->x) {
            return fail(ErrorCode::syntax, "{}: the row has {} cells, expected the width of {}", lines.place(),
                        row->size(), size->x);
        }
        map.cells += *row;
    }
    if (lines.next()) {
        return fail(ErrorCode::syntax, "{}: more rows than the height of {}", lines.place(), size->y);
    }
    return map;
}

Result<MovingAiMap> read_moving_ai_map(const std::filesystem::path& file) {
    return read_file(file, kMostMapBytes).and_then([&](const std::string& text) {
        return decode_moving_ai_map(text, file.string());
    });
}

}  // namespace wildseed
