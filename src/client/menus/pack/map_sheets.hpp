#pragma once

#include "client/later.hpp"
#include "client/ui/canvas.hpp"
#include "game/wilds/exploring.hpp"

namespace wildseed::hud {

/// Pictures of the explored land, a sheet at a time. What has not been seen is left clear.
class MapSheets {
public:
    /// Null while it is being painted, unless `wait`, and for a sheet with nothing explored.
    const OverlayPicture* picture(const Realm& realm, Cell sheet, bool wait);

    /// Drops the sheets outside the area.
    void keep_only(const Area& area);

private:
    struct Sheet {
        std::uint64_t seen;  ///< A hash of what was explored in it and round it.
        OverlayPicture picture;
    };

    Later<std::pair<Cell, std::uint64_t>, Image> painting_;
    std::map<Cell, Sheet> sheets_;
};

}  // namespace wildseed::hud
