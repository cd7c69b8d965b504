#include "gen/character/hair/fringe.hpp"

namespace wildseed::person {
namespace {

using Fringe = HairTraits::Fringe;

constexpr float kWidestSweep = 18.0F;

struct FringeLock {
    float azimuth;
    float end;
    float half_width;
};

/// Wide and narrow locks alternate; the longest falls between the eyes.
constexpr auto kFringe = std::to_array<FringeLock>({{-53.0F, 1.36F, 0.017F},
                                                    {-40.0F, 1.17F, 0.018F},
                                                    {-29.0F, 1.19F, 0.006F},
                                                    {-19.0F, 1.13F, 0.016F},
                                                    {-2.0F, 1.29F, 0.0165F},
                                                    {7.0F, 1.22F, 0.006F},
                                                    {19.0F, 1.13F, 0.017F},
                                                    {31.0F, 1.19F, 0.007F},
                                                    {41.0F, 1.16F, 0.017F},
                                                    {54.0F, 1.37F, 0.017F}});

void curtains(Salon& salon, float parting) {
    const float length = salon.cut().cropped ? 0.0F : 0.05F;
    for (const float side : {1.0F, -1.0F}) {
        for (int i = 0; i < 5; ++i) {
            const auto n = static_cast<float>(i);
            const bool narrow = i % 2 == 1;
            salon.lock({.root = parting + side * (11.0F * n + 2.0F),
                        .tip = parting * (1.0F - n * 0.2F) + side * (31.0F + 8.0F * n),
                        .end = 1.12F + (0.055F + length) * n + (narrow ? 0.07F : 0.0F),
                        .half_width = narrow ? 0.013F : 0.018F,
                        .lift = 0.014F - 0.0015F * n,
                        .tuck = 0.02F,
                        .flick = 0.004F,
                        .bow = -side * (3.0F - n)});
        }
    }
    salon.lock({.root = parting,
                .tip = parting - 13.0F,
                .end = 1.27F,
                .half_width = 0.009F,
                .lift = 0.008F,
                .tuck = 0.016F,
                .bow = -5.0F});
}

float end_of(const FringeLock& lock, Fringe fringe, float sweep) {
    const bool outermost = std::abs(lock.azimuth) > 50.0F;
    if (fringe == Fringe::blunt) {
        return mix(lock.end, 1.02F, outermost ? 0.1F : 0.65F);
    }
    if (fringe == Fringe::swept && !outermost) {  // Short at the parting, and longer across the brow.
        return mix(lock.end, 1.08F + lock.azimuth * std::copysign(0.0045F, sweep), 0.75F);
    }
    return lock.end;
}

void falling_fringe(Salon& salon, Fringe fringe, float sweep) {
    const bool cropped = salon.cut().cropped;
    const float shorter = salon.person().hair.style == HairTraits::Style::crop ? 0.14F : 0.04F;
    sweep = fringe == Fringe::swept ? std::copysign(20.0F, sweep) + sweep * 0.4F : sweep;
    bool raised = false;
    for (const FringeLock& lock : kFringe) {
        const float swept = sweep * (1.0F - std::abs(lock.azimuth) / 75.0F);
        const float curl = cropped ? salon.jitter() * 9.0F + lock.azimuth * 0.1F : 0.0F;
        const float bow = cropped ? salon.jitter() * 4.0F : lock.azimuth * 0.11F;
        salon.lock({.root = lock.azimuth * 0.95F - swept * 1.7F - curl,
                    .tip = lock.azimuth + swept * 0.3F + curl * 0.5F,
                    .end = end_of(lock, fringe, sweep) - (cropped ? shorter : 0.0F),
                    .half_width = lock.half_width * (cropped ? 1.15F : 1.05F),
                    .lift = (raised ? 0.011F : 0.007F) + (cropped ? 0.003F : 0.0F),
                    .tuck = 0.02F,
                    .flick = cropped ? 0.003F : 0.0F,
                    .taper = fringe == Fringe::blunt ? 0.72F : 0.54F,
                    .bow = bow + swept * 0.3F});
        raised = !raised;
    }
}

void side_locks(Salon& salon, float side) {
    const Haircut& cut = salon.cut();
    const bool flowing = cut.side_end > 3.0F;
    salon.lock({.root = side * 70.0F,
                .tip = side * 57.0F,
                .end = std::min(cut.side_end, 1.72F),
                .half_width = 0.012F,
                .lift = 0.009F,
                .tuck = cut.cropped ? 0.022F : 0.036F,
                .taper = 0.6F,
                .bow = side * 7.0F});
    salon.lock({.root = side * 76.0F,
                .tip = side * (flowing ? 60.0F : 70.0F),
                .end = cut.side_end,
                .half_width = cut.gathered || cut.cropped ? 0.014F : 0.02F,
                .lift = 0.014F,
                .tuck = flowing || cut.cropped ? 0.016F : 0.030F,
                .taper = 0.62F,
                .wave = 0.04F});
    salon.lock({.root = side * 86.0F,
                .tip = side * 82.0F,
                .end = std::min(cut.side_end, 1.5F),
                .half_width = 0.012F,
                .lift = 0.005F,
                .tuck = 0.016F,
                .start = 0.3F});
    if (salon.person().features.beast != Features::Beast::none) {  // It hides where a human ear would be.
        salon.lock({.root = side * 98.0F,
                    .tip = side * 92.0F,
                    .end = 1.62F,
                    .half_width = 0.024F,
                    .lift = 0.009F,
                    .tuck = 0.026F,
                    .flick = 0.006F,
                    .start = 0.4F,
                    .taper = 0.6F});
    }
}

}  // namespace

void frame_face(Salon& salon) {
    const HairTraits& hair = salon.person().hair;
    salon.cap(hair.fringe == Fringe::curtains);
    if (hair.fringe == Fringe::curtains) {
        curtains(salon, hair.sweep * kWidestSweep * 0.7F);
    } else {
        falling_fringe(salon, hair.fringe, hair.sweep * kWidestSweep);
    }
    for (const Side side : kSides) {
        side_locks(salon, sign_of(side));
    }
}

}  // namespace wildseed::person
