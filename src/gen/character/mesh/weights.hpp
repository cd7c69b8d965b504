#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>

#include "core/figure/vertex.hpp"

namespace wildseed::person {

struct Share {
    int joint = 0;
    float weight = 0.0F;
};

/// Adds up the pulls of joints on one vertex.
class Weights {
public:
    void add(int joint, float weight) {
        if (weight <= 0.0F) {
            return;
        }
        for (Share& share : used()) {
            if (share.joint == joint) {
                share.weight += weight;
                return;
            }
        }
        if (count_ < shares_.size()) {
            shares_[count_++] = {joint, weight};
        }
    }

    void add(const FigureVertex& vertex, float weight) {
        for (int k = 0; k < 4; ++k) {
            add(vertex.bindings[k], vertex.weights[k] * weight);
        }
    }

    /// The joint takes its share from all that is there so far.
    void give(Share share) {
        for (Share& other : used()) {
            other.weight *= 1.0F - share.weight;
        }
        add(share.joint, share.weight);
    }

    /// Keeps the strongest four.
    void bind(FigureVertex& vertex) {
        for (int k = 0; k < 4; ++k) {
            Share& strongest = *std::ranges::max_element(used(), {}, &Share::weight);
            vertex.bindings[k] = static_cast<std::uint16_t>(strongest.weight > 0.0F ? strongest.joint : 0);
            vertex.weights[k] = strongest.weight;
            strongest.weight = 0.0F;
        }
        vertex.weights /= vertex.weights.x + vertex.weights.y + vertex.weights.z + vertex.weights.w;
    }

private:
    [[nodiscard]] std::span<Share> used() { return {shares_.data(), count_}; }

    std::array<Share, 16> shares_{};
    std::size_t count_ = 0;
};

/// Starts wholly on `root`; each of `chain` then takes its share from all before it.
inline void bind_chain(FigureVertex& vertex, int root, std::initializer_list<Share> chain = {}) {
    Weights weights;
    weights.add(root, 1.0F);
    for (const Share share : chain) {
        weights.give(share);
    }
    weights.bind(vertex);
}

}  // namespace wildseed::person
