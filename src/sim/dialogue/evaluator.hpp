#pragma once

#include "sim/dialogue/program.hpp"

namespace wildseed::yarn {

/// Works out the expressions and the lines of a program that has been checked.
struct Evaluator {
    const Program& program;
    Memory& memory;
    const Host& host;
    int& work;  ///< Counted up, to `kMostSilence`.

    void spend(int amount) const;

    [[nodiscard]] Value value(const Expression& expression) const;
    [[nodiscard]] bool holds(const Expression& expression) const { return value(expression).number != 0.0; }
    [[nodiscard]] std::string text(const Pattern& pattern) const;
    [[nodiscard]] Line line(const Wording& wording) const;
};

}  // namespace wildseed::yarn
