#include "gen/character/body/tailor.hpp"

namespace wildseed::person {
namespace {

constexpr int kColumns = 32;
constexpr int kArmholeRows = 4;
constexpr int kShoulderRings = 2;
constexpr float kOpeningSpread = 1.1F;  // Radians of the front that give way to an opening.

Ease ease_of(const Easing& easing, float place, float angle) {
    return easing ? easing(place, angle) : Ease{};
}

class Tailor {
public:
    Tailor(const Physique& physique, const Point& pattern, const Cut& cut)
        : physique_(physique),
          pattern_(pattern),
          cut_(cut),
          across_(kColumns + (cut.opening ? 1 : 0)),
          armhole_(static_cast<int>(std::ranges::find(cut.rows, kArmholeTop) - cut.rows.begin())) {}

    Tailored make() {
        add_torso();
        for (const Side side : kSides) {
            if (!cut_.arm_rows.empty()) {
                add_arm(side);
            }
        }
        if (!cut_.leg_rows.empty()) {
            add_legs();
        }
        return std::move(made_);
    }

private:
    [[nodiscard]] int at(int column, int row) const { return row * across_ + column % across_; }

    [[nodiscard]] Point torso_point(float height, int column) const {
        const float mirror = column > kColumns / 2 ? -1.0F : 1.0F;
        const float gap = cut_.opening ? cut_.opening(height) : 0.0F;
        float angle = kTau * static_cast<float>(std::min(column, kColumns - column)) / kColumns;
        angle = angle < kOpeningSpread ? mix(gap, kOpeningSpread, angle / kOpeningSpread) : angle;
        const Ease ease = ease_of(cut_.torso, height, angle * mirror);
        Point point = pattern_;
        point.position = physique_.torso(height, angle * mirror, ease.distance);
        point.shade = ease.shade;
        point.uv.x = (angle - kPi / 2.0F) * 0.1F;
        point.uv.y = height;
        if (cut_.opening) {
            point.uv.w = glm::distance(point.position, physique_.torso(height, gap * mirror, ease.distance));
        }
        return point;
    }

    void add_torso() {
        Draft& draft = made_.draft;
        const auto rows = static_cast<int>(cut_.rows.size());
        const int chart = draft.charts++;
        for (const float height : cut_.rows) {
            for (int column = 0; column < across_; ++column) {
                draft.add(torso_point(height, column));
            }
        }
        for (int row = 0; row + 1 < rows; ++row) {
            const bool beside_arms = !cut_.arm_rows.empty() && row < armhole_ && row >= armhole_ - kArmholeRows;
            for (int column = 0; column < kColumns; ++column) {
                if (!beside_arms || column % 16 < 5 || column % 16 > 10) {
                    draft.quad({at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)},
                               {chart, column, row});
                }
            }
        }
        thin_grid(draft, 0, across_, rows, !cut_.opening);
        // Layers lie too close on the chest, and the shoulders slope too sharply, to lose rows.
        for (int i = 0; i < rows * across_; ++i) {
            for (int& target : draft.points[i].coarser) {
                target = i / across_ * across_ + target % across_;
            }
        }
    }

    [[nodiscard]] Ring armhole(Side side) const {
        static constexpr Ring kForward{0, 1, 2, 3, 3, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -3, -3, -2, -1};
        static constexpr Ring kDown{0, 0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0};
        Ring ring{};
        for (int k = 0; k < kLimbSides; ++k) {
            ring[k] = at(side == Side::left ? 8 - kForward[k] : 24 + kForward[k], armhole_ - kDown[k]);
        }
        return ring;
    }

