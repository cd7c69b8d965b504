#pragma once

#include <cstddef>
#include <functional>
#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/colour.hpp"

namespace wildseed {

template <class T>
struct Limits {
    T min;
    T max;
};

/// A profile names each of its fields once, in `void declare(Fields&)`; its member initialisers are the defaults.
/// Reading, checking, `--set` and listing are all visitors of that one declaration. Fields are visited in order, so
/// a later field may depend on the value of an earlier one.
class Fields {
public:
    using Text = std::string_view;
    using Declare = std::function<void(Fields&)>;

    /// A list, with its element type erased.
    struct List {
        std::size_t size;
        std::size_t max_size;
        std::function<void(std::size_t)> reset;  ///< To so many default elements.
        std::function<void(std::size_t, Fields&)> declare;
    };

    virtual ~Fields() = default;

    virtual void number(Text key, float& value, Limits<float> limits, Text help) = 0;
    virtual void number(Text key, double& value, Limits<double> limits, Text help) = 0;
    virtual void integer(Text key, int& value, Limits<int> limits, Text help) = 0;
    virtual void flag(Text key, bool& value, Text help) = 0;
    virtual void text(Text key, std::string& value, Text help) = 0;
    virtual void colour(Text key, Colour& value, Text help) = 0;
    virtual void points(Text key, std::vector<glm::vec2>& value, Limits<int> count, Limits<float> limits,
                        Text help) = 0;
    virtual void choice_index(Text key, int& index, std::span<const Text> names, Text help) = 0;
    virtual void group(Text key, Text help, const Declare& declare) = 0;
    virtual void erased_list(Text key, const List& list, Text help) = 0;

    /// States a rule that spans fields. A reader reports a broken one at the line of `key`.
    virtual void require(bool /*holds*/, Text /*key*/, Text /*problem*/) {}

    /// `names` lists the enumerators in order.
    template <class Enum>
    void choice(Text key, Enum& value, std::span<const Text> names, Text help) {
        int index = static_cast<int>(value);
        choice_index(key, index, names, help);
        value = static_cast<Enum>(index);
    }

    /// A table: `[key]`.
    template <class Part>
    void part(Text key, Part& value, Text help) {
        group(key, help, [&](Fields& inner) { value.declare(inner); });
    }

    /// An array of tables: `[[key]]`. `--set` finds an element by its `name` field or its index: `key.hills.gain=0.4`.
    template <class Element>
    void list(Text key, std::vector<Element>& values, std::size_t max_size, Text help) {
        erased_list(key,
                    {values.size(), max_size, [&](std::size_t size) { values.assign(size, Element{}); },
                     [&](std::size_t index, Fields& inner) { values[index].declare(inner); }},
                    help);
    }
};

}  // namespace wildseed
