#include "formats/figure/reading/json_place.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/figure/reading/limits.hpp"

namespace wildseed::reading {

JsonPlace::JsonPlace(const nlohmann::json* value, std::string name)
    : value_(value != nullptr && value->is_null() ? nullptr : value), name_(std::move(name)) {}

void JsonPlace::expect(bool holds, std::string_view what) const {
    if (!holds) {
        const std::string found = value_->is_structured() ? fmt::format("an {}", value_->type_name()) : value_->dump();
        refuse(ErrorCode::bad_value, name(), "expected {}, not {}", what, short_name(found));
    }
}

JsonPlace JsonPlace::operator[](std::string_view key) const {
    std::string name = name_.empty() ? short_name(key) : name_ + "." + short_name(key);
    if (value_ == nullptr) {
        return {nullptr, std::move(name)};
    }
    expect(value_->is_object(), "an object");
    const auto found = value_->find(key);
    return {found == value_->end() ? nullptr : &*found, std::move(name)};
}

std::size_t JsonPlace::size() const {
    if (value_ == nullptr) {
        return 0;
    }
    expect(value_->is_array(), "an array");
    return value_->size();
}

JsonPlace JsonPlace::element(std::size_t index) const {
    return {index < size() ? &(*value_)[index] : nullptr, fmt::format("{}[{}]", name_, index)};
}

std::vector<JsonPlace> JsonPlace::elements() const {
    std::vector<JsonPlace> all;
    all.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) {
        all.push_back(element(i).required());
    }
    return all;
}

std::vector<std::pair<std::string, JsonPlace>> JsonPlace::members() const {
    std::vector<std::pair<std::string, JsonPlace>> all;
    if (value_ != nullptr) {
        expect(value_->is_object(), "an object");
        for (auto member = value_->begin(); member != value_->end(); ++member) {
            all.emplace_back(member.key(), (*this)[member.key()]);
        }
    }
    return all;
}

JsonPlace JsonPlace::required() const {
    if (value_ == nullptr) {
        refuse(ErrorCode::bad_value, name(), "it is missing");
    }
    return *this;
}

JsonPlace JsonPlace::unless_minus_one() const {
    return {value_ != nullptr && *value_ == -1 ? nullptr : value_, name_};
}

bool JsonPlace::is_object() const {
    return value_ != nullptr && value_->is_object();
}

bool JsonPlace::is_array() const {
    return value_ != nullptr && value_->is_array();
}

bool JsonPlace::is_text() const {
    return value_ != nullptr && value_->is_string();
}

bool JsonPlace::flag(bool fallback) const {
    if (value_ == nullptr) {
        return fallback;
    }
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

float JsonPlace::number(float fallback) const {
    if (value_ == nullptr) {
        return fallback;
    }
    expect(value_->is_number(), "a number");
    const auto exact = value_->get<double>();
    if (std::abs(exact) > kLargestNumber) {
        refuse(ErrorCode::out_of_range, name(), "{} is beyond the limit of {}", exact, kLargestNumber);
    }
    return static_cast<float>(exact);
}

std::string_view JsonPlace::text(std::string_view fallback) const {
    if (value_ == nullptr) {
        return fallback;
    }
    expect(value_->is_string(), "text");
    return value_->get_ref<const std::string&>();
}

std::int64_t JsonPlace::whole(std::int64_t least, std::int64_t most, std::int64_t fallback) const {
    if (value_ == nullptr) {
        return fallback;
    }
    expect(value_->is_number_integer(), "a whole number");
    const auto given = value_->get<double>();
    if (given < static_cast<double>(least) || given > static_cast<double>(most)) {
        refuse(ErrorCode::out_of_range, name(), "it is {}, expected {} to {}", value_->dump(), least, most);
    }
    return value_->get<std::int64_t>();
}

int JsonPlace::index(std::size_t count, std::string_view what) const {
    if (value_ == nullptr) {
        refuse(ErrorCode::bad_value, name(), "it is missing");
    }
    expect(value_->is_number_integer(), "a whole number");
    const auto given = value_->get<double>();
    if (given < 0.0 || given >= static_cast<double>(count)) {
        refuse(ErrorCode::out_of_range, name(), "it is {}, but the number of {} is {}", value_->dump(), what, count);
    }
    return value_->get<int>();
}

std::size_t JsonPlace::choice(std::span<const std::string_view> names, std::size_t fallback) const {
    if (value_ == nullptr) {
        return fallback;
    }
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
    }
    return found - names.begin();
}

void JsonPlace::read_numbers(std::span<float> numbers) const {
    if (value_ == nullptr) {
        return;
    }
    if (size() != numbers.size()) {
        refuse(ErrorCode::bad_value, name(), "expected {} numbers, not {}", numbers.size(), size());
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = element(i).required().number(0.0F);
    }
}

std::string short_name(std::string_view name) {
    std::size_t length = std::min(name.size(), kLongestName);
    while (length > 0 && length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return std::string(name.substr(0, length));
}

}  // namespace wildseed::reading
