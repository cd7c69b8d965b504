#pragma once

#include <map>
#include <memory>
#include <span>

#include "core/prop.hpp"
#include "render/gl.hpp"

namespace wildseed {

/// One prop's two meshes on the graphics device.
struct StoredProp {
    /// A run of indices: the one-sided triangles, then the two-sided.
    struct Level {
        std::size_t first = 0;
        std::size_t one_sided = 0;
        std::size_t two_sided = 0;
    };

    std::weak_ptr<const Prop> owner;
    gl::Buffer vertices;
    gl::Buffer indices;
    Level fine;
    Level coarse;
};

/// Uploads each prop when it is first drawn, and drops it when its last owner has. Also holds the finishes' maps.
class PropStore {
public:
    explicit PropStore(std::span<const FinishMaps> finishes);

    const StoredProp& find(const std::shared_ptr<const Prop>& prop);
    void drop_abandoned();

    [[nodiscard]] std::size_t size() const { return stored_.size(); }
    [[nodiscard]] const gl::Texture& colours() const { return colours_; }
    [[nodiscard]] const gl::Texture& slopes() const { return slopes_; }

private:
    gl::Texture colours_;
    gl::Texture slopes_;
    std::map<const Prop*, StoredProp> stored_;
};

}  // namespace wildseed
