#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/result.hpp"

namespace wildseed {

constexpr int kProfileFormat = 1;
constexpr std::size_t kMaxProfileBytes = 1U << 20U;

/// The TOML of a profile, and what to call it in messages.
struct ProfileText {
    std::string origin;
    std::string toml;
};

/// The built-in profiles of a kind, sorted: the files content/KIND/NAME.toml.
std::vector<std::string> profile_names(std::string_view kind);

/// A built-in profile of that name, or else the file at that path.
[[nodiscard]] Result<ProfileText> find_profile(std::string_view kind, std::string_view name_or_path);

/// The value of the `kind` key.
[[nodiscard]] Result<std::string> profile_kind(const ProfileText& text);

/// Fills the declared fields from `text`, then from `overrides` (each `key=value`). Fails with the file, line and key
/// of the first unknown key or bad value.
[[nodiscard]] Result<> read_fields(const ProfileText& text, std::string_view kind,
                                   std::span<const std::string> overrides, const Fields::Declare& declare);

/// A profile type has `static constexpr std::string_view kKind` and `void declare(Fields&)`.
template <class Profile>
[[nodiscard]] Result<Profile> read_profile(const ProfileText& text, std::span<const std::string> overrides = {}) {
    Profile profile;
    if (auto read = read_fields(text, Profile::kKind, overrides, [&](Fields& f) { profile.declare(f); }); !read) {
        return fail(read);
    }
    return profile;
}

template <class Profile>
[[nodiscard]] Result<Profile> load_profile(std::string_view name_or_path, std::span<const std::string> overrides = {}) {
    const auto text = find_profile(Profile::kKind, name_or_path);
    if (!text) {
        return fail(text);
    }
    return read_profile<Profile>(*text, overrides);
}

}  // namespace wildseed
