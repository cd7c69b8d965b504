#include <algorithm>
#include <utility>

#include "sim/dialogue/scanner.hpp"

// The text of a line or an option, with its blanks and its markup.
namespace wildseed::yarn {
namespace {

constexpr std::string_view kEscapable = "\\<>{}#/[]:-=\"";

char escaped_byte(Scanner& in) {
    if (in.rest().empty() || kEscapable.find(in.rest()[0]) == std::string_view::npos) {
        in.expected(fmt::format(R"(one of {} after \ (write \\ for a backslash))", kEscapable));
    }
    return in.take_byte();
}

/// One letter or one blank.
void read_into(Pattern& pattern, Scanner& in) {
    if (in.take("{")) {
        pattern.push_back(in.blank());
    } else {
        append(pattern, in.take("\\") ? escaped_byte(in) : in.take_byte());
    }
}

Pattern read_property(Scanner& in) {
    Pattern value;
    if (in.skip().take("\"")) {
        while (!in.take("\"")) {
            if (in.rest().empty()) {
                in.expected("a closing \"");
            }
            read_into(value, in);
        }
        return value;
    }
    while (!in.rest().empty() && !in.sees(" ") && !in.sees("\t") && !in.sees("]") && !in.sees("/")) {
        read_into(value, in);
    }
    if (value.empty()) {
        in.expected("a property's value");
    }
    return value;
}

class WordingReader {
public:
    explicit WordingReader(Scanner& in) : in_(in) {}

    std::vector<Piece> read() {
        while (!in_.done() && !in_.sees("#") && !in_.sees("<<")) {
            if (in_.sees("[") && (!plain_ || in_.sees("[/nomarkup]") || in_.sees("[/]"))) {
                in_.take_byte();
                in_.skip().take("/") ? read_close() : read_open();
            } else if (at_speakers_colon()) {
                in_.take_byte();
                named_ = true;
                pieces_.push_back({.kind = Piece::Kind::colon});
            } else {
                read_text();
            }
        }
        if (plain_ || !open_.empty()) {
            object(ErrorCode::syntax, R"([{0}] is never closed; write [/{0}] after it, or \[ for a bracket)",
                   plain_ ? "nomarkup" : open_.back().first);
        }
        return std::move(pieces_);
    }

private:
    /// Not that of 10:30.
    [[nodiscard]] bool at_speakers_colon() const {
        const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
        return !named_ && !plain_ && in_.sees(":") && !pieces_.empty() &&
               (in_.rest().size() < 2 || !is_digit(in_.rest()[1]) || !is_digit(last_));
    }

    void read_text() {
        if (pieces_.empty() || pieces_.back().kind != Piece::Kind::text) {
            pieces_.emplace_back();
        }
        last_ = in_.rest()[0];
        read_into(pieces_.back().text, in_);
    }

    void close(std::size_t index) {
        pieces_.push_back({.kind = Piece::Kind::close, .mark = open_[index].second});
        open_.erase(open_.begin() + static_cast<std::ptrdiff_t>(index));
    }

    void read_close() {
        const std::string name = in_.skip().take_name();
        in_.expect("]");
        if (std::exchange(plain_, false) && !name.empty()) {
            return;
        }
        for (std::size_t index = open_.size(); index-- > 0;) {
            if (name.empty() || open_[index].first == name) {
                close(index);
                if (!name.empty()) {
                    return;
                }
            }
        }
        if (!name.empty()) {
            object(ErrorCode::syntax, "[/{0}] closes nothing: there is no [{0}] before it", name);
        }
    }

    Piece read_tag() {
        Piece tag{.kind = Piece::Kind::open, .name = in_.take_name()};
        if (tag.name.empty()) {
            in_.expected(R"(the name of some markup after [ (write \[ for a bracket))");
        }
        if (in_.skip().take("=")) {
            tag.properties[tag.name] = read_property(in_);
        }
        while (!in_.skip().sees("]") && !in_.sees("/")) {
            const std::string key = in_.take_name();
            if (key.empty() || !in_.skip().take("=")) {
                in_.expected(fmt::format(R"(name=value or ] in [{} (write \[ for a bracket))", tag.name));
            }
            tag.properties[key] = read_property(in_);
        }
        tag.kind = in_.take("/") ? Piece::Kind::point : Piece::Kind::open;
        in_.expect("]");
        return tag;
    }

    void read_open() {
        Piece tag = read_tag();
        const bool closed = tag.kind == Piece::Kind::point;
        if (tag.name == "nomarkup") {
            plain_ = !closed;
            return;
        }
        if (tag.name == "select" || tag.name == "plural" || tag.name == "ordinal") {
            if (!closed || !tag.properties.contains("value")) {
                object(ErrorCode::syntax, R"(expected [{} value={{...}} other="..."/])", tag.name);
            }
            tag.kind = Piece::Kind::choice;
            last_ = ']';
        } else if (closed) {
            ++marks_;
            trim_after(tag);
        } else {
            open_.emplace_back(tag.name, marks_++);
        }
        pieces_.push_back(std::move(tag));
    }

    /// So that a mark between two words leaves one space.
    void trim_after(Piece& tag) {
        const auto asked = tag.properties.extract("trimwhitespace");
        const bool kept = asked && asked.mapped().size() == 1 && asked.mapped()[0].value.text == "false";
        if (!kept && (last_ == ' ' || last_ == '\t') && !in_.take(" ")) {
            in_.take("\t");
        }
    }

    Scanner& in_;
    std::vector<Piece> pieces_;
    std::vector<std::pair<std::string, std::size_t>> open_;  ///< Names, and which marks they are.
    std::size_t marks_ = 0;
    char last_ = ' ';
    bool named_ = false;
    bool plain_ = false;
};

}  // namespace

std::vector<std::string> read_hashtags(Scanner& scanner) {
    std::vector<std::string> tags;
    while (scanner.skip().take("#")) {
        std::string tag;
        while (!scanner.done() && !scanner.sees(" ") && !scanner.sees("\t") && !scanner.sees("#")) {
            tag += scanner.take_byte();
        }
        if (tag.empty()) {
            scanner.expected(R"(a hashtag after # (write \# for the sign))");
        }
        if (tag.starts_with("shadow:")) {
            refuse_version_3("a shadow line");
        }
        tags.push_back(std::move(tag));
    }
    if (!scanner.done()) {
        scanner.expected(tags.empty() ? "the end of the line" : R"(another hashtag (write \# for the sign))");
    }
    return tags;
}

Wording read_wording(Scanner& scanner) {
    Wording wording{.pieces = WordingReader(scanner).read()};
    if (wording.pieces.empty()) {
        scanner.expected("some text");
    }
    if (scanner.take("<<")) {
        if (scanner.skip().take_word("once")) {
            refuse_version_3("<<once>>");
        }
        if (!scanner.take_word("if")) {
            object(ErrorCode::syntax, "only <<if>> may follow text; give a command a line of its own");
        }
        wording.condition = scanner.expression();
        scanner.expect(">>");
    }
    wording.tags = read_hashtags(scanner);
    return wording;
}

}  // namespace wildseed::yarn
