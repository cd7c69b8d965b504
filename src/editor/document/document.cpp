#include "editor/document/document.hpp"

#include <fmt/format.h>

#include "core/content.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "exports/kinds.hpp"
#include "formats/vox/vox_file.hpp"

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

Result<DocumentContent> read_content(const ProfileText& text, bool is_voxels, const std::string& folder) {
    if (is_voxels) {
        return read_voxel_content(text.toml, text.origin);
    }
    return read_any(text, folder).map([](const AnyProfile& profile) { return DocumentContent{profile}; });
}

Result<ProfileText> read_text(const fs::path& file) {
    if (std::error_code ignored; fs::is_other(file, ignored)) {  // Reading a pipe could wait for ever.
        return fail(ErrorCode::io, "{}: not an ordinary file", file.string());
    }
    return read_file(file, is_vox_file(file) ? kMostVoxBytes : kMaxProfileBytes).map([&](std::string toml) {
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

Document::Document(const DocumentContent& content, std::string seed) : state_{content, {}}, saved_(content) {
    set_state({content, std::move(seed)});
    saved_identity_ = identity_;
}

Result<Document> Document::open(const std::string& source, std::string seed) {
    const fs::path path = source;
    const std::string folder = path.parent_path().string();
    const std::string name = lower_case(path.filename().string());
    std::error_code ignored;
    const bool named =
        !fs::exists(path, ignored) && find_kind(folder) && !name.ends_with(".toml") && !is_vox_file(path);
    const fs::path file = named ? content_file(folder, name) : path;
    const auto text = file.empty() ? find_profile(folder, name) : read_text(file);
    if (!text) {
        return fail(text);
    }
    const std::string implied_kind = named ? folder : absolute_path(file).parent_path().filename().string();
    return read_content(*text, is_vox_file(file), implied_kind).map([&](const DocumentContent& content) {
        Document document(content, std::move(seed));
        document.name_ = name;
        if (!file.empty()) {
            document.tie_to(file, text->toml);
        }
        return document;
    });
}

Result<Document> Document::recover(const std::string& source, const ProfileText& unsaved, std::string seed) {
    const auto content = read_content(unsaved, holds_voxels(unsaved.toml), "");
    if (!content) {
        return fail(content);
    }
    if (auto document = open(source, seed); document && document->profile().kind() == content->profile.kind()) {
        document->step_to({*content, seed}, "Recover");
        document->end_gesture();
        return document;
    }
    Document orphan(*content, std::move(seed));
    orphan.tie_to(source, "");
    orphan.saved_identity_.clear();
    orphan.follow_disk();
    return orphan;
}

std::string Document::source() const {
    return file_.empty() ? fmt::format("{}/{}", profile().kind(), name_) : file_.string();
}

void Document::set_state(State state) {
    state_ = std::move(state);
    identity_ = content().identity();
    toml_ = voxels() ? profile().toml() : identity_;
    fingerprint_ =
        voxels() ? Hasher{}.add_text(identity_).value() : combine_hashes(editor::fingerprint(fields()), seed().value);
}

void Document::forget_distant_past() {
    std::size_t kept = 0;
    for (std::size_t cells = 0; kept < std::min(past_.size(), kMostSteps) && cells < kMostPastCells; ++kept) {
        const std::shared_ptr<const VoxelModel>& model = past_[past_.size() - 1 - kept].state.content.voxels;
        cells += model ? model->cells().size() : 0;
    }
    past_.erase(past_.begin(), past_.end() - static_cast<std::ptrdiff_t>(kept));
}

void Document::step_to(State state, std::string label) {
    if (state.seed == state_.seed && state.content.identity() == identity_) {
        return;
    }
    if (!in_gesture_ || past_.empty() || past_.back().label != label) {
        past_.push_back({state_, std::move(label)});
    }
    forget_distant_past();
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
    step_to({{std::move(profile)}, state_.seed}, std::move(label));
}

void Document::sculpt(std::shared_ptr<const VoxelModel> voxels, std::string label) {
    step_to({{profile(), std::move(voxels)}, state_.seed}, std::move(label));
}

void Document::reseed(std::string seed) {
    end_gesture();
    if (!voxels()) {
        step_to({content(), std::move(seed)}, "Seed");
    }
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

void Document::note_saved(const DocumentContent& content) {
    saved_ = content;
    saved_identity_ = content.identity();
}

bool Document::saves_in_place() const {
    return !file_.empty() && is_vox_file(file_) == (voxels() != nullptr) && !saved_.flattened;
}

Result<> Document::save_as(const fs::path& file) {
    if (absolute_path(file) == file_) {
        follow_disk();
        if (disk_ == DiskState::changed || disk_ == DiskState::broken) {
            return fail(ErrorCode::io, "{}: not saved, because another program changed it; choose which to keep",
                        file.string());
        }
    }
    if (is_vox_file(file) != (voxels() != nullptr)) {
        return fail(ErrorCode::bad_value, "{}: expected a name that ends in {}", file.string(), content().extension());
    }
    return content().bytes(file.string()).and_then([&](const std::string& bytes) {
        return write_file(file, std::as_bytes(std::span{bytes})).map([&] {
            tie_to(file, bytes);
            note_saved({profile(), voxels()});
            end_gesture();
        });
    });
}

Result<DocumentContent> Document::read_theirs(const ProfileText& text) const {
    // An empty file would read as all defaults, but is far more likely to be half written.
    if (trim(text.toml).empty()) {
        return fail(ErrorCode::syntax, "{}: the file is empty", text.origin);
    }
    if (is_vox_file(file_)) {
        return read_voxel_content(text.toml, text.origin);
    }
    return AnyProfile::read(profile().type(), text).map([](const AnyProfile& read) { return DocumentContent{read}; });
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
    const auto theirs = read_theirs(*text);
    if (!theirs) {
        disk_ = DiskState::broken;
        disk_problem_ = theirs.error().message;
        return false;
    }
    const bool had_edits = edited();
    const bool is_news = theirs->identity() != saved_identity_;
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
    step_to({saved_, state_.seed}, "Reload");
    disk_ = DiskState::same;
}

void Document::keep_mine() {
    if (disk_ == DiskState::broken) {
        saved_identity_.clear();  // The file holds no profile, so whatever is here is unsaved.
    }
    disk_ = DiskState::same;
}

}  // namespace wildseed::editor
