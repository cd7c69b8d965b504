#include <gmock/gmock.h>

#include "cli/program.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

constexpr std::string_view kGreeting = R"(title: Start
---
Mira: [b]Καλημέρα[/b].
<<anything at all>>
-> Yes
    Mira: Good.
-> No <<if has("axe") > 0>>
===
title: Shut
---
-> Open <<if false>>
===
)";

using Talk = Program;

TEST_F(Talk, PrintsOneEventALineAndReadsChoices) {
    write("a.yarn", kGreeting);
    EXPECT_EQ(succeed("talk a.yarn --json", "1\r\n"), R"({"line":"Mira: Καλημέρα."}
{"command":"anything at all"}
{"options":[{"text":"Yes","available":true},{"text":"No","available":false}]}
{"line":"Mira: Good."}
{"stop":true}
)");
    EXPECT_EQ(succeed("talk a.yarn --start Shut", "0"), "  1. Open (not available)\n  0. Go on\n");
}

TEST_F(Talk, RefusesBadScriptsAndChoices) {
    write("a.yarn", kGreeting);
    for (const auto& [input, words] : {std::pair{"2\n", "not available"}, {"0\n", "from 1 to 2"}, {"", "has ended"}}) {
        const Outcome outcome = run("talk a.yarn --json", input);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(words));
    }
    expect_refusal("talk a.yarn --start Shot", 1, "a.yarn: there is no node \"Shot\"; did you mean Shut?");
    write("b.yarn", "title: Start\n---\nNever said\n<<set $a = >>\n===\n");
    expect_refusal("talk b.yarn", 1, "b.yarn:4: expected a value");
}

}  // namespace
}  // namespace wildseed
