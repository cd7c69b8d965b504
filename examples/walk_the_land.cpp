// Runs east from the spawn for a minute, with the game's physics and no window, and says what it passes.
#include <iostream>
#include <wildseed/wildseed.hpp>

int main(int argc, char** argv) try {
    const wildseed::World world = *wildseed::World::create(wildseed::seed_from(argc > 1 ? argv[1] : "1"));
    wildseed::Walker walker(world, world.spawn());
    for (int second = 10; second <= 60; second += 10) {
        for (int tick = 0; tick < 10 * wildseed::Walker::kTicksPerSecond; ++tick) {
            walker.tick({.direction = {1.0, 0.0, 0.0}, .sprint = true});
        }
        const wildseed::Point feet = walker.feet();
        std::cout << second << " s: " << (walker.swimming() ? "swimming" : world.biome_at({feet.x, feet.z})) << " at "
                  << feet.x << ", " << feet.z << ", among "
                  << world.things({feet.x - 25.0, feet.z - 25.0}, 50.0)->size() << " plants and rocks\n";
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
