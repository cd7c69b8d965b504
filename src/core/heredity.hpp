#pragma once

#include <initializer_list>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {

/// What a visitor of fields also is, if it cares which of them are bred.
class Heredity {
public:
    virtual ~Heredity() = default;
    virtual void fix(std::string_view key) = 0;
};

/// Says of fields just declared that they are settings rather than traits: a child has a parent's value unchanged.
inline void keep_fixed(Fields& fields, std::initializer_list<std::string_view> keys) {
    if (auto* heredity = dynamic_cast<Heredity*>(&fields)) {
        for (const std::string_view key : keys) {
            heredity->fix(key);
        }
    }
}

}  // namespace wildseed
