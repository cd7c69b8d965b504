#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

namespace wildseed::editor::ui {

/// A modal window for as long as it lives. It is open in every frame that has one; at most one a frame.
class Dialog {
public:
    Dialog(const char* id, std::string_view title, float width);
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    ~Dialog();

    explicit operator bool() const { return open_; }

    /// A row of buttons at the right, and the index of the one pressed. Escape is the first, and Enter the last.
    [[nodiscard]] std::optional<int> buttons(std::initializer_list<std::string_view> captions,
                                             bool last_enabled = true) const;

    /// For a frame that has none.
    static void dismiss();

private:
    bool open_;
    bool hears_keys_;
};

}  // namespace wildseed::editor::ui
