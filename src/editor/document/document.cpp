#include "editor/document/document.hpp"

#include <fmt/format.h>

#include "core/content.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "exports/kinds.hpp"

namespace wildseed::editor {
namespace {

namespace fs = std::filesystem;

fs::path absolute_path(const fs::path& path) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(fs::absolute(path, error), error);
    return error ? path : resolved;
}

/// A file that does not say what it is may be known by its folder, as in a content folder.
Result<AnyProfile> read_any(const ProfileText& text, const std::string& folder) {
    Result<std::string> name = profile_kind(text);
    if (!name && name.error().code == ErrorCode::bad_value && find_kind(folder)) {
        name = folder;
    }
    if (!name) {
        return fail(name);
    }
    const auto kind = find_kind(*name);
    if (!kind) {
        return fail(ErrorCode::bad_value, "{}: its kind is \"{:.60}\", expected one of {}", text.origin, *name,
                    fmt::join(kind_names(), ", "));
    }
    return AnyProfile::read((*kind)->type, text);
}

Result<ProfileText> read_text(const fs::path& file) {
    if (std::error_code ignored; fs::is_other(file, ignored)) {  // Reading a pipe could wait for ever.
        return fail(ErrorCode::io, "{}: not an ordinary file", file.string());
    }
    return read_file(file, kMaxProfileBytes).map([&](std::string toml) {
        return ProfileText{file.string(), std::move(toml)};
    });
}

void add_values(Hasher& hasher, const Field& field) {
    hasher.add(field.children.size()).add_text(field.key);
    if (const auto* number = std::get_if<double>(&field.value)) {
        hasher.add(*number);
    } else {
        hasher.add_text(to_toml(field.value, field.type));
    }
    for (const Field& child : field.children) {
        add_values(hasher, child);
    }
}

}  // namespace

std::uint64_t fingerprint(const Field& fields) {
    Hasher hasher;
    add_values(hasher, fields);
    return hasher.value();
}

Document::Document(const AnyProfile& profile, std::string seed) : state_{profile, {}}, saved_(profile) {
    set_state({profile, std::move(seed)});
    saved_toml_ = toml_;
}

Result<Document> Document::open(const std::string& source, std::string seed) {
    const fs::path path = source;
    const std::string folder = path.parent_path().string();
    const std::string name = lower_case(path.filename().string());
    std::error_code ignored;
    const bool named = !fs::exists(path, ignored) && find_kind(folder) && !name.ends_with(".toml");
    const fs::path file = named ? content_file(folder, name) : path;
    const auto text = file.empty() ? find_profile(folder, name) : read_text(file);
    if (!text) {
        return fail(text);
    }
    const std::string implied_kind = named ? folder : absolute_path(file).parent_path().filename().string();
    return read_any(*text, implied_kind).map([&](const AnyProfile& profile) {
        Document document(profile, std::move(seed));
        document.name_ = name;
        if (!file.empty()) {
            document.tie_to(file, text->toml);
        }
        return document;
    });
}

Result<Document> Document::recover(const std::string& source, const ProfileText& unsaved, std::string seed) {
    const auto profile = read_any(unsaved, "");
    if (!profile) {
        return fail(profile);
    }
    if (auto document = open(source, seed); document && document->profile().kind() == profile->kind()) {
        document->replace(*profile, "Recover");
        document->end_gesture();
        return document;
    }
    Document orphan(*profile, std::move(seed));
    orphan.tie_to(source, "");
    orphan.saved_toml_.clear();
    orphan.follow_disk();
    return orphan;
}

std::string Document::source() const {
    return file_.empty() ? fmt::format("{}/{}", profile().kind(), name_) : file_.string();
}

void Document::set_state(State state) {
    state_ = std::move(state);
    toml_ = state_.profile.toml();
    fingerprint_ = combine_hashes(editor::fingerprint(fields()), seed().value);
}

