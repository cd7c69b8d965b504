#include <latch>

#include "core/random.hpp"
#include "editor/document/brood.hpp"
#include "editor/editing.hpp"
#include "editor/panels/noise/graph_edits.hpp"
#include "editor/ui/number_scale.hpp"
#include "editor/workers.hpp"

namespace wildseed::editor {
namespace {

void edit_at_random(Field& fields, Rng& rng) {
    const auto any = [&](const auto& list) {
        return static_cast<std::size_t>(rng.below(static_cast<int>(list.size())));
    };
    const std::size_t node = any(graph::nodes(fields));
    const std::span<const InputField> inputs = graph::inputs_of(graph::nodes(fields)[node]);
    const std::vector<std::string> types = fields.find("node.0.type")->choices;
    const int dice = rng.below(4);
    if (dice == 0) {
        graph::add_node(fields, types[any(types)], node);
    } else if (dice == 1) {
        std::ignore = graph::remove_node(fields, node);
    } else if (dice == 2 && !inputs.empty()) {
        std::ignore = graph::connect(fields, any(graph::nodes(fields)), node, inputs[any(inputs)].key);
    } else if (graph::nodes(fields).size() < 12) {
        graph::duplicate_node(fields, node);
    }
}

TEST(GraphEdits, NoSequenceLeavesAGraphThatCannotBeSaved) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Rng rng{Seed{seed}};
        Document document = Document::open("noise/marble", "1").value();
        for (int step = 0; step < 40; ++step) {
            Field fields = document.fields();
            edit_at_random(fields, rng);
            const Result<> edited = document.edit(fields, "Edit");
            ASSERT_TRUE(edited) << seed << ": " << edited.error().message;
        }
        EXPECT_TRUE(AnyProfile::read(document.profile().type(), {"saved", document.toml()}));
    }
}

TEST(Brood, KeepsThePickedParentsAndCanGoBack) {
    Brood brood(Document::open("tree/oak", "1").value().profile(), 6, 0.5F, Seed{1});
    const std::vector<AnyProfile> first = brood.latest().members;
    for (const std::size_t pick : {1, 2, 4}) {
        brood.toggle(pick);
    }
    brood.breed(0.5F);
    EXPECT_EQ(brood.latest().members.at(0).toml(), first[2].toml());
    EXPECT_EQ(brood.latest().members.at(1).toml(), first[4].toml());
    EXPECT_NE(brood.latest().members.at(2).toml(), brood.latest().members.at(3).toml());
    brood.step_back();
    EXPECT_EQ(brood.latest().members.at(5).toml(), first[5].toml());
}

TEST(NumberScale, ADragGivesShortNumbersWithinTheLimits) {
    const ui::NumberScale scale({0.02, 80.0}, 4.5, false);
    double last = 0.0;
    for (int pixel = -400; pixel <= 400; ++pixel) {
        const double value = scale.dragged(4.5, pixel / 160.0, 1.0 / 160.0);
        EXPECT_GE(value, last);
        EXPECT_LE(fmt::format("{}", value).size(), 4U) << value;
        last = value;
    }
    EXPECT_EQ(last, 80.0);
}

TEST(Preview, NeverWaitsAndEndsOnTheLatestInput) {
    std::latch gate(1);
    Workers workers(1);
    Preview<int> preview;
    const auto show = [&](int input) {
        return preview.update(workers, input, [&] {
            return [&gate, input](const std::stop_token&) -> Result<int> {
                gate.wait();
                return input * 10;
            };
        });
    };
    for (int input = 1; input <= 5; ++input) {
        EXPECT_FALSE(show(input));
    }
    gate.count_down();
    while (!preview.is_of(5)) {
        show(5);
    }
    EXPECT_EQ(*preview.value(), 50);
}

TEST(Preview, CancellingStopsTheWorkAndSaysSo) {
    Workers workers(1);
    Preview<int> preview;
    const auto endless = [] {
        return [](const std::stop_token& stop) -> Result<int> {
            while (!stop.stop_requested()) {
                std::this_thread::yield();
            }
            return cancelled();
        };
    };
    preview.update(workers, 1, endless);
    EXPECT_TRUE(workers.busy());
    workers.cancel_all();
    preview.update(workers, 1, endless);
    EXPECT_FALSE(workers.busy());
    EXPECT_NE(preview.problem(), "");
}

}  // namespace
}  // namespace wildseed::editor
