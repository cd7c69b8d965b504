#include "gen/character/hair/salon.hpp"

namespace wildseed::person {
namespace {

constexpr glm::vec3 kShellCentre{0.0F, 0.128F, -0.008F};
constexpr glm::vec3 kShellRadii{0.089F, 0.097F, 0.098F};
constexpr float kFallPerUnit = 0.15F;
constexpr float kLongFrom = 2.6F;  // A lock that ends lower than this parts at the shoulder.
constexpr float kUnderHatLift = 0.004F;

constexpr Swing kShortSwing{2.6F, 0.45F, 0.02F, 0.01F, Obstacles::none};
constexpr Swing kLongSwing{0.9F, 0.3F, 0.3F, 0.018F, Obstacles::upper_body};
constexpr Swing kTailSwing{0.7F, 0.24F, 0.32F, 0.03F, Obstacles::upper_body};

/// How far the skull falls in from the shell, towards the neck.
float nape(float fall) {
    return 0.1F * (1.0F - std::sqrt(1.0F - square(saturate((fall - 1.0F) * 1.18F))));
}

/// How far up towards a hat a direction from the middle of the shell is. Its band is at about a quarter.
float towards_hat(glm::vec3 direction) {
    return direction.y - 0.22F * direction.z;
}

/// A hat presses the locks flat, or the thick ones would come through it.
glm::vec3 pressed_by_hat(glm::vec3 place) {
    const glm::vec3 offset = (place - kShellCentre) / kShellRadii;
    const float reach = glm::length(offset);
    const float pressed = 0.85F * std::max(reach - 1.0F, 0.0F) * ramp(-0.15F, 0.2F, towards_hat(offset / reach));
    return place - offset * kShellRadii * (pressed / reach);
}

Point hair_stuff() {
    return stuff(Paint::hair, {});
}

glm::vec3 spine_direction(const Spline& spine, float t) {
    return glm::normalize(glm::vec3(spine.at(t + 0.02F) - spine.at(t - 0.02F)));
}

}  // namespace

Salon::Salon(Workbench& bench, const Haircut& cut, const HairRoom& room)
    : bench_(bench),
      cut_(cut),
      room_(room),
      rng_(Seed{}.derive("hair").at(static_cast<int>(bench.person.hair.style))) {}

PathPoint Salon::shell(float azimuth, float fall, float lift) const {
    const float polar = std::min(fall, 1.0F) * kPi / 2.0F;
    glm::vec3 direction(sine(polar) * sine(azimuth), cosine(polar), sine(polar) * cosine(azimuth));
    if (fall < 1.0F) {
        direction = rotation_about(kUnitX, (cut_.cropped ? -0.55F : 0.12F) * (1.0F - fall) * std::sqrt(1.0F - fall)) *
                    direction;
    }
    if (room_.under_hat) {
        lift = mix(lift, std::min(lift, kUnderHatLift), ramp(-0.3F, 0.1F, towards_hat(direction)));
    }
    if (room_.under_band) {
        lift = mix(lift, std::min(lift, 0.001F), bump(direction.y, 0.47F, 0.3F));
    }
    return {kShellCentre - kUp * (std::max(fall - 1.0F, 0.0F) * kFallPerUnit) + direction * (kShellRadii + lift),
            direction, 0.0F};
}

PathPoint Salon::over_shoulders(PathPoint point, bool in_front) const {
    const float below = ramp(0.05F, -0.13F, point.position.y);
    const glm::vec3 chest = bench_.physique.torso_slice(1.18F) / bench_.physique.head_scale();
    if (in_front) {
        point.position.z = mix(point.position.z, chest.y + 0.021F + room_.shoulder_bulk,
                               ramp(0.06F, -0.17F + 2.0F * room_.shoulder_bulk, point.position.y));
        point.outwards = glm::normalize(glm::mix(point.outwards, kUnitZ, below * 0.8F));
    } else {
        point.position.z =
            mix(point.position.z, chest.z - 0.039F - room_.shoulder_bulk + point.position.z * 0.25F, below);
        point.position.x *= 1.0F + 0.35F * ramp(0.0F, -0.3F, point.position.y);
        point.outwards = glm::normalize(glm::mix(point.outwards, -kUnitZ, below * 0.5F));
    }
    return point;
}

PathPoint Salon::along(const Lock& lock, float phase, float t) const {
    const bool is_long = lock.end > kLongFrom;
    t = is_long ? mix(t, t * t, 0.55F) : t;
    const float fall = mix(lock.start, lock.end, t);
    const float hanging = std::max(fall - 1.0F, 0.0F);
    const bool under = lock.start > 0.1F;
    const float azimuth =
        (mix(lock.root, lock.tip, t * (0.4F + 0.6F * t)) + lock.bow * sine(kPi * t * t)) * kRadiansPerDegree;
    const float tucked = ramp(0.75F, lock.end + 0.3F, fall);
    const float lift = lock.lift * (under ? ramp(-0.1F, 0.4F, fall - lock.start) : ramp(-0.7F, 0.7F, fall)) -
                       lock.tuck * tucked * std::sqrt(tucked) + lock.flick * square(ramp(0.5F, 1.25F, t)) * 1.8F +
                       lock.ripple * sine(hanging * 9.0F + phase * 0.25F) * saturate(hanging * 2.5F);
    const float wobble = lock.wave * sine(hanging * (lock.ripple > 0.0F ? 8.0F : 3.0F) + phase) * saturate(hanging);
    PathPoint point = shell(azimuth + wobble, fall, lift);
    if (is_long) {
        point = over_shoulders(point, std::abs(azimuth) < 1.6F);
    }
    point.half_width = lock.half_width *
                       std::min(1.0F, (cut_.cropped ? 0.45F : 0.25F) + 0.9F * sine(std::min(fall, 1.0F) * kPi / 2.0F)) *
                       taper(t, lock.taper) * (under ? ramp(-0.2F, 0.25F, t) : 1.0F);
    return point;
}

void Salon::add(Draft hair, const std::function<void(Draft&)>& bind) {
    const glm::vec3 root = person().colours.hair_root.encoded();
    const glm::vec3 tip = person().colours.hair_tip.encoded();
    for (Point& point : hair.points) {
        point.position = room_.under_hat ? pressed_by_hat(point.position) : point.position;
        point.dye(glm::mix(root, tip, ramp(0.17F, cut_.tip_height, point.position.y)));
    }
    bench_.fix_to_head(hair);
    if (bind) {
        bind(hair);
    }
    bench_.pieces.push_back(std::move(hair));
}

void Salon::cap(bool parted) {
    Point pattern = hair_stuff();
    pattern.outline = 0.0F;
    pattern.uv = {0.0F, 0.0F, 0.5F, 0.0F};
    add(tube(pattern, 56, steps(0.0F, 1.0F, 7), [&](Point& point, float u, float t) {
        const float azimuth = (u * 2.0F - 1.0F) * kPi;
        const float away = std::abs(azimuth) / kRadiansPerDegree;
        const float teeth =
            0.045F * cosine(u * kTau * 28.0F) * ramp(0.8F, 1.0F, t);  // The hairline is never a ruled edge.
        const float fall = t * (0.78F - (parted ? 0.2F : 0.0F) * ramp(45.0F, 25.0F, away) +
                                0.49F * ramp(35.0F, 75.0F, away) + 0.40F * ramp(95.0F, 130.0F, away)) +
                           teeth;
        const PathPoint at = shell(azimuth, fall, -0.002F - nape(fall));
        point.position = at.position;
        point.normal = at.outwards;
        point.strand =
            glm::normalize(shell(azimuth, fall + 0.02F, 0.0F).position - shell(azimuth, fall, 0.0F).position);
        point.shade = (cut_.gathered ? 0.4F : 1.5F) * ramp(0.3F, 0.7F, fall);
    }));
}

void Salon::sway(Draft& hair, const Lock& lock) {
    constexpr int kChains = 4;
    const Skull& skull = bench_.skull;
    const float top = skull.to_body(shell(0.0F, 0.8F, 0.0F).position).y;
    const float bottom = skull.to_body(shell(0.0F, 1.9F, 0.0F).position).y;
    for (int chain = round_head_.empty() ? 0 : kChains; chain < kChains; ++chain) {
        const float azimuth = static_cast<float>(chain) * kTau / kChains;
        round_head_.add(bench_.armature, "hair", bench_.armature.joint(Bone::head),
                        std::array{skull.to_body(shell(azimuth, 0.8F, 0.0F).position),
                                   skull.to_body(shell(azimuth, 1.9F, 0.0F).position)},
                        kShortSwing);
    }
    // A fringe has little room before it would meet the face.
    const float freedom = mix(0.22F, cut_.cropped ? 0.35F : 0.7F, ramp(45.0F, 85.0F, std::abs(lock.tip)));
    for (Point& point : hair.points) {
        round_head_.bind(point, lock.tip / 360.0F, (top - point.position.y) / (top - bottom), freedom);
    }
}

/// Long hair lies on the body, so below the neck it hangs from the chest, and does not turn with the head.
void Salon::hang_long(Draft& hair, const Lock& lock) {
    const bool in_front = std::abs(lock.tip) < 90.0F;
    const int chest = bench_.armature.joint(Bone::chest);
    Curtain& curtain = in_front ? on_chest_[lock.tip < 0.0F ? 1 : 0] : down_back_;
    const auto place = [&](float degrees, float fall) {
        return bench_.skull.to_body(
            over_shoulders(shell(degrees * kRadiansPerDegree, fall, 0.008F), in_front).position);
    };
    if (curtain.empty()) {
        for (const float degrees : in_front ? std::vector{lock.tip} : std::vector{125.0F, 180.0F, 235.0F}) {
            curtain.add(
                bench_.armature, "longHair", chest,
                std::array{place(degrees, 1.9F), place(degrees, 2.55F), place(degrees, 3.2F), place(degrees, 3.85F)},
                kLongSwing);
        }
    }
    const float top = place(0.0F, 1.9F).y;
    const float bottom = place(0.0F, 3.85F).y;
    const float across = ((lock.tip < 0.0F ? lock.tip + 360.0F : lock.tip) - 125.0F) / 110.0F;
    for (Point& point : hair.points) {
        const float y = point.position.y;
        bind_chain(point, bench_.armature.joint(Bone::head), {{chest, ramp(top + 0.06F, top - 0.12F, y)}});
        curtain.bind(point, across, (top - y) / (top - bottom), ramp(top, top - 0.14F, y));
    }
}

void Salon::lock(const Lock& lock) {
    Point pattern = hair_stuff();
    pattern.shade = lock.shade;
    const float mark = rng_.unit();
    const bool is_long = lock.end > kLongFrom;
    const int segments =
        is_long ? 22 : static_cast<int>(4.0F + (lock.ripple > 0.0F ? 10.0F : 8.0F) * (lock.end - lock.start));
    Draft hair = clump(pattern, {segments, lock.flick > 0.015F ? 0.55F : 0.3F, 4.5F, mark},
                       [&](float t) { return along(lock, mark * kTau, t); });
    add(std::move(hair), [&](Draft& placed) { is_long ? hang_long(placed, lock) : sway(placed, lock); });
}

void Salon::ring(const LockRing& ring) {
    for (int i = 0; i < ring.count; ++i) {
        Lock made = ring.lock;
        const float round =
            mix(ring.from, 360.0F - ring.from, static_cast<float>(i) / static_cast<float>(ring.count - 1));
        made.root = round > 180.0F ? round - 360.0F : round;
        made.tip = made.root + ring.scatter * jitter() + ring.lock.tip * sine(made.root * kRadiansPerDegree);
        made.end += ring.ragged * jitter();
        made.lift += i % 2 == 0 ? 0.0F : 0.003F;
        made.flick *= 0.95F + 0.25F * jitter();
        lock(made);
    }
}

void Salon::free_lock(ClumpShape shape, const Path& path) {
    shape.mark = rng_.unit();
    add(clump(hair_stuff(), shape, path));
}

void Salon::gather(glm::vec3 tie, std::span<const glm::vec2> roots, float side) {
    tie = glm::normalize(tie * glm::vec3(side, 1.0F, 1.0F));
    for (const glm::vec2 root : roots) {
        const glm::vec3 hairline = heading(180.0F + side * root.x, root.y);
        const float arc = arc_cosine(glm::dot(tie, hairline));
        const glm::vec3 axis = glm::normalize(glm::cross(tie, hairline));
        const float mark = rng_.unit();
        Draft hair = clump(hair_stuff(), {5 + static_cast<int>(arc * 3.5F), 0.25F, 5.0F, mark}, [&](float t) {
            const glm::vec3 direction = rotation_about(axis, arc * t) * tie;
            const float fall = direction.y > 0.0F ? arc_cosine(direction.y) * 2.0F / kPi : 1.0F - direction.y * 0.8F;
            const float lift = (0.004F + 0.003F * mark) * ramp(1.1F, 0.6F, t) - nape(fall);
            return PathPoint{shell(arc_tangent(direction.x, direction.z), fall, lift).position, direction,
                             (0.005F + 0.017F * sine(arc * t)) * taper(t, 0.72F)};
        });
        for (Point& point : hair.points) {  // The ring of the highlight stays level with that of the fringe.
            point.strand = glm::normalize(point.normal * point.normal.y - kUp * 1.001F);
        }
        add(std::move(hair));
    }
}

Curtain Salon::chain_along(const Spline& spine, float side, int parent) {
    std::array<glm::vec3, 4> places{};
    for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = bench_.skull.to_body(glm::vec3(spine.at(mix(0.16F, 1.0F, static_cast<float>(i) / 3.0F))) *
                                         glm::vec3(side, 1.0F, 1.0F));
    }
    Curtain chain;
    chain.add(bench_.armature, "hairTail", parent, places, kTailSwing);
    return chain;
}

