#include "editor/document/brood.hpp"

#include <algorithm>

#include "core/breeding.hpp"

namespace wildseed::editor {
namespace {

constexpr float kCrossedVariety = 0.5F;  // A cross is varied already.

}  // namespace

Brood::Brood(const AnyProfile& founder, std::size_t size, float variety, Seed seed) : size_(size), seed_(seed) {
    add_generation({founder}, variety);
}

void Brood::add_generation(std::vector<AnyProfile> parents, float variety) {
    Generation next{.members = std::move(parents)};
    next.parents = next.members.size();
    while (next.members.size() < size_) {
        const Seed seed = seed_.at(born_++);
        const AnyProfile& first = next.members.front();
        next.members.push_back(next.parents == 1 ? mutate(first, variety, seed)
                                                 : mutate(cross(first, next.members[1], seed).value_or(first),
                                                          variety * kCrossedVariety, seed));
    }
    generations_.push_back(std::move(next));
}

void Brood::toggle(std::size_t member) {
    std::vector<std::size_t>& picked = generations_.back().picked;
    if (std::erase(picked, member) == 0) {
        picked.push_back(member);
    }
    if (picked.size() > 2) {
        picked.erase(picked.begin());
    }
}

void Brood::invite(const AnyProfile& outsider) {
    Generation& generation = generations_.back();
    std::size_t place = generation.members.size() - 1;
    while (std::ranges::find(generation.picked, place) != generation.picked.end()) {
        --place;
    }
    if (generation.picked.empty()) {
        toggle(0);
    }
    generation.members[place] = outsider;
    toggle(place);
}

void Brood::breed(float variety) {
    const Generation& last = latest();
    std::vector<AnyProfile> parents;
    const std::size_t count = last.picked.empty() ? last.parents : last.picked.size();
    parents.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        parents.push_back(last.members[last.picked.empty() ? i : last.picked[i]]);
    }
    add_generation(std::move(parents), variety);
}

void Brood::step_back() {
    if (generations_.size() > 1) {
        generations_.pop_back();
    }
}

}  // namespace wildseed::editor
