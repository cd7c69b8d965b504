#pragma once

#include <string_view>

#include "sim/dialogue/program.hpp"

namespace wildseed::yarn {

/// Reads along one line of a script.
class Scanner {
public:
    explicit Scanner(std::string_view line) : rest_(line) {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool sees(std::string_view text) const { return rest_.starts_with(text); }

    /// At the end, or at a comment.
    [[nodiscard]] bool done() const { return rest_.empty() || sees("//"); }

    /// Passes over spaces, and returns itself.
    Scanner& skip();

    /// There must be one.
    char take_byte();
    bool take(std::string_view text);

    /// Not if it is only the start of a longer name.
    bool take_word(std::string_view word);

    /// Letters of any alphabet, digits and underscores. It may be empty.
    std::string take_name();

    /// After any spaces.
    void expect(std::string_view text);
    [[noreturn]] void expected(std::string_view what) const;

    std::string variable();
    Expression expression();

    /// After its opening brace.
    Expression blank();

private:
    Expression binary(int rank);
    Expression unary();
    Expression primary();
    Expression number();
    Expression quoted();
    Expression call(std::string name);

    std::string_view rest_;
    int depth_ = 0;
};

/// Adds to a pattern's last string, or begins one.
void append(Pattern& pattern, char byte);

/// The rest of the line: text and markup, then any <<if>> and hashtags.
Wording read_wording(Scanner& scanner);

/// Up to the end of the line or a comment.
std::vector<std::string> read_hashtags(Scanner& scanner);

[[noreturn]] void refuse_version_3(std::string_view what);

}  // namespace wildseed::yarn
