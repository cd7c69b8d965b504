#include <glm/matrix.hpp>
#include <queue>
#include <tuple>
#include <utility>

#include "gen/creature/shell.hpp"

namespace wildseed::beast {
namespace {

/// A little pull towards the old points keeps triangles even, which markings and bending both need.
constexpr double kEvenness = 0.004;

/// The error at p is p.Ap - 2 b.p + c.
struct Quadric {
    glm::dmat3 a{0.0};
    glm::dvec3 b{0.0};
    double c = 0.0;

    Quadric operator+(const Quadric& other) const { return {a + other.a, b + other.b, c + other.c}; }
};

struct Collapse {
    float cost;
    int kept;
    int lost;
    int age;  ///< The sum of both points' ages when it was priced.

    bool operator<(const Collapse& other) const {
        return std::tie(other.cost, other.kept, other.lost, other.age) < std::tie(cost, kept, lost, age);
    }
};

class Thinner {
public:
    Thinner(const Shell& shell, const std::vector<float>& detail)
        : shell_(shell),
          quadrics_(shell.points.size()),
          fans_(shell.points.size()),
          ages_(shell.points.size()),
          count_(static_cast<int>(shell.triangles.size())) {
        for (int triangle = 0; triangle < count_; ++triangle) {
            const glm::dvec3 area = area_of(shell_.triangles[triangle]);
            const double size = glm::length(area) + 1e-12;
            const glm::dmat3 form = glm::outerProduct(area, area) / size + glm::dmat3(kEvenness * size);
            for (const int corner : shell_.triangles[triangle]) {
                const glm::dvec3 place = shell_.points[corner];
                const glm::dmat3 a = form * static_cast<double>(detail[corner]);
                quadrics_[corner] = quadrics_[corner] + Quadric{a, a * place, glm::dot(place, a * place)};
                fans_[corner].push_back(triangle);
            }
        }
    }

    Shell thinned(int budget) {
        // A collapse that was refused may be possible once its neighbours have gone, so all are offered again.
        for (int before = 0; count_ > budget && before != count_;) {
            before = count_;
            offer_all();
            while (count_ > budget && !queue_.empty()) {
                const Collapse next = queue_.top();
                queue_.pop();
                if (next.age == ages_[next.kept] + ages_[next.lost]) {
                    try_collapse(next.kept, next.lost);
                }
            }
        }
        return compacted();
    }

private:
    [[nodiscard]] bool on_seam(int point) const { return shell_.points[point].x == 0.0F; }

    [[nodiscard]] glm::vec3 area_of(const std::array<int, 3>& corners) const {
        const glm::vec3 first = shell_.points[corners[0]];
        return glm::cross(shell_.points[corners[1]] - first, shell_.points[corners[2]] - first);
    }

    [[nodiscard]] bool touches(int triangle, int point) const {
        return std::ranges::count(shell_.triangles[triangle], point) > 0;
    }

    void find_neighbours(int point, std::vector<int>& found) const {
        found.clear();
        for (const int triangle : fans_[point]) {
            for (const int corner : shell_.triangles[triangle]) {
                if (corner != point && std::ranges::find(found, corner) == found.end()) {
                    found.push_back(corner);
                }
            }
        }
    }

    /// The best place for both points, and the error there.
    [[nodiscard]] glm::vec4 meeting(int a, int b) const {
        const Quadric sum = quadrics_[a] + quadrics_[b];
        glm::dvec3 place(0.0);
        if (on_seam(a) || on_seam(b)) {
            const glm::dmat2 in_plane(sum.a[1][1], sum.a[1][2], sum.a[2][1], sum.a[2][2]);
            place = glm::dvec3(0.0, glm::inverse(in_plane) * glm::dvec2(sum.b.y, sum.b.z));
        } else {
            place = glm::inverse(sum.a) * sum.b;
            place.x = std::max(place.x, 1e-3);
        }
        return {place, glm::dot(place, sum.a * place - 2.0 * sum.b) + sum.c};
    }

    void offer(int a, int b) { queue_.push({meeting(a, b).w, a, b, ages_[a] + ages_[b]}); }

    void offer_all() {
        queue_ = {};
        for (int point = 0; point < std::ssize(fans_); ++point) {
            find_neighbours(point, near_);
            for (const int other : near_) {
                if (other > point) {
                    offer(point, other);
                }
            }
        }
    }

    /// Whether the surface would stay a surface, with no pinch and no limb shrunk to a sheet.
    bool stays_whole(int a, int b) {
        const auto shared = std::ranges::count_if(fans_[a], [&](int triangle) { return touches(triangle, b); });
        find_neighbours(a, near_);
        find_neighbours(b, far_);
        const auto common = std::ranges::count_if(near_, [&](int p) { return std::ranges::count(far_, p) > 0; });
        const bool along_seam = on_seam(a) && on_seam(b);
        return shared > 0 && common <= shared && (!along_seam || shared == 1) && near_.size() + far_.size() > 6;
    }

    bool folds(int moved, int other, glm::vec3 place) {
        return std::ranges::any_of(fans_[moved], [&](int triangle) {
            if (touches(triangle, other)) {
                return false;
            }
            const glm::vec3 before = area_of(shell_.triangles[triangle]);
            std::swap(shell_.points[moved], place);
            const glm::vec3 after = area_of(shell_.triangles[triangle]);
            std::swap(shell_.points[moved], place);
            return glm::dot(before, after) < 0.25F * glm::length(before) * glm::length(after);
        });
    }

    void try_collapse(int kept, int lost) {
        const glm::vec3 place = meeting(kept, lost);
        if (!stays_whole(kept, lost) || folds(kept, lost, place) || folds(lost, kept, place)) {
            return;
        }
        for (const int triangle : std::exchange(fans_[lost], {})) {
            if (touches(triangle, kept)) {
                for (const int corner : shell_.triangles[triangle]) {
                    std::erase(fans_[corner], triangle);
                }
                shell_.triangles[triangle].fill(-1);
                --count_;
            } else {
                std::ranges::replace(shell_.triangles[triangle], lost, kept);
                fans_[kept].push_back(triangle);
            }
        }
        shell_.points[kept] = place;
        quadrics_[kept] = quadrics_[kept] + quadrics_[lost];
        ++ages_[kept];
        ++ages_[lost];
        find_neighbours(kept, near_);
        for (const int other : near_) {
            offer(kept, other);
        }
    }

    [[nodiscard]] Shell compacted() const {
        Shell made;
        std::vector<int> moved(shell_.points.size(), -1);
        for (std::array<int, 3> corners : shell_.triangles) {
            if (corners[0] < 0) {
                continue;
            }
            for (int& corner : corners) {
                if (moved[corner] < 0) {
                    moved[corner] = static_cast<int>(made.points.size());
                    made.points.push_back(shell_.points[corner]);
                }
                corner = moved[corner];
            }
            made.triangles.push_back(corners);
        }
        return made;
    }

    Shell shell_;
    std::vector<Quadric> quadrics_;
    std::vector<std::vector<int>> fans_;  ///< The triangles round each point.
    std::vector<int> ages_;               ///< How often each point has changed.
    int count_;
    std::priority_queue<Collapse> queue_;
    std::vector<int> near_;
    std::vector<int> far_;
};

}  // namespace

std::vector<Shell> thin_shell(const Shell& shell, const std::vector<float>& detail, const std::vector<int>& budgets) {
    Thinner thinner(shell, detail);
    std::vector<Shell> shells;
    shells.reserve(budgets.size());
    for (const int budget : budgets) {
        shells.push_back(thinner.thinned(budget));
    }
    return shells;
}

}  // namespace wildseed::beast
