#include "client/story/text_rows.hpp"

#include "client/story/reveal.hpp"

namespace wildseed::hud {

std::vector<TextRow> break_into_rows(std::string_view text, std::size_t from, float width, std::size_t most,
                                     const LetterWidth& width_of) {
    std::vector<TextRow> rows;
    while (from < text.size() && rows.size() < most) {
        std::size_t end = from;
        std::size_t after_space = from;
        for (float pen = 0.0F; end < text.size();) {
            const std::size_t next = after_letter(text, end);
            pen += width_of(end, text.substr(end, next - end));
            if (text[end] == ' ') {
                after_space = next;
            } else if (pen > width && end > from) {
                end = after_space > from ? after_space : end;
                break;
            }
            end = next;
        }
        rows.push_back({from, end});
        from = end;
    }
    return rows;
}

std::vector<TextRow> break_into_rows(const Canvas& canvas, std::string_view text, float width, std::size_t most,
                                     const TextStyle& style) {
    return break_into_rows(text, 0, width, most, [&](std::size_t /*at*/, std::string_view letter) {
        return canvas.text_width(letter, style);
    });
}

}  // namespace wildseed::hud
