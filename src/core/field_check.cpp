#include "core/field_check.hpp"

namespace wildseed {
namespace {

class Checker final : public Fields {
public:
    [[nodiscard]] const Result<>& verdict() const { return verdict_; }

    void number(Text key, float& value, Limits<float> limits, Text /*help*/) override { within(key, value, limits); }
    void number(Text key, double& value, Limits<double> limits, Text /*help*/) override { within(key, value, limits); }
    void integer(Text key, int& value, Limits<int> limits, Text /*help*/) override { within(key, value, limits); }
    void flag(Text /*key*/, bool& /*value*/, Text /*help*/) override {}
    void text(Text /*key*/, std::string& /*value*/, Text /*help*/) override {}
    void colour(Text /*key*/, Colour& /*value*/, Text /*help*/) override {}

    void group(Text key, Text /*help*/, const Declare& declare) override {
        const std::size_t outer = prefix_.size();
        prefix_.append(key).push_back('.');
        declare(*this);
        prefix_.resize(outer);
    }

    void points(Text key, std::vector<glm::vec2>& value, Limits<int> count, Limits<float> limits,
                Text /*help*/) override {
        within(fmt::format("{} count", key), static_cast<int>(value.size()), count);
        for (const glm::vec2 point : value) {
            within(key, point.x, limits);
            within(key, point.y, limits);
        }
    }

    void choice_index(Text key, int& index, std::span<const Text> names, Text /*help*/) override {
        within(key, index, {0, static_cast<int>(names.size()) - 1});
    }

    void erased_list(Text key, const List& list, Text /*help*/) override {
        within(fmt::format("{} count", key), list.size, {0, list.max_size});
        const std::string outer = prefix_;
        for (std::size_t i = 0; i < list.size && verdict_; ++i) {
            prefix_ = fmt::format("{}{}.{}.", outer, key, i);
            list.declare(i, *this);
        }
        prefix_ = outer;
    }

    void require(bool holds, Text key, Text problem) override {
        if (verdict_ && !holds) {
            verdict_ = fail(ErrorCode::bad_value, "{}{}: {}", prefix_, key, problem);
        }
    }

private:
    template <class Number>
    void within(Text key, Number value, Limits<Number> limits) {
        const bool inside = value >= limits.min && value <= limits.max;
        if (verdict_ && !inside) {
            verdict_ = fail(ErrorCode::out_of_range, "{}{} is {}, expected {} to {}", prefix_, key, value, limits.min,
                            limits.max);
        }
    }

    Result<> verdict_;
    std::string prefix_;
};

}  // namespace

Result<> check_fields(const Fields::Declare& declare) {
    Checker checker;
    declare(checker);
    return checker.verdict();
}

}  // namespace wildseed
