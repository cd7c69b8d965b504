#include <nlohmann/json.hpp>

#include "game/wilds/state_members.hpp"
#include "save/faults.hpp"
#include "save/state_rows.hpp"
#include "save/trail.hpp"

namespace wildseed::save {
namespace {

using Json = nlohmann::json;

/// Keeps the first fault, and reads nothing after it.
class JsonReader {
public:
    /// Takes the members that it reads out of `object`, so that what remains is unknown.
    struct Members {
        JsonReader& reader;
        Json::object_t& object;

        Members& operator()(std::string_view name, auto& value) {
            if (const auto found = object.find(name); found != object.end()) {
                reader.read_at({name}, found->second, value);
                object.erase(found);
            }
            return *this;
        }
    };

    template <class T>
    void read(Json& json, T& value) {
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
            read_plain(json, value);
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(read_choice(json, names_of(value)));
        } else if constexpr (IsOptional<T>) {
            json.is_null() ? value.reset() : read(json, value.emplace());
        } else if constexpr (IsPair<T>) {
            if (expect(json.is_array() && json.size() == 2, "a key and a value")) {
                read(json[0], value.first);
                read(json[1], value.second);
            }
        } else if constexpr (std::ranges::range<T>) {
            read_list(json, value);
        } else if (expect(json.is_object(), "an object")) {
            Members visitor{*this, json.get_ref<Json::object_t&>()};
            members(value, visitor);
            if (!visitor.object.empty()) {
                unknown(visitor.object.begin()->first);
            }
        }
    }

    [[nodiscard]] const Result<>& status() const { return status_; }

private:
    void read_at(Trail::Step step, Json& json, auto& value) {
        if (status_) {
            trail_.enter(step);
            read(json, value);
            trail_.leave();
        }
    }

    bool expect(bool met, std::string_view what) {
        if (!met && status_) {
            status_ = damaged(fmt::format("{} is not {}", trail_.text(), what));
        }
        return met;
    }

    void unknown(std::string_view name) {
        if (status_) {
            const std::string place = trail_.text();
            status_ =
                too_new(fmt::format("\"{:.60}\" in {} is unknown here", name, place.empty() ? "its state" : place));
        }
    }

    template <class T>
    void read_plain(const Json& json, T& value) {
        bool fits = false;
        if constexpr (std::is_same_v<T, bool>) {
            fits = expect(json.is_boolean(), "true or false");
        } else if constexpr (std::is_same_v<T, std::string>) {
            fits = expect(json.is_string(), "text");
        } else if constexpr (std::is_floating_point_v<T>) {
            fits = expect(json.is_number() && std::isfinite(json.get<T>()), "a number in range");
        } else {
            fits = expect(json.is_number_unsigned()
                              ? std::in_range<T>(json.get<std::uint64_t>())
                              : json.is_number_integer() && std::in_range<T>(json.get<std::int64_t>()),
                          "a whole number in range");
        }
        if (fits) {
            json.get_to(value);
        }
    }

    std::size_t read_choice(const Json& json, std::span<const std::string_view> names) {
        std::string name;
        read_plain(json, name);
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            unknown(name);
            return 0;
        }
        return found - names.begin();
    }

    template <class List>
    void read_list(Json& json, List& list) {
        list.clear();
        expect(json.is_array(), "a list");
        for (std::size_t i = 0; status_ && i < json.size(); ++i) {
            if constexpr (IsPair<typename List::value_type>) {
                std::pair<typename List::key_type, typename List::mapped_type> entry{};
                read_at({.index = i}, json[i], entry);
                list.insert(list.end(), std::move(entry));
            } else {
                read_at({.index = i}, json[i], list.emplace_back());
            }
        }
    }

    Trail trail_;
    Result<> status_;
};

/// Without this, a file of nothing but brackets would take gigabytes to refuse.
bool nests_too_deeply(std::string_view json) {
    constexpr int kDeepest = 32;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < json.size() && depth <= kDeepest; ++i) {
        if (json[i] == '\\') {
            ++i;
        } else if (json[i] == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += json[i] == '[' || json[i] == '{' ? 1 : 0;
            depth -= json[i] == ']' || json[i] == '}' ? 1 : 0;
        }
    }
    return depth > kDeepest;
}

}  // namespace

Result<WildsState> read_state(const Rows& rows) {
    Json whole = Json::object();
    for (const auto& [name, text] : rows) {
        whole[name] = nests_too_deeply(text) ? Json(Json::value_t::discarded) : Json::parse(text, nullptr, false);
        if (whole[name].is_discarded()) {
            return damaged(fmt::format("{:.60} is not the JSON of a world", name));
        }
    }
    WildsState state;
    JsonReader reader;
    reader.read(whole, state);
    return reader.status().map([&] { return std::move(state); });
}

}  // namespace wildseed::save
