#pragma once

#include <cassert>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/field_tree.hpp"
#include "core/profile.hpp"

namespace wildseed {

/// A profile's C++ type, erased.
struct ProfileType {
    std::string_view kind;
    std::shared_ptr<void> (*make)() = nullptr;
    void (*declare)(void*, Fields&) = nullptr;

    template <class Profile>
    static ProfileType of() {
        return {Profile::kKind, []() -> std::shared_ptr<void> { return std::make_shared<Profile>(); },
                [](void* profile, Fields& fields) { static_cast<Profile*>(profile)->declare(fields); }};
    }
};

/// A valid profile of any kind, with its author's comments. It never changes, so copies are cheap and any thread may
/// read one.
class AnyProfile {
public:
    [[nodiscard]] static Result<AnyProfile> read(const ProfileType& type, const ProfileText& text,
                                                 std::span<const std::string> overrides = {});

    /// Fails with the path of the first value that breaks a limit or a rule.
    [[nodiscard]] static Result<AnyProfile> make(const ProfileType& type, const Field& values);

    template <class Profile>
    [[nodiscard]] static Result<AnyProfile> of(Profile profile) {
        return make(ProfileType::of<Profile>(), describe_fields([&](Fields& fields) { profile.declare(fields); }));
    }

    [[nodiscard]] const ProfileType& type() const { return type_; }
    [[nodiscard]] std::string_view kind() const { return type_.kind; }
    [[nodiscard]] const Field& fields() const { return *fields_; }

    template <class Profile>
    [[nodiscard]] const Profile& as() const {
        assert(kind() == Profile::kKind);
        return *static_cast<const Profile*>(object_.get());
    }

    /// Tidy TOML that reads back as the same profile: declared order, with each field's help beside it.
    [[nodiscard]] std::string toml() const;

private:
    AnyProfile() = default;

    ProfileType type_;
    std::shared_ptr<const void> object_;
    std::shared_ptr<const Field> fields_;
};

}  // namespace wildseed
