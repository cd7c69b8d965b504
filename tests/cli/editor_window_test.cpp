#include <gmock/gmock.h>

#include "cli/program.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

// The title shows the document's name, and a star while it is unsaved, so the scripts wait on that and not on time.
constexpr std::string_view kHelpers = R"(
    set -e
    trap 'kill -9 $editor 2>/dev/null || true' EXIT
    export XDG_STATE_HOME=$PWD/state
    soon() {
        for _ in $(seq 1200); do "$@" >/dev/null 2>&1 && return; sleep 0.1; done
        echo "never: $*" >&2
        exit 9
    }
    titled() { soon xdotool search --name "^$1 - Wildseed editor"; }
    start() {
        "$WILDSEED" edit "${@:2}" --size 960x600 --scale 1 2>>log &
        editor=$!
        titled "$1"
        xdotool search --name 'Wildseed editor' windowmove 0 0 windowfocus --sync
    }
    enter() { xdotool type -- "$1"; xdotool key Return; }
    set_field() { xdotool key ctrl+f; enter "$1"; enter "$2"; }
    stop() { xdotool key ctrl+q; wait $editor; }
)";

class EditorWindow : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        if (shell("command -v xvfb-run && command -v xdotool").status != 0) {
            GTEST_SKIP() << "xvfb-run and xdotool are not installed";
        }
    }

    void drive(std::string_view script) const {
        write("edit.sh", std::string(kHelpers).append(script));
        const Outcome outcome =
            shell("timeout 500 xvfb-run --auto-servernum -s '-noreset -screen 0 1280x800x24' bash edit.sh");
        EXPECT_EQ(outcome.status, 0) << outcome.err << read("log");
    }
};

TEST_F(EditorWindow, ChangingAPersonKeepsTheRestOfThem) {
    drive(R"sh(
        start elf character/elf --seed 4
        set_field 'body age' 61
        titled 'elf\*'
        xdotool key ctrl+s
        enter elder
        titled elder
        stop
    )sh");
    EXPECT_THAT(read("elder.toml"), testing::AllOf(HasSubstr("age = 61"), testing::Not(HasSubstr("\"any\""))));
}

TEST_F(EditorWindow, ChangeUndoSaveReopenAndExport) {
    drive(R"sh(
        start oak
        set_field 'trunk length' 7.5
        titled 'oak\*'
        xdotool key ctrl+z
        titled oak
        xdotool key ctrl+shift+z
        set_field 'trunk radius' 0.9
        xdotool key ctrl+z key ctrl+s
        enter 'my oak'
        titled 'my oak'
        stop

        start oak
        xdotool key ctrl+o
        enter 'my oak.toml'
        titled 'my oak'
        xdotool key ctrl+e
        enter 'from editor.glb'
        soon test -e 'from editor.glb'
        mv 'from editor.glb' kept.glb
        until xdotool key ctrl+q sleep 0.5 && ! kill -0 $editor 2>/dev/null; do :; done
        wait $editor
        wildseed() { "$WILDSEED" "$@"; }
        eval "$(grep -o 'wildseed export .*' log)"
    )sh");
    EXPECT_THAT(read("my oak.toml"), testing::AllOf(HasSubstr("\nlength = 7.5 "), HasSubstr("\nradius = 0.4 ")));
    succeed("export tree --set trunk.length=7.5 --out expected.glb");
    EXPECT_TRUE(read("kept.glb") == read("expected.glb"));
    EXPECT_TRUE(read("from editor.glb") == read("expected.glb")) << "the command that the editor showed";
}

TEST_F(EditorWindow, AToyIsSculptedSavedAsVoxAndExported) {
    drive(R"sh(
        start crate voxel/crate
        xdotool mousemove 440 300 sleep 0.5 click 1
        titled 'crate\*'
        xdotool key ctrl+s
        enter mine
        titled mine
        xdotool key ctrl+e
        enter exported
        soon test -e exported.glb
        stop
    )sh");
    succeed("export voxel --profile crate --out crate.vox");
    const auto voxels_in = [&](const std::string& file) {
        const std::string facts = succeed("info " + file);
        return std::stoi(facts.substr(facts.find("voxels") + 6));
    };
    EXPECT_EQ(voxels_in("mine.vox"), voxels_in("crate.vox") + 1);
    succeed("info exported.glb");
}

TEST_F(EditorWindow, ADragSurvivesACrashAndQuittingAsksFirst) {
    write("stone.toml", "kind = \"rock\"\n");
    drive(R"sh(
        start stone stone.toml
        xdotool mousemove 800 230 mousedown 1 mousemove 830 230 mousemove 860 230 mouseup 1
        titled 'stone\*'
        soon sh -c 'ls state/wildseed/recovery-1/*/0.autosave'
        kill -9 $editor
        wait $editor || true

        start 'stone\*'
        xdotool key ctrl+q key Escape key ctrl+z
        titled stone
        xdotool key ctrl+y key ctrl+q key Return
        wait $editor
    )sh");
    EXPECT_THAT(read("stone.toml"), HasSubstr("format = 1"));
    succeed("export rock --profile stone.toml --out dragged.glb");
    write("plain.toml", "kind = \"rock\"\n");
    succeed("export rock --profile plain.toml --out plain.glb");
    EXPECT_FALSE(read("dragged.glb") == read("plain.glb"));
    EXPECT_EQ(shell("ls state/wildseed/recovery-1").out, "");
}

}  // namespace
}  // namespace wildseed