    /// The rows below 0 round the shoulder, from the armhole's point `hole` to the arm.
    [[nodiscard]] Point arm_point(Side side, int row, int k, glm::vec3 hole) const {
        const float distance = cut_.arm_rows[std::max(row, 0)];
        const float angle = static_cast<float>(k) * kTau / kLimbSides;
        const Ease ease = ease_of(cut_.arms, distance, angle);
        const float nominal = distance + static_cast<float>(std::min(row, 0)) * 0.025F;
        Point point = pattern_;
        point.position = physique_.arm(side, distance, angle, ease.distance);
        point.shade = ease.shade;
        point.region = row == -kShoulderRings ? kTorso | kArms : kArms;
        point.uv.x = std::abs(angle - kPi) * 0.045F;
        point.uv.y = nominal;
        point.uv.z = cut_.cuffs ? cut_.arm_rows.back() - nominal : 1.0F;
        if (row < 0) {
            const glm::vec3 end = point.position;
            const glm::vec3 handle = end - Physique::arm_direction(side) * glm::distance(hole, end) * 0.5F;
            point.position = bezier(hole, glm::mix(hole, handle, 0.66F), glm::mix(end, handle, 0.66F), end,
                                    static_cast<float>(row + 3) / 3.0F);
        }
        return point;
    }

    void add_arm(Side side) {
        Draft& draft = made_.draft;
        const Ring hole = armhole(side);
        const auto rows = static_cast<int>(cut_.arm_rows.size());
        const auto first = static_cast<int>(draft.points.size());
        const int chart = draft.charts++;
        Ring last = hole;
        for (int row = -kShoulderRings; row < rows; ++row) {
            Ring ring{};
            for (int k = 0; k < kLimbSides; ++k) {
                ring[k] = draft.add(arm_point(side, row, k, draft.points[hole[k]].position));
            }
            draft.bridge(last, ring, chart, row + kShoulderRings, side == Side::right);
            last = ring;
        }
        thin_grid(draft, first, kLimbSides, rows + kShoulderRings, true);
        made_.wrists[static_cast<int>(side)] = last;
    }

    [[nodiscard]] Point leg_point(Side side, float height, int k) const {
        const float angle = static_cast<float>(k - 3) * kTau / kLimbSides;
        const Ease ease = ease_of(cut_.legs, height, angle);
        Point point = pattern_;
        point.position = physique_.leg(side, height, angle, ease.distance);
        point.shade = ease.shade;
        point.region = side == Side::left ? kLeftLeg : kRightLeg;
        // The seams run down the outside, from the torso's, and up the inside.
        point.uv.x = (std::abs(std::remainder(angle, kTau)) - kPi / 2.0F) * 0.06F;
        point.uv.y = height;
        point.uv.z = cut_.cuffs ? height - cut_.leg_rows.back() : 1.0F;
        return point;
    }

    void add_legs() {
        Draft& draft = made_.draft;
        std::array<int, 3> inseam{};
        for (std::size_t i = 0; i < inseam.size(); ++i) {
            Point point = pattern_;
            point.position = {0.0F, 0.785F, std::array{-0.045F, 0.0F, 0.04F}[i]};
            point.uv.x = -point.position.z * 2.0F;
            point.uv.y = point.position.y;
            inseam[i] = draft.add(point);
        }
        for (const Side side : kSides) {
            Ring last{};
            for (int column = 0; column <= kColumns / 2; ++column) {
                last[column] = at(side == Side::left ? column : kColumns - column, 0);
            }
            std::ranges::copy(inseam, last.end() - inseam.size());
            const auto first = static_cast<int>(draft.points.size());
            const int chart = draft.charts++;
            int row = 0;
            for (const float height : cut_.leg_rows) {
                Ring ring{};
                for (int k = 0; k < kLimbSides; ++k) {
                    ring[k] = draft.add(leg_point(side, height, k));
                }
                draft.bridge(last, ring, chart, row++, side == Side::left);
                last = ring;
            }
            thin_grid(draft, first, kLimbSides, row, true);
        }
    }

    const Physique& physique_;
    const Point& pattern_;
    const Cut& cut_;
    int across_;
    int armhole_;
    Tailored made_{};
};

}  // namespace

Tailored tailor(const Physique& physique, const Point& pattern, const Cut& cut) {
    return Tailor(physique, pattern, cut).make();
}

}  // namespace wildseed::person
