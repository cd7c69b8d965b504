#include "gen/voxel/canvas.hpp"

#include <algorithm>
#include <utility>

namespace wildseed::toybox {
namespace {

void each_cell(Cells xs, Cells ys, Cells zs, const auto& visit) {
    for (int y = ys.first; y <= ys.last; ++y) {
        for (int z = zs.first; z <= zs.last; ++z) {
            for (int x = xs.first; x <= xs.last; ++x) {
                visit(x, y, z);
            }
        }
    }
}

/// Toy metal is paint with a sheen, and toy windows are painted on.
VoxelType type_of_ink(Ink ink) {
    switch (ink.material) {
        case VoxelMaterial::metal:
            return {ink.colour, ink.material, 0.3F, 0.4F};
        case VoxelMaterial::glass:
            return {ink.colour, ink.material, 0.0F, 0.2F};
        default:
            return {ink.colour, ink.material};
    }
}

}  // namespace

void Canvas::set(glm::ivec3 cell, Ink ink) {
    dabs_.push_back({cell, ink});
    if (mirror) {
        dabs_.push_back({{cell.x, cell.y, -cell.z}, ink});
    }
}

void Canvas::box(Cells xs, Cells ys, Cells zs, Ink ink) {
    each_cell(xs, ys, zs, [&](int x, int y, int z) { set({x, y, z}, ink); });
}

void Canvas::fill(Cells xs, Cells ys, Cells zs, const Pattern& pattern) {
    each_cell(xs, ys, zs, [&](int x, int y, int z) {
        if (const Ink ink = pattern(x, y, z); ink.solid) {
            set({x, y, z}, ink);
        }
    });
}

void Canvas::disc(int x, Cells ys, int z, float radius, Ink ink) {
    const Cells across = Cells::round(0, static_cast<int>(radius));
    each_cell(across, ys, across, [&](int u, int y, int v) {
        if (radial(u, v) <= radius) {
            set({x + u, y, z + v}, ink);
        }
    });
}

void Canvas::tube(Cells xs, int y, int z, float radius, Ink ink) {
    const Cells across = Cells::round(0, static_cast<int>(radius));
    each_cell(xs, across, across, [&](int x, int u, int v) {
        if (radial(u, v) <= radius) {
            set({x, y + u, z + v}, ink);
        }
    });
}

void Canvas::ball(glm::vec3 centre, glm::vec3 radii, Ink ink) {
    const glm::ivec3 low = glm::floor(centre - radii);
    const glm::ivec3 high = glm::ceil(centre + radii);
    each_cell({low.x, high.x}, {std::max(low.y, 0), high.y}, {low.z, high.z}, [&](int x, int y, int z) {
        if (glm::length((glm::vec3(x, y, z) - centre) / radii) <= 1.0F) {
            set({x, y, z}, ink);
        }
    });
}

void Canvas::line(glm::ivec3 from, glm::ivec3 to, Ink ink) {
    const glm::ivec3 reach = glm::abs(to - from);
    const int steps = std::max({reach.x, reach.y, reach.z, 1});
    for (int step = 0; step <= steps; ++step) {
        set(glm::round(glm::mix(glm::vec3(from), glm::vec3(to), static_cast<float>(step) / static_cast<float>(steps))),
            ink);
    }
}

void Canvas::repaint(const Pattern& pattern) {
    for (Dab& dab : dabs_) {
        dab.ink = dab.ink.solid ? pattern(dab.cell.x, dab.cell.y, dab.cell.z) : kNoInk;
    }
}

VoxelModel Canvas::model(VoxelPalette palette) const {
    glm::ivec3 low(0);
    glm::ivec3 high(0);
    for (const Dab& dab : dabs_) {
        low = glm::min(low, dab.cell);
        high = glm::max(high, dab.cell);
    }
    VoxelModel drawn(high - low + 1);
    drawn.pivot = glm::vec3(0.5F, 0.0F, 0.5F) - glm::vec3(low);
    // Last stroke first, so that covered inks take no room in the palette.
    std::vector<bool> settled(drawn.cells().size());
    for (std::size_t i = dabs_.size(); i-- > 0;) {
        const Dab& dab = dabs_[i];
        const std::size_t index = drawn.index_of(dab.cell - low);
        if (!settled[index] && dab.ink.solid) {
            drawn.set(dab.cell - low, find_or_add_type(palette, type_of_ink(dab.ink)));
        }
        settled[index] = true;
    }
    drawn.palette = std::move(palette);
    return cropped(drawn);
}

}  // namespace wildseed::toybox
