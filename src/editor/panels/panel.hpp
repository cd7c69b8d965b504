#pragma once

#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/any_profile.hpp"
#include "core/image.hpp"
#include "core/model.hpp"
#include "core/seed.hpp"
#include "exports/export.hpp"
#include "render/actor.hpp"

namespace wildseed::editor {

class Document;
class Inspector;
class Workshop;

/// The views of one open document.
class Studio {
public:
    virtual ~Studio() = default;

    /// The captions of its pages.
    [[nodiscard]] virtual std::vector<std::string> pages() const = 0;

    /// Fills the current window.
    virtual void draw(int page, Document& document, Workshop& workshop) = 0;

    /// By default, every field.
    virtual void inspect(int page, Document& document, Workshop& workshop, Inspector& inspector);

    /// If not, `inspect` has the whole column, with no search or help.
    [[nodiscard]] virtual bool shows_fields(int /*page*/, const Document& /*document*/) const { return true; }

    /// Where the user is looking, for exports of a part of something endless.
    [[nodiscard]] virtual std::optional<glm::dvec2> focus() const { return std::nullopt; }
};

/// What a thumbnail is made from: a finished picture, or a model or a person for the game's renderer.
using Likeness = std::variant<Image, Model, Actor>;

/// Called on a worker thread.
using MakeLikeness = Result<Likeness> (*)(const AnyProfile&, Seed, int side, const std::stop_token&);

/// How the editor shows one kind of profile. Its library shelf, inspector, breeding and export need no entry here.
struct Panel {
    std::string_view kind;
    std::string_view shelf;  ///< Its heading in the library.
    MakeLikeness likeness = nullptr;
    std::unique_ptr<Studio> (*studio)() = nullptr;
};

/// One for every kind of profile, in the library's order. A kind with no entry in panels.cpp shows its TOML.
std::span<const Panel> panels();
const Panel& panel_of(std::string_view kind);

}  // namespace wildseed::editor