void Salon::tail(const Spline& spine, int locks, float side) {
    const glm::vec3 mirror(side, 1.0F, 1.0F);
    const Curtain chain = chain_along(spine, side, bench_.armature.joint(Bone::head));
    for (int i = 0; i < locks; ++i) {
        const float mark = rng_.unit();
        const float stray = rng_.unit();
        const bool outer = i % 2 == 1;
        const float end = outer ? 0.72F + 0.2F * mark : 1.0F - 0.1F * mark;
        Draft hair = clump(hair_stuff(), {20, 0.45F, 9.0F, mark}, [&](float even) {
            const float t = mix(even, even * even, 0.5F);  // It bends most near the tie.
            const glm::vec4 at = spine.at(t * end);
            const glm::vec3 direction = spine_direction(spine, t * end);
            const glm::vec3 first =
                glm::normalize(glm::cross(direction, glm::vec3(1.0F, 0.0F, spine.at(0.0F).x * 12.0F)));
            const float angle = kTau * static_cast<float>(i) / static_cast<float>(locks) + t * 0.9F;
            const glm::vec3 outwards = first * cosine(angle) + glm::cross(direction, first) * sine(angle);
            const glm::vec3 place =
                glm::vec3(at) + outwards * (at.w * (outer ? 0.9F : 0.7F) + 0.03F * t * t * t * stray);
            return PathPoint{place * mirror, outwards * mirror,
                             (at.w * 6.2F / static_cast<float>(locks) + 0.003F) * taper(t, 0.55F)};
        });
        add(std::move(hair), [&](Draft& placed) {
            for (Point& point : placed.points) {
                chain.bind(point, 0.0F, (mix(point.uv.y, square(point.uv.y), 0.5F) * end - 0.16F) / 0.84F);
            }
        });
    }
    const glm::vec4 tie = spine.at(0.06F);
    band(glm::vec3(tie) * mirror, tie.w + 0.0095F);
}

