#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "exports/kinds.hpp"
#include "game/story/story_file.hpp"

namespace wildseed::cli {
namespace {

/// Called with a field and the key that --set takes for it.
using FieldVisit = std::function<void(const Field&, const std::string&)>;

/// A table's own values come before its tables, as in a file. In an `outline`, N stands for any index.
void walk(const Field& group, const std::string& prefix, bool outline, const FieldVisit& visit) {
    for (const Field& field : group.children) {
        if (field.is_leaf()) {
            visit(field, prefix + field.key);
        }
    }
    for (const Field& field : group.children) {
        if (field.is_leaf()) {
            continue;
        }
        const std::string path = prefix + field.key;
        visit(field, path);
        if (field.type == FieldType::group) {
            walk(field, path + ".", outline, visit);
            continue;
        }
        for (std::size_t i = 0; i < field.children.size(); ++i) {
            walk(field.children[i], fmt::format("{}.{}.", path, outline ? "N" : std::to_string(i)), outline, visit);
        }
    }
}

/// The game's rules and story are read as profiles are, though nothing is generated from them.
const std::array<Kind, 3>& game_kinds() {
    static const std::array<Kind, 3> kKinds{
        {{.name = Rules::kKind,
          .profile_kind = Rules::kKind,
          .summary = "Items, recipes, parts, what the land gives, creatures and hints; every file counts",
          .type = ProfileType::of<Rules>()},
         {.name = StoryFile::kKind,
          .profile_kind = StoryFile::kKind,
          .summary =
              "People, their days and wares, what begins each conversation, chapters and loot; every file counts",
          .type = ProfileType::of<StoryFile>()},
         {.name = Quest::kKind,
          .profile_kind = Quest::kKind,
          .summary = "A quest, or a pattern for errands",
          .type = ProfileType::of<Quest>()}}};
    return kKinds;
}

Field outline_of(const Kind& kind) {
    return outline_fields([&](Fields& fields) { kind.type.declare(kind.type.make().get(), fields); });
}

std::string field_lines(const Field& root, bool outline) {
    std::string text;
    walk(root, "", outline, [&](const Field& field, const std::string& path) {
        if (field.is_leaf()) {
            const std::string setting = fmt::format("{} = {}", path, to_toml(field.value, field.type));
            text += fmt::format("  {:<40}  {} ({})\n", setting, field.help, field.accepted());
        } else if (field.type == FieldType::group) {
            text += fmt::format("\n[{}]  {}\n", path, field.help);
        } else {
            text += fmt::format("\n[[{}]]  {} ({})\n", path, field.help, field.accepted());
        }
    });
    return text;
}

std::string reference_section(const Kind& kind) {
    constexpr std::string_view kColumns = "| Key | Default | Accepts | Meaning |\n|---|---|---|---|\n";
    std::string text = fmt::format("\n## {}\n\n{}.\n", kind.profile_kind, kind.summary);
    bool in_table = false;
    walk(outline_of(kind), "", true, [&](const Field& field, const std::string& path) {
        if (field.is_leaf()) {
            text += in_table ? "" : fmt::format("\n{}", kColumns);
            text += fmt::format("| `{}` | `{}` | {} | {}{} |\n", field.key, to_toml(field.value, field.type),
                                field.accepted(), field.help, field.note.empty() ? "" : ". For " + field.note);
        } else if (field.type == FieldType::group) {
            text += fmt::format("\n### {} `[{}]`\n\n{}.\n", kind.profile_kind, path, field.help);
        } else {
            text +=
                fmt::format("\n### {} `[[{}]]`\n\n{} ({}).\n", kind.profile_kind, path, field.help, field.accepted());
        }
        in_table = field.is_leaf();
    });
    return text;
}

Result<> print_reference() {
    std::string text =
        "# Profile fields\n\nMade from the fields' declarations by `wildseed list --markdown > docs/fields.md`. "
        "[Profiles](profiles.md)\ndescribes the files. N stands for an element's index.\n";
    for (const Kind& kind : kinds()) {
        text += kind.name == kind.profile_kind ? reference_section(kind) : "";
    }
    for (const Kind& kind : game_kinds()) {
        text += reference_section(kind);
    }
    return print(text);
}

Result<> list_kinds() {
    std::vector<std::string> formats;
    std::size_t widest = 0;
    for (const Kind& kind : kinds()) {
        widest = std::max(widest, formats.emplace_back(fmt::to_string(fmt::join(kind.formats, " "))).size());
    }
    std::string text;
    for (std::size_t i = 0; i < formats.size(); ++i) {
        text += fmt::format("{:<10}{:<{}}  {}\n", kinds()[i].name, formats[i], widest, kinds()[i].summary);
    }
    for (const Kind& kind : game_kinds()) {
        text += fmt::format("{:<10}{:<{}}  {}\n", kind.name, "", widest, kind.summary);
    }
    return print(text);
}

Result<> list_kind(const Kind& kind) {
    std::string text = "Profiles:\n";
    for (const std::string& name : profile_names(kind.profile_kind)) {
        text += fmt::format("  {}{}\n", name, name == kind.usual_profile ? " (used when none is named)" : "");
    }
    return print(fmt::format("{}\nFields, with the values they have when a profile leaves them out:\n{}", text,
                             field_lines(outline_of(kind), true)));
}

Result<> list_profile(const Kind& kind, const std::string& name, bool as_toml) {
    return find_profile(kind.profile_kind, name)
        .and_then([&](const ProfileText& text) { return AnyProfile::read(kind.type, text); })
        .and_then([&](const AnyProfile& profile) {
            return print(as_toml ? profile.toml()
                                 : fmt::format("Fields of {}:\n{}", name, field_lines(profile.fields(), false)));
        });
}

}  // namespace

Result<> run_list(const ListOptions& options) {
    if (!options.kind) {
        return options.markdown ? print_reference() : list_kinds();
    }
    const auto* own = std::ranges::find(game_kinds(), *options.kind, &Kind::name);
    return (own != game_kinds().end() ? own : find_kind(*options.kind)).and_then([&](const Kind* kind) {
        return options.profile ? list_profile(*kind, *options.profile, options.toml) : list_kind(*kind);
    });
}

}  // namespace wildseed::cli
