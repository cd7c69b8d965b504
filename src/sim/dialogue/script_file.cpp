#include "sim/dialogue/script_file.hpp"

#include <set>

#include "core/files.hpp"
#include "sim/dialogue/limits.hpp"

namespace wildseed::yarn {
namespace {

std::vector<Source> with_neighbours(const std::filesystem::path& file, Source own) {
    std::set<std::filesystem::path> paths;
    std::error_code problem;
    for (std::filesystem::directory_iterator entry(file.has_parent_path() ? file.parent_path() : ".", problem), end;
         !problem && entry != end; entry.increment(problem)) {
        if (entry->path().extension() == ".yarn" && entry->path().filename() != file.filename()) {
            paths.insert(file.parent_path() / entry->path().filename());
        }
    }
    std::vector<Source> sources{std::move(own)};
    std::size_t bytes = 0;
    for (auto path = paths.begin(); path != paths.end() && bytes <= kMostScriptBytes; ++path) {
        if (Result<std::string> text = read_file(*path, kMostFileBytes)) {
            bytes += text->size();
            sources.push_back({path->string(), std::move(*text)});
        }
    }
    return sources;
}

}  // namespace

Result<Script> load_script(const std::filesystem::path& file, const Vocabulary& vocabulary) {
    Result<std::string> text = read_file(file, kMostFileBytes);
    if (!text) {
        return fail(text);
    }
    const Source own{file.string(), std::move(*text)};
    Result<Script> alone = Script::compile(std::span(&own, 1), vocabulary);
    if (alone || alone.error().code != ErrorCode::not_found) {
        return alone;
    }
    // The neighbours may have nothing to do with it, so their own mistakes are not reported.
    Result<Script> together = Script::compile(with_neighbours(file, own), vocabulary);
    return together || together.error().message.starts_with(own.origin + ":") ? together : alone;
}

Host idle_host(const Vocabulary& vocabulary) {
    return [functions = vocabulary.functions](const std::string& name, std::span<const Value>) -> Result<Value> {
        return Value{functions.at(name).result};
    };
}

}  // namespace wildseed::yarn
