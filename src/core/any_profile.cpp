#include "core/any_profile.hpp"

#include "core/profile_notes.hpp"
#include "core/profile_writer.hpp"

namespace wildseed {

Result<AnyProfile> AnyProfile::read(const ProfileType& type, const ProfileText& text,
                                    std::span<const std::string> overrides) {
    const std::shared_ptr<void> object = type.make();
    const auto declare = [&](Fields& fields) { type.declare(object.get(), fields); };
    return read_fields(text, type.kind, overrides, declare).and_then([&] {
        Field values = describe_fields(declare);
        read_notes(text.toml, values);
        return make(type, values);
    });
}

Result<AnyProfile> AnyProfile::make(const ProfileType& type, const Field& values) {
    const std::shared_ptr<void> object = type.make();
    auto filled = fill_fields(values, [&](Fields& fields) { type.declare(object.get(), fields); });
    if (!filled) {
        return fail(filled);
    }
    AnyProfile profile;
    profile.type_ = type;
    profile.object_ = object;
    profile.fields_ = std::make_shared<const Field>(std::move(*filled));
    return profile;
}

std::string AnyProfile::toml() const {
    return write_profile(kind(), fields());
}

}  // namespace wildseed
