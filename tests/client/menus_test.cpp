#include <gmock/gmock.h>

#include "client/menus/pack/pack_menu.hpp"
#include "client/menus/title/title_menu.hpp"
#include "client/play/keepsakes.hpp"
#include "formats/figure/read_figure.hpp"
#include "game/test_world.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/strains.hpp"
#include "platform/headless_context.hpp"
#include "scratch_folder.hpp"

namespace wildseed::hud {
namespace {

constexpr Button kPadA = pad_button(SDL_CONTROLLER_BUTTON_A);
constexpr Button kPadB = pad_button(SDL_CONTROLLER_BUTTON_B);
constexpr Button kPadX = pad_button(SDL_CONTROLLER_BUTTON_X);
constexpr Button kPadUp = pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
constexpr Button kPadDown = pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
constexpr Button kPadRight = pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
constexpr Button kPadNextTab = pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);

/// Works a menu with nothing but a gamepad's buttons.
class WithAGamepad : public testing::Test {
protected:
    void frame(const Input& input) {
        Ui ui(Canvas(overlay, {1280, 720}, 1.0F, kMenuPoints).faded(0.0F), keys.hear(input, 0.02F), memory);
        menu(ui);
    }

    void press(Button button, int times = 1) {
        for (int i = 0; i < times; ++i) {
            frame({});
            frame({});
            frame({.pressed = Buttons{}.set(button)});
        }
    }

    void go_to(std::string_view id, Button way) {
        for (int tries = 0; tries < 60 && memory.focus != id; ++tries) {
            press(way);
        }
        ASSERT_EQ(memory.focus, id);
    }

    void open_pack(Wilds& wilds) {
        pack.open(PackMenu::Tab::pack, wilds.realm());
        menu = [this, &wilds](Ui& ui) {
            pack.draw(ui, {wilds.realm(), preferences, icons, true},
                      [&](const Order& order) { return wilds.obey(order).has_value(); });
        };
    }

    std::unique_ptr<HeadlessContext> context = HeadlessContext::create().value();
    Overlay overlay = make_overlay().value();
    MenuKeys keys;
    UiMemory memory;
    Preferences preferences;
    Icons icons;
    PackMenu pack;
    std::function<void(Ui&)> menu;
};

Wilds with_seeds_and_fibre() {
    const auto world = test_world();
    Realm realm(world, test_rules(), Wilds(world, test_rules(), {}).state());
    for (const char* tree : {"tree/oak", "tree/cherry"}) {
        give(realm, wild_seed(realm, std::ranges::find(world->specimens(), tree, &Specimen::reference) -
                                         world->specimens().begin()));
    }
    give(realm, {"fibre", 3});
    return Wilds::resume(world, test_rules(), realm.state);
}

TEST_F(WithAGamepad, ANewWorldIsMadeForAPersonOfOnesOwnAndThenContinued) {
    const ScratchFolder folder;
    std::optional<TitleMenu> title(folder / "worlds");
    std::optional<TitleChoice> choice;
    menu = [&](Ui& ui) { choice = title->draw(ui, preferences); };
    press(kPadA);
    go_to("Harsh", kPadDown);
    press(kPadA);
    press(kPadNextTab);
    press(kPadRight);
    go_to("Begin", kPadDown);
    press(kPadA);
    Session made = open_session(choice.value_or(TitleChoice{}).plan).value();
    ASSERT_NE(made.file, nullptr);
    EXPECT_EQ(made.wilds.state().difficulty, Difficulty::harsh);
    EXPECT_GT(std::get<Troupe>(made.looks).profile.face.ear_point, 0.5F);
    made.file.reset();

    title.emplace(folder / "worlds");
    press(kPadA);
    EXPECT_EQ(open_session(choice.value_or(TitleChoice{}).plan).value().card, made.card);
}

TEST_F(WithAGamepad, TheTitleLeadsToTheFront) {
    const ScratchFolder folder;
    TitleMenu title(folder / "worlds");
    std::optional<TitleChoice> choice;
    menu = [&](Ui& ui) { choice = title.draw(ui, preferences); };
    go_to("The Front", kPadDown);
    press(kPadA);
    EXPECT_EQ(choice.value_or(TitleChoice{}).kind, TitleChoice::Kind::battle);
}

TEST_F(WithAGamepad, SettingsAreChangedAndAButtonFarDownTheListIsRebound) {
    SettingsMenu settings;
    bool done = false;
    menu = [&](Ui& ui) { done = settings.draw(ui, preferences); };
    go_to("Field of view", kPadDown);
    press(kPadRight, 5);
    EXPECT_EQ(preferences.field_of_view, 60.0F);
    press(kPadNextTab, 3);
    press(kPadRight, 2);
    go_to(fmt::format("key {} 2", static_cast<int>(Control::dance)), kPadDown);
    press(kPadA);
    press(kPadB);
    EXPECT_FALSE(done);
    EXPECT_EQ(preferences.bindings[Control::dance][kPadColumn], kPadB);
    EXPECT_EQ(preferences.bindings[Control::sneak][kPadColumn], kNoButton);
    go_to("key 0 2", kPadUp);
    press(kPadB);
    EXPECT_TRUE(done);
}

TEST_F(WithAGamepad, StacksAreMovedARopeIsMadeAndAMarkerIsSet) {
    Wilds wilds = with_seeds_and_fibre();
    open_pack(wilds);
    press(kPadA);
    press(kPadRight, 3);
    press(kPadA);
    EXPECT_TRUE(wilds.player().slots[0].empty());
    EXPECT_EQ(wilds.player().slots[3].strain, 0);
    go_to("recipe rope", kPadRight);
    press(kPadA);
    EXPECT_EQ(count_carried(wilds.player(), "rope"), 1);

    press(kPadNextTab, 3);
    press(kPadA);
    EXPECT_EQ(wilds.state().markers.size(), 1U);
    press(kPadX);
    EXPECT_TRUE(wilds.state().markers.empty());
    press(kPadB);
    EXPECT_FALSE(pack.tab());
}

TEST_F(WithAGamepad, SeedsAreCrossedAndTheirTreeIsExported) {
    Wilds wilds = with_seeds_and_fibre();
    open_pack(wilds);
    press(kPadNextTab, 2);
    press(kPadA);
    press(kPadDown);
    press(kPadA);
    go_to("Cross", kPadDown);
    press(kPadA);
    ASSERT_EQ(wilds.state().strains.size(), 3U);

    const ScratchFolder folder;
    Strain strain = wilds.state().strains.back();
    strain.name = "../{} odd";
    const std::filesystem::path file = export_strain(strain, folder / "trees").value();
    EXPECT_EQ(file.parent_path(), folder / "trees");
    EXPECT_GT(read_figure(file).value().triangle_count(), 1000U);
    EXPECT_NE(export_strain(strain, folder / "trees").value(), file);
}

}  // namespace
}  // namespace wildseed::hud
