#include "formats/figure/reading/import.hpp"
#include "formats/figure/spellings.hpp"

namespace wildseed::reading {
namespace {

struct Constraint {
    Follower follower;
    JsonPlace place;
    bool visited = false;
    bool listed = false;
};

Follower read_follower(const Import& import, int joint, Follower::Copies copies, const JsonPlace& source) {
    Follower follower{joint, import.joint_at(source["source"]), copies};
    follower.weight = saturate(source["weight"].number(1.0F));
    if (copies != Follower::Copies::rotation) {
        const std::size_t axis = copies == Follower::Copies::roll
                                     ? source["rollAxis"].required().choice(spelling::kRollAxes)
                                     : source["aimAxis"].required().choice(spelling::kAimAxes);
        follower.axis = glm::vec3(0.0F);
        follower.axis[static_cast<int>(axis % 3)] = axis < 3 ? 1.0F : -1.0F;
    }
    return follower;
}

/// By the joint that is constrained.
std::map<int, Constraint> read_constraints(const Import& import) {
    std::map<int, Constraint> constraints;
    const JsonPlace nodes = import.file.root()["nodes"];
    for (std::size_t i = 0; i < import.nodes.size(); ++i) {
        const JsonPlace kinds = nodes.element(i)["extensions"]["VRMC_node_constraint"]["constraint"];
        const int joint = import.nodes[i].joint;
        for (const auto copies : {Follower::Copies::rotation, Follower::Copies::roll, Follower::Copies::aim}) {
            if (const JsonPlace source = kinds[spelling::of(copies, spelling::kConstraints)]) {
                constraints.emplace(joint, Constraint{read_follower(import, joint, copies, source), source});
            }
        }
    }
    return constraints;
}

}  // namespace

/// A follower comes after the one that it follows, so that one pass settles them all.
void read_followers(Import& import) {
    std::map<int, Constraint> constraints = read_constraints(import);
    for (auto first = constraints.begin(); first != constraints.end(); ++first) {
        std::vector<Constraint*> chain;
        for (auto next = first; next != constraints.end() && !next->second.listed;
             next = constraints.find(next->second.follower.source)) {
            if (std::exchange(next->second.visited, true)) {
                refuse(ErrorCode::bad_value, next->second.place.name(), "its sources form a cycle");
            }
            chain.push_back(&next->second);
        }
        for (; !chain.empty(); chain.pop_back()) {
            chain.back()->listed = true;
            import.figure.rig.followers.push_back(chain.back()->follower);
        }
    }
}

}  // namespace wildseed::reading
