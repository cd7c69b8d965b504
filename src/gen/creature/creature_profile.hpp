#pragma once

#include <cstdint>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {

/// A species. Lengths are shares of `height`, but those on the head are in radii of the skull.
struct CreatureProfile {
    static constexpr std::string_view kKind = "creature";

    enum class Plan : std::uint8_t { four_legged, bird };

    struct Body {
        float length = 0.66F;
        float depth = 0.4F;
        float width = 0.3F;
        float waist = 0.76F;
        float rump = 1.02F;
        float haunch = 1.0F;
        float hump = 0.0F;

        void declare(Fields& fields);
    };
    struct Legs {
        enum class Foot : std::uint8_t { hoof, paw };

        Foot foot = Foot::hoof;
        float thickness = 0.024F;
        float crouch = 0.0F;

        void declare(Fields& fields);
    };
    struct Neck {
        float length = 0.46F;
        float thickness = 0.085F;
        float rise = 58.0F;
        float curve = 0.1F;

        void declare(Fields& fields);
    };
    struct Head {
        float size = 0.108F;
        float droop = 14.0F;
        float muzzle = 0.85F;
        float muzzle_width = 0.58F;
        float tip = 0.3F;
        float cheeks = 0.55F;
        float nose = 0.2F;
        float fangs = 0.0F;

        void declare(Fields& fields);
    };
    struct Eyes {
        float size = 0.3F;
        float openness = 0.8F;
        float aside = 52.0F;
        float slant = 12.0F;
        float pupil = 0.7F;
        float scowl = 0.0F;
        Colour colour{0x6b3a1e};

        void declare(Fields& fields);
    };
    struct Ears {
        float length = 1.7F;
        float width = 0.45F;
        float spread = 52.0F;
        float widest = 0.45F;

        void declare(Fields& fields);
    };
    struct Horns {
        enum class Form : std::uint8_t { none, antlers, curled, tusks };

        Form form = Form::none;
        float size = 1.0F;
        float chance = 1.0F;
        Colour colour{0xe6d3ae};

        void declare(Fields& fields);
    };
    struct Tail {
        float length = 0.18F;
        float thickness = 0.045F;
        float rise = 20.0F;
        float curl = 30.0F;
        float tip = 0.0F;

        void declare(Fields& fields);
    };
    struct Fur {
        float mane = 0.0F;
        float ridge = 0.0F;
        float bib = 0.0F;
        float cheeks = 0.0F;
        float crest = 0.0F;
        float shag = 0.0F;
        float fleece = 0.0F;

        void declare(Fields& fields);
    };
    struct Wings {
        float span = 1.2F;
        float chord = 0.55F;
        Colour colour{0x55779c};
        Colour bar{0xf4f0e4};
        Colour tips{0x2d3550};

        void declare(Fields& fields);
    };
    struct Colours {
        Colour coat{0xcf8f52};
        Colour back{0x9c5a34};
        Colour belly{0xfaeed8};
        Colour socks{0x7a4c34};
        Colour mask{0x7a4c34};
        Colour mane{0x7a4c34};
        Colour ears{0xf0bfae};
        Colour nose{0x33262b};
        Colour feet{0x3b2e30};
        Colour streaks{0x40d8ff};

        void declare(Fields& fields);
    };
    struct Pattern {
        float belly = 0.5F;
        float throat = 0.5F;
        float saddle = 0.6F;
        float socks = 0.0F;
        float mask = 0.0F;
        float rump = 0.0F;
        float muzzle = 0.0F;
        float spectacles = 0.0F;
        int spots = 0;
        int streaks = 0;
        float glow = 0.0F;

        void declare(Fields& fields);
    };

    Plan plan = Plan::four_legged;
    float height = 1.0F;
    float variation = 0.5F;
    int skin_triangles = 2200;
    Body body;
    Legs legs;
    Neck neck;
    Head head;
    Eyes eyes;
    Ears ears;
    Horns horns;
    Tail tail;
    Fur fur;
    Wings wings;
    Colours colours;
    Pattern pattern;

    void declare(Fields& fields);

    [[nodiscard]] bool is_bird() const { return plan == Plan::bird; }
};

}  // namespace wildseed
