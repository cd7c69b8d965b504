#include "client/bench/front_run.hpp"

#include "client/front/battle_stage.hpp"
#include "client/front/front_view.hpp"
#include "game/front/staging.hpp"
#include "platform/usage.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr int kGrandWarmUpTicks = 3 * kTicksPerSecond;
constexpr std::size_t kCubesInABurst = 256;

/// Bursts cubes over the field until enough are moving. The oldest make room.
void keep_cubes_flying(CubeDebris& cubes, glm::vec2 half, Rng& rng) {
    constexpr std::size_t kSpare = 12 * kCubesInABurst;  // For those that fall asleep on this tick.
    constexpr std::array<std::uint32_t, 4> kColours{0x7C5638, 0xB08858, 0x2F7DF0, 0xE8382F};
    const std::size_t wanted = kGrandBattleCubes + kSpare;
    const std::size_t lacking = std::min(wanted - std::min(cubes.awake_count(), wanted), kSpare);
    for (std::size_t added = 0; added < lacking; added += kCubesInABurst) {
        const glm::vec3 place{half.x * rng.range(-1.0F, 1.0F), 8.0F, half.y * rng.range(-1.0F, 1.0F)};
        for (std::size_t cube = 0; cube < kCubesInABurst; ++cube) {
            const glm::vec3 way = rng.direction();
            cubes.add({{place + 5.0F * way, 1.4F, kNoTurn, kColours[cube % 4]}, 35.0F * way + 55.0F * kUp, 9.0F * way});
        }
    }
}

}  // namespace

Result<SceneReport> run_front_scene(Seed seed, const BenchSettings& settings) {
    using namespace front;
    const bool grand = settings.scene == BenchScene::front;
    Battle battle = grand ? grand_battle(seed, kGrandBattleUnits) : Battle(generate_battlefield(seed));
    Commander blue(Team::blue, Strength::marshal, seed);
    Commander red(Team::red, Strength::marshal, seed);
    const auto created = FrontView::create(battle, settings.quality, settings.size);
    if (!created) {
        return fail(created);
    }
    FrontView& view = **created;
    if (grand) {
        EffectBudget budget = EffectBudget::of(Quality::high);
        budget.cubes = 3 * kGrandBattleCubes / 2;
        view.restart(battle, budget);
    }
    CubeDebris& cubes = view.stage().wreckage().cubes();
    Rng rng(seed.derive("storm"));

    SceneReport report{settings};
    for (int frame = grand ? -kGrandWarmUpTicks : -1; frame < settings.seconds * kTicksPerSecond; ++frame) {
        const double started = wall_milliseconds();
        const double before_tick = thread_cpu_milliseconds();
        if (grand) {
            reinforce(battle, kGrandBattleUnits);
        }
        const std::size_t units = battle.state().units.size();
        battle.tick({blue.press(battle), red.press(battle)});
        const double before_debris = thread_cpu_milliseconds();
        if (grand) {
            keep_cubes_flying(cubes, battle.field().half, rng);
        }
        view.follow(battle);
        const double before_update = thread_cpu_milliseconds();
        view.update(battle);
        const double after_update = thread_cpu_milliseconds();
        if (frame < 0) {
            if (frame == -1) {
                view.draw_measured();  // The driver compiles much on the first draw.
                record_memory(0, report);
            }
            continue;
        }
        report.tick.add(before_debris - before_tick);
        report.animation.add(before_update - before_debris);
        report.simulation.add(before_update - before_tick);
        report.update.add(after_update - before_update);
        report.work.add(after_update - before_tick);
        report.units.add(static_cast<double>(units));
        report.moving_cubes.add(static_cast<double>(cubes.awake_count()));
        draw_frame(frame, started, {[&] { view.draw(); }, [&] { return view.draw_measured(); }}, report);
        record_memory(frame + 1, report);
    }
    return report;
}

}  // namespace wildseed