void Salon::plait(const Spline& spine) {
    constexpr int kCrossings = 15;
    constexpr float kPlaited = 0.8F;
    const Curtain chain = chain_along(spine, 1.0F, bench_.armature.joint(Bone::head));
    const auto hang = [&](float from, float to) {
        return [&chain, from, to](Draft& placed) {
            for (Point& point : placed.points) {
                chain.bind(point, 0.0F, (mix(from, to, point.uv.y) - 0.16F) / 0.84F);
            }
        };
    };
    for (int i = 0; i < kCrossings; ++i) {
        const float from = kPlaited * static_cast<float>(i - 1) / (kCrossings + 1);
        const float to = from + 3.2F * kPlaited / (kCrossings + 1);
        const float side = i % 2 == 0 ? 1.0F : -1.0F;
        Draft strand = rod(hair_stuff(), 6, 5, [&](float t) {
            const glm::vec4 at = spine.at(mix(std::max(from, 0.0F), to, t));
            return PathPoint{glm::vec3(at) + kUnitX * (side * at.w * mix(0.85F, -0.25F, t * t)), kUnitZ,
                             at.w * 0.72F * std::sqrt(sine(mix(0.05F, 0.97F, t) * kPi))};
        });
        for (Point& point : strand.points) {
            point.uv.x = 0.0F;
            point.shade = 0.8F * ramp(0.55F, 1.0F, point.uv.y);
        }
        add(std::move(strand), hang(from, to));
    }
    for (int i = 0; i < 4; ++i) {
        const glm::vec3 outwards = heading(90.0F * static_cast<float>(i));
        add(clump(hair_stuff(), {6, 0.5F, 12.0F, rng_.unit()},
                  [&](float t) {
                      return PathPoint{glm::vec3(spine.at(mix(kPlaited, 1.0F, t))) + outwards * 0.011F * sine(t * 2.4F),
                                       outwards, 0.013F * mix(0.5F, 1.0F, ramp(0.0F, 0.4F, t)) * taper(t, 0.45F)};
                  }),
            hang(kPlaited, 1.0F));
    }
    band(spine.at(kPlaited + 0.02F), 0.0135F);
    for (Point& point : bench_.pieces.back().points) {
        chain.bind(point, 0.0F, (kPlaited + 0.02F - 0.16F) / 0.84F);
    }
}

void Salon::band(glm::vec3 place, float radius) {
    ornament(
        pebble(stuff(Paint::cloth, person().colours.accent.encoded()), place, {glm::vec3(radius), 0.85F, 0.0F, 16}));
}

}  // namespace wildseed::person