void Document::step_to(State state, std::string label) {
    if (state.seed == state_.seed && state.profile.toml() == toml_) {
        return;
    }
    if (!in_gesture_ || past_.empty() || past_.back().label != label) {
        past_.push_back({state_, std::move(label)});
    }
    if (past_.size() > kMostSteps) {
        past_.erase(past_.begin());
    }
    future_.clear();
    in_gesture_ = true;
    set_state(std::move(state));
}

Result<> Document::edit(const Field& fields, std::string label) {
    return AnyProfile::make(profile().type(), fields).map([&](AnyProfile edited) {
        replace(std::move(edited), std::move(label));
    });
}

void Document::replace(AnyProfile profile, std::string label) {
    step_to({std::move(profile), state_.seed}, std::move(label));
}

void Document::reseed(std::string seed) {
    end_gesture();
    step_to({state_.profile, std::move(seed)}, "Seed");
}

std::string_view Document::undo_label() const {
    return past_.empty() ? std::string_view{} : past_.back().label;
}

std::string_view Document::redo_label() const {
    return future_.empty() ? std::string_view{} : future_.back().label;
}

void Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    to.push_back({state_, std::move(step.label)});
    set_state(std::move(step.state));
    end_gesture();
}

void Document::undo() {
    travel(past_, future_);
}

void Document::redo() {
    travel(future_, past_);
}

void Document::tie_to(const fs::path& file, std::string text) {
    file_ = absolute_path(file);
    name_ = file.stem().string();
    seen_on_disk_ = std::move(text);
    disk_ = DiskState::same;
}

void Document::note_saved(const AnyProfile& profile) {
    saved_ = profile;
    saved_toml_ = profile.toml();
}

Result<> Document::save_as(const fs::path& file) {
    if (absolute_path(file) == file_) {
        follow_disk();
        if (disk_ == DiskState::changed || disk_ == DiskState::broken) {
            return fail(ErrorCode::io, "{}: not saved, because another program changed it; choose which to keep",
                        file.string());
        }
    }
    // Limits on a file's size are the reader's, so make sure that it would open again.
    return AnyProfile::read(profile().type(), {file.string(), toml_})
        .and_then([&](const AnyProfile&) -> Result<> {
            if (toml_.size() > kMaxProfileBytes) {
                return fail(ErrorCode::too_large, "{}: larger than the limit of {} bytes", file.string(),
                            kMaxProfileBytes);
            }
            return write_file(file, std::as_bytes(std::span{toml_}));
        })
        .map([&] {
            tie_to(file, toml_);
            note_saved(profile());
            end_gesture();
        });
}

bool Document::follow_disk() {
    if (file_.empty()) {
        return false;
    }
    const auto text = read_text(file_);
    if (!text) {
        disk_ = DiskState::missing;
        disk_problem_ = text.error().message;
        return false;
    }
    if (text->toml == seen_on_disk_ && disk_ != DiskState::missing) {
        return false;
    }
    seen_on_disk_ = text->toml;
    // An empty file would read as all defaults, but is far more likely to be half written.
    const auto theirs = trim(text->toml).empty() ? fail(ErrorCode::syntax, "{}: the file is empty", text->origin)
                                                 : AnyProfile::read(profile().type(), *text);
    if (!theirs) {
        disk_ = DiskState::broken;
        disk_problem_ = theirs.error().message;
        return false;
    }
    const bool had_edits = edited();
    const bool is_news = theirs->toml() != saved_toml_;
    note_saved(*theirs);
    const bool clashes = had_edits && edited() && (is_news || disk_ == DiskState::changed);
    disk_ = clashes ? DiskState::changed : DiskState::same;
    if (had_edits || !is_news) {
        return false;
    }
    take_theirs();
    return true;
}

void Document::take_theirs() {
    end_gesture();
    replace(saved_, "Reload");
    disk_ = DiskState::same;
}

void Document::keep_mine() {
    if (disk_ == DiskState::broken) {
        saved_toml_.clear();  // The file holds no profile, so whatever is here is unsaved.
    }
    disk_ = DiskState::same;
}

}  // namespace wildseed::editor
