#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/content.hpp"
#include "editor/document/document.hpp"
#include "editor/document/preferences.hpp"
#include "editor/document/recovery.hpp"

namespace wildseed::editor {

/// The open documents, and what is remembered of them in the `state` folder.
class Desk {
public:
    /// Each document starts with `seed`; without one, with the seed that its file was last saved with, or 1.
    Desk(const std::filesystem::path& state, std::optional<std::string> seed);

    [[nodiscard]] const std::vector<std::shared_ptr<Document>>& documents() const { return documents_; }

    /// Null when none is open.
    [[nodiscard]] const std::shared_ptr<Document>& current() const { return current_; }
    void select(const std::shared_ptr<Document>& document) { current_ = document; }
    void select_next(int step);

    /// Opens `source`, or turns to it if it is open. While `browsing`, it takes the place of an untouched document that
    /// was opened that way, so that looking through the library leaves no trail of tabs.
    [[nodiscard]] Result<> open(const std::string& source, bool browsing = false);

    /// The user has worked in the current document, so browsing must not replace it.
    void keep_current() { browsed_ = browsed_.lock() == current_ ? std::weak_ptr<Document>() : browsed_; }

    void close(const Document& document);
    [[nodiscard]] Result<> save(Document& document, const std::filesystem::path& file);

    /// Opens what a crash left unsaved, and returns how many documents that was.
    [[nodiscard]] Result<std::size_t> recover();
    [[nodiscard]] Result<> autosave();

    /// Looks at every document's file. True if any now reads differently.
    bool follow_disk();

    /// The documents that are not simply the content's, under the names that a world would know them by.
    [[nodiscard]] Drafts drafts() const;

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    void remember_scale(std::optional<double> scale);

private:
    void note_recent(const Document& document);
    void store_preferences() const;

    std::optional<std::string> seed_;
    std::filesystem::path preferences_file_;
    Preferences preferences_;
    Recovery recovery_;
    std::vector<Autosave> unreadable_;  ///< Kept on disk for a version that can read them.
    std::vector<std::shared_ptr<Document>> documents_;
    std::shared_ptr<Document> current_;
    std::weak_ptr<Document> browsed_;
};

/// KIND/NAME.
std::string reference_of(const Document& document);

}  // namespace wildseed::editor
