#pragma once

#include <optional>

#include "editor/document/brood.hpp"
#include "editor/views/library.hpp"

namespace wildseed::editor {

class Document;

/// A grid of variations of a document, to choose parents from.
class BreedView {
public:
    /// Fills the current window. True when a variation has become the document.
    bool draw(Document& document, const Library& library, Workshop& workshop);

private:
    void draw_controls(Brood& brood, const Library::Shelf& shelf);

    /// Returns the member that the user chose to keep.
    static std::optional<std::size_t> draw_grid(Brood& brood, Seed seed, Workshop& workshop);

    std::optional<Brood> brood_;
    std::uint64_t founder_ = 0;  ///< The document's values when the brood began, or when one of it was kept.
    double variety_ = 0.6;
};

}  // namespace wildseed::editor
