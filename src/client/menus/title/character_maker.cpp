#include "client/menus/title/character_maker.hpp"

#include "core/any_profile.hpp"
#include "exports/people.hpp"
#include "gen/character/casting.hpp"
#include "gen/character/makeover.hpp"

namespace wildseed::hud {
namespace {

constexpr std::array<std::string_view, 4> kRaces{"human", "elf", "horned", "beast"};
constexpr std::array<std::string_view, 4> kRaceTitles{"Human", "Elf", "Horned", "Beast-eared"};
constexpr std::array<std::string_view, 2> kBodies{"Female", "Male"};
constexpr std::array<std::string_view, 4> kFamilies{"Adventurer", "Villager", "Shrine", "Knight"};
constexpr std::array<std::uint32_t, 9> kSkins{0xffe9dc, 0xfadcc4, 0xf2cca8, 0xe6b48c, 0xcf9670,
                                              0xb07a58, 0x8e5e44, 0xe08c78, 0xc8b0dc};
constexpr std::array<std::uint32_t, 9> kHairs{0x2e2a36, 0x6c4430, 0xe8c078, 0xd8663c, 0xa83438,
                                              0xf0a8b8, 0xdcd8f2, 0x3c6c78, 0x343a58};
constexpr std::array<std::uint32_t, 9> kHairTips{0x504658, 0xa4704c, 0xf6dea4, 0xf6a458, 0xe06858,
                                                 0xfcd4cc, 0xa9b4ee, 0x78b8b0, 0x46567e};
constexpr std::array<std::uint32_t, 9> kEyes{0x6c4428, 0xd89830, 0x48a060, 0x30b0a8, 0x4888e0,
                                             0x8860d0, 0xe06898, 0xc83838, 0x788494};

Rect trait_row(Rect& body) {
    return body.take_top(34.0F, 3.0F);
}

CharacterProfile in_family(const CharacterProfile& person, Outfit::Family family, Seed seed) {
    CharacterProfile model{
        .body = person.body, .hair = person.hair, .features = person.features, .outfit = {.family = family}};
    model.outfit.garments[static_cast<std::size_t>(Slot::back)] = kBareBack;
    CharacterProfile dressed = person;
    dress_like(dressed, cast_person(model, seed));
    return dressed;
}

}  // namespace

CharacterMaker::CharacterMaker(Seed seed)
    : dice_(seed), person_(in_family(cast_person({}, seed), Outfit::Family::adventurer, seed)) {
    remake();
}

void CharacterMaker::remake() {
    file_.clear();
    figure_ = std::make_shared<const Figure>(make_person(person_, Seed{1}).figure);
}

Result<> CharacterMaker::use_file(const std::filesystem::path& file) {
    return read_humanoid(file.string()).map([&](Figure figure) {
        figure_ = std::make_shared<const Figure>(std::move(figure));
        file_ = file;
    });
}

void CharacterMaker::fill_in(WorldCard& card) const {
    card.character = AnyProfile::of(person_).map(&AnyProfile::toml).value_or("");
    card.avatar = file_.string();
}

bool CharacterMaker::draw_traits(Ui& ui, Rect& body) {
    const Seed seed{dice_.bits()};
    int changes = 0;
    const auto changed = [&](bool change) {
        changes += change ? 1 : 0;
        return change;
    };
    auto race = static_cast<int>((std::ranges::find(kRaces, race_of(person_)) - kRaces.begin()) % std::ssize(kRaces));
    if (changed(chooser(ui, trait_row(body), "People", race, kRaceTitles))) {
        person_ = of_race(person_, kRaces[race], seed).value_or(person_);
    }
    if (int male = person_.body.sex == BodyTraits::Sex::male ? 1 : 0;
        changed(chooser(ui, trait_row(body), "Body", male, kBodies))) {
        person_.body.sex = male == 1 ? BodyTraits::Sex::male : BodyTraits::Sex::female;
        for (const Aspect aspect : {Aspect::body, Aspect::face, Aspect::hair}) {
            person_ = randomised(person_, aspect, seed).value_or(person_);
        }
        person_ = in_family(person_, person_.outfit.family, seed);
    }
    changed(slider(ui, trait_row(body), "Height", person_.body.height, {1.5F, 2.0F}, 0.01F,
                   fmt::format("{:.2f} m", person_.body.height)));
    changed(slider(ui, trait_row(body), "Build", person_.body.build, {-1.0F, 1.0F}, 0.1F,
                   person_.body.build > 0.3F ? "Stout" : "Slim"));
    changed(swatches(ui, trait_row(body), "Skin", person_.colours.skin, kSkins));
    changed(swatches(ui, trait_row(body), "Eyes", person_.colours.eyes, kEyes));
    if (int style = static_cast<int>(person_.hair.style) - 1;
        changed(chooser(ui, trait_row(body), "Hair", style, std::span{HairTraits::kStyleNames}.subspan(1)))) {
        person_.hair.style = static_cast<HairTraits::Style>(style + 1);
    }
    if (changed(swatches(ui, trait_row(body), "Hair colour", person_.colours.hair_root, kHairs))) {
        person_.colours.hair_tip.hex =
            kHairTips[std::ranges::find(kHairs, person_.colours.hair_root.hex) - kHairs.begin()];
    }
    if (int family = std::clamp(static_cast<int>(person_.outfit.family) - 1, 0, 3);
        changed(chooser(ui, trait_row(body), "Clothes", family, kFamilies))) {
        person_ = in_family(person_, static_cast<Outfit::Family>(family + 1), seed);
    }
    return changes > 0;
}

bool CharacterMaker::draw_dice(Ui& ui, Rect row) {
    const Seed seed{dice_.bits()};
    const float width = (row.size.x - 12.0F) / 3.0F;
    const bool face = button(ui, row.take_left(width, 6.0F), "New face");
    const bool clothes = button(ui, row.take_left(width, 6.0F), "New outfit");
    const bool all = button(ui, row, "Surprise me");
    if (clothes) {
        person_ = in_family(person_, person_.outfit.family, seed);
    } else if (face || all) {
        person_ = randomised(person_, all ? Aspect::everything : Aspect::face, seed).value_or(person_);
    }
    return face || clothes || all;
}

bool CharacterMaker::draw(Ui& ui, Rect body) {
    if (!file_.empty()) {
        const float height = ui.canvas.paragraph(
            body.corner, body.size.x,
            fmt::format(
                "You are {}. The world remembers where the file is, so leave it there. It keeps its own clothes.",
                file_.filename().string()),
            plain(16.0F));
        body.take_top(height + 16.0F);
        if (button(ui, body.take_top(kRowHeight, 8.0F), "Make someone instead")) {
            remake();
        }
        return button(ui, body.take_top(kRowHeight), "Choose another file…");
    }
    const bool edited = draw_traits(ui, body);
    body.take_top(4.0F);
    if (draw_dice(ui, body.take_top(34.0F, 6.0F)) || edited) {
        remake();
    }
    return button(ui, body.take_top(34.0F), "Use your own VRM…");
}

}  // namespace wildseed::hud
