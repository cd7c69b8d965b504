#pragma once

#include "client/settings/preferences.hpp"
#include "client/ui/widgets.hpp"

namespace wildseed::hud {

/// Changes take effect as they are made.
class SettingsMenu {
public:
    /// Returns true when the player leaves it.
    bool draw(Ui& ui, Preferences& preferences);

    /// While it waits for a button to bind, no button means anything else.
    [[nodiscard]] bool is_listening() const { return listening_.has_value(); }

private:
    struct Cell {
        Control control;
        std::size_t column;
        float since;
    };

    void listen(Ui& ui, Bindings& bindings);
    void draw_keys(Ui& ui, Rect body, Bindings& bindings);

    int tab_ = 0;
    int first_key_ = 0;
    std::optional<Cell> listening_;
};

}  // namespace wildseed::hud
