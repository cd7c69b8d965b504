#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/content.hpp"
#include "core/content_texts.hpp"
#include "core/embedded.hpp"
#include "core/files.hpp"
#include "core/profile.hpp"
#include "core/text.hpp"

namespace wildseed {
namespace {

namespace fs = std::filesystem;

thread_local const Drafts* current_drafts = nullptr;

fs::path& chosen_folder() {
    static fs::path folder;
    return folder;
}

/// Sorted, and without hidden ones. A folder that cannot be read has none.
std::set<fs::path> entries_of(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            entries.insert(entry->path());
        }
    }
    return entries;
}

bool is_toml(const fs::path& file) {
    return lower_case(file.extension().string()) == ".toml";
}

/// By name, in lower case.
std::map<std::string, fs::path> folder_profiles(std::string_view kind, std::string_view extension = ".toml") {
    std::map<std::string, fs::path> files;
    if (!content_folder().empty() && !kind.empty()) {
        for (const fs::path& file : entries_of(content_folder() / kind)) {
            if (lower_case(file.extension().string()) == extension) {
                files.emplace(lower_case(file.stem().string()), file);
            }
        }
    }
    return files;
}

Result<ProfileText> read_text(const fs::path& path) {
    return read_file(path, kMaxProfileBytes).and_then([&](std::string toml) -> Result<ProfileText> {
        // It would read as all defaults, but is far more likely to be what a failed save left.
        if (trim(toml).empty()) {
            return fail(ErrorCode::syntax, "{}: the file is empty", path.string());
        }
        return ProfileText{path.string(), std::move(toml)};
    });
}

}  // namespace

Result<> set_content_folder(const fs::path& folder) {
    std::error_code error;
    if (!folder.empty()) {
        const fs::directory_iterator opened(folder, error);
    }
    if (error) {
        return fail(ErrorCode::not_found, "{}: cannot open the content folder: {}", folder.string(), error.message());
    }
    const std::set<fs::path> entries = entries_of(folder);
    const bool has_kinds = std::ranges::any_of(embedded_content(), [&](const EmbeddedFile& file) {
        return entries.contains(folder / fs::path(file.path).parent_path());
    });
    if (const auto stray = std::ranges::find_if(entries, is_toml); stray != entries.end() && !has_kinds) {
        return fail(ErrorCode::bad_value,
                    "{}: would be ignored; profiles go in a folder named for their kind, as in {}", stray->string(),
                    (folder / "tree" / stray->filename()).string());
    }
    chosen_folder() = folder;
    return {};
}

const fs::path& content_folder() {
    return chosen_folder();
}

fs::path content_file(std::string_view kind, std::string_view name) {
    return folder_profiles(kind)[lower_case(trim(name))];
}

DraftScope::DraftScope(const Drafts& drafts) : outer_(std::exchange(current_drafts, &drafts)) {}

DraftScope::~DraftScope() {
    current_drafts = outer_;
}

std::vector<std::string> profile_names(std::string_view kind) {
    std::set<std::string> names;
    for (const EmbeddedFile& file : embedded_content()) {
        const fs::path path = file.path;
        if (path.parent_path() == kind) {
            names.insert(path.stem().string());
        }
    }
    for (const auto& [name, file] : folder_profiles(kind)) {
        names.insert(name);
    }
    return {names.begin(), names.end()};
}

Result<std::vector<ProfileText>> content_texts(std::string_view kind, std::string_view extension) {
    const std::map<std::string, fs::path> own = folder_profiles(kind, extension);
    std::vector<ProfileText> texts;
    for (const EmbeddedFile& file : embedded_content()) {
        const fs::path path = file.path;
        if (path.parent_path() == kind && path.extension() == extension && !own.contains(path.stem().string())) {
            texts.push_back({"content/" + path.string(), std::string(file.text)});
        }
    }
    for (const auto& [name, file] : own) {
        Result<ProfileText> text = read_text(file);
        if (!text) {
            return fail(text);
        }
        texts.push_back(std::move(*text));
    }
    return texts;
}

Result<ProfileText> find_profile(std::string_view kind, std::string_view name_or_path) {
    const std::string reference = fmt::format("{}/{}", kind, lower_case(trim(name_or_path)));
    if (current_drafts != nullptr && current_drafts->contains(reference)) {
        return current_drafts->at(reference);
    }
    if (const fs::path file = content_file(kind, name_or_path); !file.empty()) {
        return read_text(file);
    }
    const auto content = embedded_content();
    const std::string built_in = reference + ".toml";
    if (const auto file = std::ranges::find(content, built_in, &EmbeddedFile::path); file != content.end()) {
        return ProfileText{"content/" + built_in, std::string(file->text)};
    }

    const fs::path path = name_or_path;
    std::error_code ignored;
    if (!path.has_extension() && !path.has_parent_path() && !fs::exists(path, ignored)) {
        return fail(ErrorCode::not_found, "{}: no such file or {} profile; the built-in ones are {}", name_or_path,
                    kind, fmt::join(profile_names(kind), ", "));
    }
    return read_text(path);
}

}  // namespace wildseed
