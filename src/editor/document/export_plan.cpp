#include "editor/document/export_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/content.hpp"

namespace wildseed::editor {
namespace {

void list_changes(const Field& now, const Field* before, const std::string& path, std::vector<std::string>& changes) {
    if (now.is_leaf() && now.value != (before != nullptr ? before->value : now.fallback)) {
        const bool bare = now.type == FieldType::choice || now.type == FieldType::colour;
        const std::string value = to_toml(now.value, FieldType::integer);
        changes.push_back(fmt::format("{}={}", path, bare ? value.substr(1, value.size() - 2) : value));
    }
    for (std::size_t i = 0; i < now.children.size(); ++i) {
        const std::string step = now.type == FieldType::list ? std::to_string(i) : now.children[i].key;
        list_changes(now.children[i], before != nullptr ? before->find(step) : nullptr,
                     path.empty() ? step : fmt::format("{}.{}", path, step), changes);
    }
}

/// The `--set` values that turn `text` into the document's profile, if any do.
std::optional<std::vector<std::string>> overrides_for(const Document& document, const ProfileText& text) {
    const ProfileType& type = document.profile().type();
    std::vector<std::string> changes;
    const auto result = AnyProfile::read(type, text).and_then([&](const AnyProfile& base) {
        list_changes(document.fields(), &base.fields(), "", changes);
        return AnyProfile::read(type, text, changes);
    });
    if (!result || !same_values(result->fields(), document.fields())) {
        return std::nullopt;
    }
    return changes;
}

std::string flag(std::string_view name, std::string_view value) {
    // Apart, a value that starts with a dash would be taken for another flag.
    return fmt::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

std::string command_line(const ExportRequest& request, std::string_view profile, std::string_view seed) {
    std::string line = fmt::format("wildseed export {}", request.kind);
    if (!content_folder().empty()) {
        std::error_code ignored;
        line += flag("--content", std::filesystem::absolute(content_folder(), ignored).string());
    }
    line += flag("--profile", profile);
    line += flag("--seed", seed);
    for (const std::string& change : request.overrides) {
        line += flag("--set", change);
    }
    const ExportExtent& extent = request.extent;
    line += extent.at ? flag("--at", fmt::format("{},{}", extent.at->x, extent.at->y)) : "";
    line += extent.size ? flag("--size", fmt::to_string(*extent.size)) : "";
    line += extent.samples ? flag("--samples", fmt::to_string(*extent.samples)) : "";
    line += extent.level ? flag("--level", fmt::to_string(*extent.level)) : "";
    line += extent.range ? flag("--range", fmt::format("{},{}", extent.range->min, extent.range->max)) : "";
    line += extent.seconds ? flag("--seconds", fmt::to_string(*extent.seconds)) : "";
    line += extent.no_masks ? " --no-masks" : "";
    line += request.count ? flag("--count", fmt::to_string(*request.count)) : "";
    return line + flag("--out", request.out);
}

}  // namespace

ExportPlan plan_export(const Document& document, const ExportChoices& choices) {
    ExportPlan plan{{.kind = choices.kind,
                     .profile = ProfileText{document.source(), document.toml()},
                     .seed = document.seed(),
                     .count = choices.count > 1 ? std::optional(choices.count) : std::nullopt,
                     .extent = choices.extent,
                     .out = choices.out}};
    const std::string profile = document.file().empty() ? document.name() : document.file().string();
    if (const auto text = find_profile(document.profile().kind(), profile)) {
        if (auto overrides = overrides_for(document, *text)) {
            plan.request.profile = *text;
            plan.request.overrides = std::move(*overrides);
            plan.command = command_line(plan.request, profile, document.seed_text());
        }
    }
    return plan;
}

std::string shell_word(std::string_view text) {
    const auto plain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || std::string_view("_-+=.,/:@").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && text.front() != '=' && std::ranges::all_of(text, plain)) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string_view(R"('\'')") : std::string_view(&letter, 1);
    }
    return word + "'";
}

}  // namespace wildseed::editor
