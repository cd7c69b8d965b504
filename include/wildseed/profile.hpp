#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "wildseed/base.hpp"

namespace wildseed::v1 {

/// What to grow: a valid profile of any kind that `wildseed list` names, such as "tree", "town" or "dungeon". It never
/// changes, so copies are cheap and any thread may use one.
class WILDSEED_API Profile {
public:
    /// A built-in profile, such as `load("tree", "oak")`, or else the TOML file at that path.
    static Result<Profile> load(std::string_view kind, std::string_view name_or_path);

    /// From TOML text that has a `kind` key.
    static Result<Profile> parse(std::string_view toml);

    /// The names that `load` knows, sorted.
    static std::vector<std::string> names(std::string_view kind);

    [[nodiscard]] std::string_view kind() const;

    /// Tidy TOML, as the editor saves it.
    [[nodiscard]] std::string toml() const;

    /// One field's value as TOML, by a dotted path such as "trunk.length" or "node.0.octaves".
    [[nodiscard]] Result<std::string> get(std::string_view key) const;

    /// A copy with one field changed, as by `--set key=value`.
    [[nodiscard]] Result<Profile> with(std::string_view key, std::string_view value) const;
    [[nodiscard]] Result<Profile> with(std::string_view key, double value) const;

    /// A relative: `strength` runs from 0, a twin, to 1, a distant cousin.
    [[nodiscard]] Profile mutated(float strength, Seed seed) const;

    /// A child of the two, which must be of one kind.
    [[nodiscard]] Result<Profile> crossed(const Profile& other, Seed seed) const;

private:
    friend struct Access;
    struct Data;
    explicit Profile(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

}  // namespace wildseed::v1
