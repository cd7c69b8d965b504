#include "editor/document/desk.hpp"

#include <algorithm>

#include "core/math.hpp"
#include "core/text.hpp"

namespace wildseed::editor {

std::string reference_of(const Document& document) {
    return fmt::format("{}/{}", document.profile().kind(), lower_case(document.name()));
}

Desk::Desk(const std::filesystem::path& state, std::optional<std::string> seed)
    : seed_(std::move(seed)),
      preferences_file_(state / "editor.txt"),
      preferences_(Preferences::load(preferences_file_)),
      recovery_(state / "recovery-1") {}  // The number is the format of its copies.

void Desk::select_next(int step) {
    if (current_) {
        const auto index = std::ranges::find(documents_, current_) - documents_.begin();
        current_ = documents_[wrap_index(index + step, std::ssize(documents_))];
    }
}

Result<> Desk::open(const std::string& source, bool browsing) {
    auto opened = Document::open(source, seed_.value_or(preferences_.seed_of(source)));
    if (!opened) {
        return fail(opened);
    }
    if (!browsing && !opened->file().empty()) {
        note_recent(*opened);
    }
    if (const auto same = std::ranges::find(documents_, opened->source(), &Document::source);
        same != documents_.end()) {
        current_ = *same;
        return {};
    }
    const std::shared_ptr<Document> glanced = browsing ? browsed_.lock() : nullptr;
    const bool untouched =
        glanced && !glanced->unsaved() && glanced->undo_label().empty() && glanced->redo_label().empty();
    current_ = std::make_shared<Document>(std::move(*opened));
    if (const auto place = std::ranges::find(documents_, glanced); untouched && place != documents_.end()) {
        *place = current_;
    } else {
        documents_.push_back(current_);
    }
    browsed_ = browsing ? current_ : browsed_;
    return {};
}

void Desk::close(const Document& document) {
    if (current_.get() == &document) {
        select_next(current_ == documents_.back() ? -1 : 1);
    }
    std::erase_if(documents_, [&](const auto& open) { return open.get() == &document; });
    if (documents_.empty()) {
        current_.reset();
    }
}

Result<> Desk::save(Document& document, const std::filesystem::path& file) {
    std::error_code ignored;
    for (const auto& other : documents_) {
        if (other.get() != &document && std::filesystem::equivalent(other->file(), file, ignored)) {
            return fail(ErrorCode::io, "{}: it is open in another tab; close that first", file.string());
        }
    }
    return document.save_as(file).map([&] { note_recent(document); });
}

Result<std::size_t> Desk::recover() {
    Result<std::size_t> recovered = 0;
    for (Autosave& copy : recovery_.claim_orphans()) {
        if (auto document = Document::recover(copy.source, {"the autosave of " + copy.source, copy.toml}, copy.seed)) {
            current_ = documents_.emplace_back(std::make_shared<Document>(std::move(*document)));
            recovered = recovered.map([](std::size_t count) { return count + 1; });
        } else {
            unreadable_.push_back(std::move(copy));
            recovered = fail(document);
        }
    }
    return recovered;
}

Result<> Desk::autosave() {
    std::vector<Autosave> copies = unreadable_;
    for (const auto& document : documents_) {
        if (!document->unsaved()) {
            continue;
        }
        const Result<std::string> bytes =
            document->voxels() ? document->content().bytes(document->source()) : document->toml();
        if (bytes) {  // A model with no voxels has none.
            copies.push_back({document->source(), document->seed_text(), *bytes});
        }
    }
    return recovery_.store(copies);
}

bool Desk::follow_disk() {
    bool changed = false;
    for (const auto& document : documents_) {
        const DiskState before = document->disk();
        changed = document->follow_disk() || document->disk() != before || changed;
    }
    return changed;
}

Drafts Desk::drafts() const {
    Drafts drafts;
    for (const auto& document : documents_) {
        std::error_code ignored;
        const bool of_content =
            document->file().empty() ||
            std::filesystem::equivalent(document->file(), content_file(document->profile().kind(), document->name()),
                                        ignored);
        if (!document->voxels() && (document->unsaved() || !of_content)) {
            drafts.insert_or_assign(reference_of(*document), ProfileText{document->source(), document->toml()});
        }
    }
    return drafts;
}

void Desk::remember_scale(std::optional<double> scale) {
    preferences_.scale = scale;
    store_preferences();
}

void Desk::note_recent(const Document& document) {
    preferences_.note_recent(document.file(), document.seed_text());
    store_preferences();
}

void Desk::store_preferences() const {
    // They are only a convenience, and a state folder that cannot be written is reported by the autosave.
    [[maybe_unused]] const Result<> stored = preferences_.save(preferences_file_);
}

}  // namespace wildseed::editor
