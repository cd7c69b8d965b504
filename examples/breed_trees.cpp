// Crosses an oak with a cherry, and writes three of their children as glTF.
#include <iostream>
#include <wildseed/wildseed.hpp>

int main() try {
    const wildseed::Profile oak = *wildseed::Profile::load("tree", "oak");
    const wildseed::Profile cherry = *wildseed::Profile::load("tree", "cherry");
    for (wildseed::Seed seed = 1; seed <= 3; ++seed) {
        const wildseed::Profile child = (*oak.crossed(cherry, seed)).mutated(0.3F, seed);

        // The same tree in memory, for a renderer of your own.
        const wildseed::Model model = *wildseed::grow(child, seed);
        std::size_t triangles = 0;
        for (const wildseed::Mesh& mesh : model.levels.front()) {
            triangles += mesh.indices.size() / 3;
        }

        const auto files = wildseed::export_asset(child, "child-" + std::to_string(seed) + ".glb", {.seed = seed});
        if (!files) {
            std::cerr << files.error().message << '\n';
            return 1;
        }
        std::cout << files->front() << ": " << triangles << " triangles\n";
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
