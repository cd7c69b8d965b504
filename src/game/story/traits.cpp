#include "game/story/traits.hpp"

#include "core/text.hpp"
#include "game/story/quest.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

int number_in(std::span<const std::string> words) {
    return words.size() == 2 ? parse_number<int>(words[1]).value_or(0) : 0;
}

}  // namespace

std::string problem_with_trait(const std::string& trait, const std::set<std::string>& items) {
    const std::vector<std::string> words = words_of_list(trait);
    const std::string form = words.empty() ? "" : words.front();
    if (form == "bears" && words.size() > 1 && words.size() <= kMostFruits + 1) {
        std::string problem;
        for (const std::string& fruit : std::span{words}.subspan(1)) {
            problem = problem.empty() ? problem_with_name("item", fruit, items) : problem;
        }
        return problem;
    }
    const int number = number_in(words);
    if (number > 0 && (form == "generation" || (form == "fruits" && std::cmp_less_equal(number, kMostFruits)))) {
        return {};
    }
    return fmt::format("expected bears ITEM..., fruits N or generation N; a tree bears at most {}", kMostFruits);
}

bool has_trait(const Strain& strain, const std::string& trait) {
    const std::vector<std::string> words = words_of_list(trait);
    if (strain.generation == 0 || words.empty()) {
        return false;
    }
    if (words.front() == "bears") {
        return std::ranges::all_of(std::span{words}.subspan(1), [&](const std::string& fruit) {
            return std::ranges::find(strain.bears, fruit, &Stack::item) != strain.bears.end();
        });
    }
    return (words.front() == "fruits" ? std::ssize(strain.bears) : strain.generation) >= number_in(words);
}

}  // namespace wildseed
