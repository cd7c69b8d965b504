#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

namespace wildseed::save {

/// The way from the top of the state down to the value in hand, for messages.
class Trail {
public:
    /// A member's name, or else an element's index.
    struct Step {
        std::string_view name;
        std::size_t index = 0;
    };

    void enter(Step step) { steps_.push_back(step); }
    void leave() { steps_.pop_back(); }

    /// As "pieces[3].position.x".
    [[nodiscard]] std::string text() const {
        std::string path;
        for (const Step& step : steps_) {
            const std::string_view joint = path.empty() ? "" : ".";
            path += step.name.empty() ? fmt::format("[{}]", step.index) : fmt::format("{}{}", joint, step.name);
        }
        return path;
    }

private:
    std::vector<Step> steps_;
};

}  // namespace wildseed::save
