#include <algorithm>
#include <cmath>

#include "api/access.hpp"
#include "core/breeding.hpp"
#include "exports/kinds.hpp"

namespace wildseed::v1 {
namespace {

Result<Profile> publish(const wildseed::Result<AnyProfile>& profile) {
    return published(profile.map([](const AnyProfile& made) { return Access::wrap(made); }));
}

}  // namespace

Result<Profile> Profile::load(std::string_view kind, std::string_view name_or_path) {
    return publish(find_kind(kind).and_then([&](const Kind* found) {
        return find_profile(found->profile_kind, name_or_path).and_then([&](const ProfileText& text) {
            return AnyProfile::read(found->type, text);
        });
    }));
}

Result<Profile> Profile::parse(std::string_view toml) {
    if (toml.size() > kMaxProfileBytes) {
        return Error{fmt::format("profile: larger than the limit of {} bytes", kMaxProfileBytes)};
    }
    const ProfileText text{"profile", std::string(toml)};
    return publish(profile_kind(text).and_then(find_kind).and_then(
        [&](const Kind* found) { return AnyProfile::read(found->type, text); }));
}

std::vector<std::string> Profile::names(std::string_view kind) {
    return profile_names(kind);
}

std::string_view Profile::kind() const {
    return data_->profile.kind();
}

std::string Profile::toml() const {
    return data_->profile.toml();
}

Result<std::string> Profile::get(std::string_view key) const {
    const Field* field = data_->profile.fields().find(key);
    if (field == nullptr || !field->is_leaf()) {
        return Error{fmt::format("{}: a {} profile has no such field", key, kind())};
    }
    return to_toml(field->value, field->type);
}

Result<Profile> Profile::with(std::string_view key, std::string_view value) const {
    return publish(
        AnyProfile::read(data_->profile.type(), {"profile", toml()}, std::array{fmt::format("{}={}", key, value)}));
}

Result<Profile> Profile::with(std::string_view key, double value) const {
    return with(key, fmt::format("{}", value));
}

Profile Profile::mutated(float strength, Seed seed) const {
    return Access::wrap(mutate(data_->profile, std::isnan(strength) ? 0.0F : std::clamp(strength, 0.0F, 1.0F), {seed}));
}

Result<Profile> Profile::crossed(const Profile& other, Seed seed) const {
    return publish(cross(data_->profile, other.data_->profile, {seed}));
}

}  // namespace wildseed::v1
