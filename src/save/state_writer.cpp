#include <array>
#include <charconv>

#include "core/text.hpp"
#include "game/wilds/state_members.hpp"
#include "save/state_rows.hpp"

namespace wildseed::save {
namespace {

/// Writes straight to text: a tree of JSON values would take many times the time and the memory.
class JsonWriter {
public:
    template <class T>
    JsonWriter& operator()(std::string_view name, const T& value) {
        separate();
        quote(name);
        text_ += ':';
        write(value);
        return *this;
    }

    template <class T>
    void write(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            text_ += value ? "true" : "false";
        } else if constexpr (std::is_arithmetic_v<T>) {
            number(value);
        } else if constexpr (std::is_enum_v<T>) {
            quote(names_of(value)[static_cast<std::size_t>(value)]);
        } else if constexpr (std::is_same_v<T, std::string>) {
            quote(value);
        } else if constexpr (IsOptional<T>) {
            value ? write(*value) : void(text_ += "null");
        } else if constexpr (IsPair<T>) {
            text_ += '[';
            write(value.first);
            text_ += ',';
            write(value.second);
            text_ += ']';
        } else if constexpr (std::ranges::range<T>) {
            text_ += '[';
            for (const auto& element : value) {
                separate();
                write(element);
            }
            text_ += ']';
        } else {
            text_ += '{';
            members(value, *this);
            text_ += '}';
        }
    }

    std::string take() { return std::move(text_); }

private:
    void separate() { text_ += text_.back() == '[' || text_.back() == '{' ? "" : ","; }

    template <class Number>
    void number(Number value) {
        std::array<char, 32> buffer{};
        const std::string_view digits(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), value).ptr);
        if constexpr (std::is_same_v<Number, float>) {
            // It is read as a double, and a very few floats come out wrong when they are rounded twice.
            if (static_cast<float>(parse_number<double>(digits).value_or(0.0)) != value) {
                number(double{value});
                return;
            }
        }
        text_ += digits == "-0" ? "-0.0" : digits;  // As a whole number it would lose its sign.
    }

    void quote(std::string_view letters) {
        text_ += '"';
        for (const char letter : letters) {
            if (letter == '\n') {
                text_ += "\\n";
            } else if (static_cast<unsigned char>(letter) < ' ') {
                text_ += fmt::format("\\u{:04x}", int{letter});
            } else {
                text_ += letter == '"' || letter == '\\' ? "\\" : "";
                text_ += letter;
            }
        }
        text_ += '"';
    }

    std::string text_;
};

struct RowWriter {
    Rows rows;

    RowWriter& operator()(std::string_view name, const auto& value) {
        JsonWriter writer;
        writer.write(value);
        rows.emplace(name, writer.take());
        return *this;
    }
};

}  // namespace

Rows write_state(const WildsState& state) {
    RowWriter writer;
    members(state, writer);
    return std::move(writer.rows);
}

}  // namespace wildseed::save
