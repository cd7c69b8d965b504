#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/profile.hpp"

// Where `find_profile` and `profile_names` look before the built-in content.
namespace wildseed {

/// From now on FOLDER/KIND/NAME.toml stands in for the built-in profile of that name, or adds to them. Empty means no
/// folder. Call it before any other thread loads a profile. Fails if the folder is missing or seems the wrong one.
[[nodiscard]] Result<> set_content_folder(const std::filesystem::path& folder);
const std::filesystem::path& content_folder();

/// The file in the content folder that holds this profile; empty if none does.
std::filesystem::path content_file(std::string_view kind, std::string_view name);

/// Profiles that are in no file yet, by KIND/NAME in lower case.
using Drafts = std::map<std::string, ProfileText>;

/// While it lives, this thread finds the drafts before anything else.
class DraftScope {
public:
    explicit DraftScope(const Drafts& drafts);
    DraftScope(const DraftScope&) = delete;
    DraftScope& operator=(const DraftScope&) = delete;
    ~DraftScope();

private:
    const Drafts* outer_;
};

}  // namespace wildseed
