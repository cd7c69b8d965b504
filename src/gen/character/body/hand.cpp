#include "gen/character/body/hand.hpp"

#include "gen/character/mesh/weights.hpp"

namespace wildseed::person {
namespace {

constexpr int kFingerSides = 8;
constexpr std::array<float, 5> kPalmRows{0.462, 0.474, 0.492, 0.512, 0.535};
constexpr int kThumbEdge = 5;  // The point of a ring that faces forwards; the thumb's hole starts there.
constexpr int kThumbRow = 1;

using Hole = std::array<int, kFingerSides>;

class HandMaker {
public:
    HandMaker(Draft& draft, const Point& pattern, Side side, const Physique& physique, const Armature& armature)
        : draft_(draft), pattern_(pattern), side_(side), physique_(physique), armature_(armature) {
        pattern_.coarser.fill(kStays);
    }

    void make(const Ring& wrist) {
        const int chart = draft_.charts++;
        std::array<Ring, kPalmRows.size()> rings{};
        for (int row = 0; row < std::ssize(rings); ++row) {
            for (int k = 0; k < kLimbSides; ++k) {
                rings[row][k] = draft_.add(palm_point(kPalmRows[row], k));
            }
            const Ring& last = row == 0 ? wrist : rings[row - 1];
            for (int k = 0; k < kLimbSides; ++k) {
                const int next = (k + 1) % kLimbSides;
                if (row <= kThumbRow || row > kThumbRow + 2 || k < kThumbEdge || k >= kThumbEdge + 2) {
                    draft_.quad({last[k], last[next], rings[row][next], rings[row][k]}, {chart, k, row}, flipped());
                }
            }
        }
        const auto at = [&](int row, int k) { return rings[kThumbRow + row][kThumbEdge + k]; };
        add_finger(0, {at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(2, 2), at(2, 1), at(2, 0), at(1, 0)});
        add_four_fingers(rings.back());
        for (const Ring& ring : rings) {
            for (int k = 0; k < kLimbSides; ++k) {
                draft_.points[ring[k]].coarser[1] = ring[k - k % 2];
            }
        }
    }

private:
    [[nodiscard]] bool flipped() const { return side_ == Side::right; }

    [[nodiscard]] Point palm_point(float distance, int k) const {
        const float angle = static_cast<float>(k) * kTau / kLimbSides;
        Point point = pattern_;
        point.position = physique_.arm(side_, distance, angle, 0.0F);
        // Towards the knuckles the points spread evenly, two steps to a finger.
        const auto steps_forward = static_cast<float>(5 - std::abs((k + 5) % kLimbSides - 10));
        const float even = physique_.shoulder(side_).z +
                           std::clamp(steps_forward * 0.0074F, -0.0318F, 0.0326F) * physique_.hand_scale();
        point.position.z = mix(point.position.z, even, ramp(0.49F, 0.535F, distance));
        point.uv.y = distance;
        point.thinness = 0.5F * ramp(0.44F, 0.54F, distance);
        bind_chain(point, armature_.helper(Helper::forearm, side_),
                   {{armature_.joint(Bone::hand, side_), ramp(0.436F, 0.48F, distance)}});
        return point;
    }

    /// The last ring is split in four by three webs.
    void add_four_fingers(const Ring& ring) {
        int before = ring[kThumbEdge];
        for (int finger = 1; finger < kFingers; ++finger) {
            const auto back = [&](int step) { return ring[(kLimbSides + 6 - 2 * finger - step) % kLimbSides]; };
            const auto palm = [&](int step) { return ring[4 + 2 * finger + step]; };
            int after = ring[kThumbEdge + kLimbSides / 2];
            if (finger + 1 < kFingers) {
                Point web = draft_.points[back(2)];
                web.position =
                    (web.position + draft_.points[palm(2)].position) / 2.0F + Physique::arm_direction(side_) * 0.005F;
                web.outline = 0.0F;
                after = draft_.add(web);
            }
            add_finger(finger, {back(2), back(1), back(0), before, palm(0), palm(1), palm(2), after});
            before = after;
        }
    }

    [[nodiscard]] float radius_of(int finger, float t) const {
        static const Spline kTip{{0.0, 1.0}, {0.88, 1.0}, {0.9, 1.0}, {0.975, 0.68}, {1.0, 0.05}};
        const float slimness = finger == 4 ? 0.9F : 1.0F;
        const float radius =
            finger == 0 ? mix(0.0145F, 0.0072F, ramp(0.0F, 0.75F, t)) : mix(0.0086F, 0.0058F, t) * slimness;
        return radius * physique_.hand_scale() * kTip.at(t).x;
    }

    void add_finger(int finger, const Hole& hole) {
        const glm::vec3 along = Physique::finger_direction(side_, finger);
        const glm::vec3 root = physique_.knuckle(side_, finger);
        glm::vec3 middle(0.0F);
        for (const int corner : hole) {
            middle += draft_.points[corner].position / static_cast<float>(kFingerSides);
        }
        // The tube starts turned as the hole is, so that it does not twist.
        const glm::vec3 towards_first = draft_.points[hole[0]].position - middle;
        const glm::vec3 first = glm::normalize(towards_first - along * glm::dot(towards_first, along));
        const glm::vec3 second = glm::cross(along, first) * (flipped() ? -1.0F : 1.0F);

        const int chart = draft_.charts++;
        const auto start = static_cast<int>(draft_.points.size());
        const int link = armature_.finger(side_, finger, 0);
        const std::vector<float> rows = finger == 0 ? std::vector<float>{0.48, 0.6, 0.73, 0.82, 0.9, 0.975, 1.0}
                                                    : std::vector<float>{0.17, 0.36, 0.52, 0.73, 0.9, 0.975, 1.0};
        Hole last = hole;
        for (int row = 0; row < std::ssize(rows); ++row) {
            const float t = rows[row];
            Point point = pattern_;
            point.outline = 0.75F * ramp(0.0F, 0.25F, t);
            point.thinness = 0.5F + 0.5F * t;
            point.tint(glm::mix(glm::vec3(1.0F), {1.0F, 0.93F, 0.92F}, ramp(0.5F, 1.0F, t)));
            bind_chain(point, link, {{link + 1, ramp(0.3F, 0.56F, t)}, {link + 2, ramp(0.6F, 0.86F, t)}});
            Hole ring{};
            for (int k = 0; k < kFingerSides; ++k) {
                const float angle = static_cast<float>(k) * kTau / kFingerSides;
                point.position = root + along * t * physique_.finger_length(finger) +
                                 (first * cosine(angle) + second * sine(angle)) * radius_of(finger, t);
                ring[k] = draft_.add(point);
            }
            draft_.bridge(last, ring, chart, row, flipped());
            last = ring;
        }
        thin_grid(draft_, start, kFingerSides, static_cast<int>(rows.size()), true);
        for (const int corner : hole) {
            Weights weights;
            weights.add(draft_.points[corner], 1.0F);
            weights.give({link, finger == 0 ? 0.45F : 0.25F});
            weights.bind(draft_.points[corner]);
        }
    }

    Draft& draft_;
    Point pattern_;
    Side side_;
    const Physique& physique_;
    const Armature& armature_;
};

}  // namespace

void add_hand(Draft& body, const Ring& wrist, Side side, const Physique& physique, const Armature& armature) {
    HandMaker(body, body.points[wrist[0]], side, physique, armature).make(wrist);
}

}  // namespace wildseed::person
