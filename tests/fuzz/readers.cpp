#include "fuzz/readers.hpp"

#include <stdexcept>

#include "cli/drive_request.hpp"
#include "core/content.hpp"
#include "core/embedded.hpp"
#include "exports/kinds.hpp"
#include "formats/figure/read_figure.hpp"
#include "formats/figure_support.hpp"
#include "formats/moving_ai_map.hpp"
#include "formats/vox/vox_file.hpp"
#include "fuzz/samples.hpp"
#include "game/test_world.hpp"
#include "save/match_file.hpp"
#include "save/state_check.hpp"
#include "save/state_rows.hpp"
#include "scratch_folder.hpp"
#include "sim/dialogue/dialogue.hpp"

namespace wildseed::fuzz {
namespace {

void promise(bool kept, std::string_view what) {
    if (!kept) {
        throw std::logic_error(std::string(what));
    }
}

template <class T>
bool was_read(const Result<T>& result) {
    promise(result || !result.error().message.empty(), "a refusal gives its cause");
    return result.has_value();
}

const ScratchFolder& scratch() {
    static const ScratchFolder kFolder;
    return kFolder;
}

/// What comes before the first `mark`. Both leave `text`.
std::string_view take_until(std::string_view& text, char mark) {
    const std::string_view head = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

bool accepts_profile(std::string_view input) {
    const ProfileText text{"a.toml", std::string(input)};
    const Result<const Kind*> kind = profile_kind(text).and_then(find_kind);
    if (!was_read(kind)) {
        return false;
    }
    const Result<AnyProfile> profile = AnyProfile::read((*kind)->type, text);
    if (was_read(profile)) {
        const Result<AnyProfile> again = AnyProfile::read((*kind)->type, {"b.toml", profile->toml()});
        promise(again.has_value(), again ? "" : "a saved profile reads back: " + again.error().message);
    }
    return profile.has_value();
}

bool accepts_content(std::string_view input) {
    const std::string_view name = take_until(input, '\n');
    if (std::ranges::count(embedded_content(), name, &EmbeddedFile::path) == 0) {
        return false;
    }
    const std::shared_ptr<const World> world = test_world();
    const ScratchFolder folder;
    folder.write(name, input);
    const auto rules = set_content_folder(folder / "").and_then(Rules::load);
    std::ignore = set_content_folder({});
    if (was_read(rules)) {
        Wilds wilds(world, *rules, {});
        hold(wilds, {Action::use}, 2);
    }
    return rules.has_value();
}

bool accepts_yarn(std::string_view input) {
    const auto script = yarn::Script::compile(std::array{yarn::Source{"a.yarn", std::string(input)}});
    if (!was_read(script) || script->nodes().empty()) {
        return false;
    }
    yarn::Cursor cursor = script->start(script->nodes().front()).value();
    yarn::Memory memory;
    for (std::size_t turn = 0; turn < 24; ++turn) {
        const Result<yarn::Beat> beat = script->advance(cursor, memory);
        if (!was_read(beat) || std::holds_alternative<yarn::Stop>(*beat)) {
            break;
        }
        if (const auto* options = std::get_if<yarn::Options>(&*beat)) {
            const auto choice = static_cast<int>((input.size() + turn) % options->size());
            promise(script->choose(cursor, choice).has_value(), "an option can be taken");
        } else if (const auto* line = std::get_if<yarn::Line>(&*beat)) {
            const auto fits = [&](const yarn::Mark& mark) {
                return mark.from <= mark.to && mark.to <= line->text.size();
            };
            promise(line->body <= line->text.size() && std::ranges::all_of(line->marks, fits), "marks lie in the line");
        }
    }
    return true;
}

bool accepts_vox(std::string_view input) {
    const Result<VoxScene> scene = decode_vox(input, "a.vox");
    if (!was_read(scene)) {
        return false;
    }
    if (const auto bytes = encode_vox(*scene); was_read(bytes)) {
        const auto again = decode_vox({reinterpret_cast<const char*>(bytes->data()), bytes->size()}, "b.vox");
        promise(again && again->models == scene->models, "a converted .vox reads back");
    }
    constexpr int kSmall = 40;  // Larger ones are sound too, but each takes a good part of a second.
    const auto is_small = [](glm::ivec3 size) { return glm::all(glm::lessThan(glm::abs(size), glm::ivec3(kSmall))); };
    if (scene->instances.size() < kSmall && std::ranges::all_of(scene->models, is_small, &VoxModel::size) &&
        std::ranges::all_of(scene->instances, is_small, &VoxInstance::shift)) {
        was_read(flatten_vox(*scene));
        was_read(lay_out_vox(*scene));
    }
    return true;
}

std::string glb_chunk(std::string_view type, std::string_view content, char padding) {
    const auto length = static_cast<std::uint32_t>((content.size() + 3) / 4 * 4);
    std::string chunk = std::string(reinterpret_cast<const char*>(&length), 4).append(type).append(content);
    chunk.resize(length + 8, padding);
    return chunk;
}

bool accepts_model(std::string_view input) {
    std::string bytes(input);
    if (!input.starts_with("glTF") && input.find('\0') != std::string_view::npos) {
        const std::string json = glb_chunk("JSON", take_until(input, '\0'), ' ');
        const std::string chunks = json + glb_chunk({"BIN\0", 4}, input, '\0');
        const std::array<std::uint32_t, 2> header{2, static_cast<std::uint32_t>(chunks.size() + 12)};
        bytes = "glTF" + std::string(reinterpret_cast<const char*>(header.data()), sizeof header) + chunks;
    }
    scratch().write("a.gltf", bytes);
    const Result<Figure> figure = read_figure(scratch() / "a.gltf");
    if (was_read(figure)) {
        const testing::AssertionResult sound = is_sound(*figure);
        promise(sound, sound.message());
    }
    return figure.has_value();
}

bool accepts_map(std::string_view input) {
    const Result<MovingAiMap> map = decode_moving_ai_map(input, "a.map");
    if (was_read(map)) {
        promise(std::ssize(map->costs_from({0, 0})) == std::ptrdiff_t{map->size.x} * map->size.y,
                "every cell has a cost");
    }
    return map.has_value();
}

bool accepts_database(std::string_view input) {
    return was_read(save::unpack(input));
}

/// The rows stand in for those of a sound save, whose checksum would refuse any change.
bool accepts_state(std::string_view input) {
    static const save::Rows kSound = [] {
        WildsState state = lived_in_game().state();
        state.ground.clear();
        return save::write_state(state);
    }();
    static save::StateCheck check;
    save::Rows rows = kSound;
    while (!input.empty()) {
        std::string_view line = take_until(input, '\n');
        const std::string name(take_until(line, ' '));
        rows[name] = line;
    }
    Result<WildsState> state = save::read_state(rows);
    if (!was_read(state) || !was_read(check(*state)) ||
        !was_read(save::check_topples(*state, test_world()->specimens()))) {
        return false;
    }
    std::erase_if(state->creatures, [](const Creature& one) { return test_rules()->beast(one.kind) == nullptr; });
    Wilds wilds = Wilds::resume(test_world(), test_rules(), std::move(*state));
    hold(wilds, {Action::forward, Action::use, Action::attack}, 3);
    return true;
}

bool accepts_battle(std::string_view input) {
    scratch().write("a.battle", input);
    return was_read(front::KeptMatch::open({.file = scratch() / "a.battle"}));
}

bool accepts_request(std::string_view input) {
    const Result<cli::DriveRequest> request = cli::parse_drive_request(input);
    if (!was_read(request)) {
        return false;
    }
    Wilds wilds = Wilds::resume(test_world(), test_rules(), lived_in_game().state());
    if (const std::uint64_t before = wilds.hash(); request->order && !wilds.obey(request->order.value_or(Order{}))) {
        promise(wilds.hash() == before, "a refused order changes nothing");
    }
    const glm::dvec2 look = request->look.value_or(glm::dvec2(0.0));
    wilds.look(look.x, look.y);
    static save::StateCheck check;
    const Result<> sound = check(wilds.state());
    promise(sound.has_value(), sound ? "" : sound.error().message);
    return true;
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array<Reader, 10> kReaders{{{"profile", accepts_profile, profile_samples},
                                                      {"content", accepts_content, content_samples},
                                                      {"yarn", accepts_yarn, yarn_samples},
                                                      {"vox", accepts_vox, vox_samples},
                                                      {"model", accepts_model, model_samples},
                                                      {"map", accepts_map, map_samples},
                                                      {"database", accepts_database, database_samples},
                                                      {"state", accepts_state, state_samples},
                                                      {"battle", accepts_battle, battle_samples},
                                                      {"request", accepts_request, request_samples}}};
    return kReaders;
}

}  // namespace wildseed::fuzz
