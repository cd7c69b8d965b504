#include "gen/creature/anatomy.hpp"

namespace wildseed::beast {
namespace {

constexpr float kHeadDetail = 14.0F;
constexpr float kShankDetail = 5.0F;
constexpr float kThinnest = 0.016F;  // Anything thinner would fall through the grid that the skin is cast on.

void model_trunk(const Anatomy& a, Clay& clay) {
    const float r = a.ribs;
    const float loin = r * a.profile.body.waist;
    const float arch = mix(-0.08F, 0.1F, ramp(0.95F, 1.1F, a.profile.body.waist));  // Full loins round the back.
    const glm::vec3 last_rib = a.along_trunk(0.36F) * glm::vec3(1.0F, 0.0F, 1.0F) + kUp * (a.breast.y - r * 0.03F);
    const glm::vec3 waist(0.0F, mix(1.0F, a.croup.y + a.croup_radius, 0.7F) - loin + r * arch, a.along_trunk(0.72F).z);
    const glm::vec3 withers = a.breast + glm::vec3(0.0F, r * 0.58F + a.profile.body.hump, r * 0.05F);
    const glm::vec3 brisket = a.breast + glm::vec3(0.0F, -0.12F, 0.6F) * r;
    const float hips = std::clamp(a.slim * r / a.croup_radius * 0.85F, a.slim, 1.1F);
    clay.lumps.insert(clay.lumps.end(),
                      {{a.breast, r * 0.97F, last_rib, r * 0.93F, Limb::chest, r * 0.1F, a.slim},
                       {last_rib, r * 0.9F, waist, loin, Limb::spine, r * 0.1F, a.slim * 1.03F},
                       {waist, loin * 0.92F, a.croup, a.croup_radius, Limb::hips, r * 0.15F, hips},
                       {withers, r * 0.42F, last_rib + kUp * r * 0.4F, r * 0.4F, Limb::chest, r * 0.3F, a.slim},
                       {brisket, r * 0.58F, a.breast, r * 0.6F, Limb::chest, r * 0.25F, a.slim}});
}

void model_foot(const Anatomy& a, Clay& clay, Limb limb) {
    const float t = std::max(a.profile.legs.thickness, kThinnest);
    const glm::vec3 ankle = a.at(limb);
    if (a.profile.legs.foot == CreatureProfile::Legs::Foot::hoof) {
        // It reaches under the ground, where the sole is later pressed flat.
        const glm::vec3 sole(ankle.x, t * 0.15F, ankle.z + t * 0.85F);
        clay.lumps.push_back({ankle, t * 1.05F, ankle, t * 1.05F, limb, t * 0.4F, 0.95F, kShankDetail});
        clay.lumps.push_back({ankle, t * 0.8F, sole, t * 1.35F, limb, t * 0.3F, 0.9F, kShankDetail * 2.0F});
    } else {
        const glm::vec3 toes(ankle.x, t * 0.8F, ankle.z + t * 1.15F);
        clay.lumps.push_back({ankle, t, toes, t * 1.12F, limb, t * 0.5F, 1.15F, kShankDetail});
    }
}

void model_legs(const Anatomy& a, Clay& clay) {
    const float r = a.ribs;
    const float t = std::max(a.profile.legs.thickness, kThinnest);
    const glm::vec3 shoulder = a.at(Limb::arm);
    const glm::vec3 elbow = a.at(Limb::forearm);
    const glm::vec3 wrist = a.at(Limb::wrist);
    const glm::vec3 blade(shoulder.x * 0.8F, 1.0F - r * 0.5F, shoulder.z - r * 0.45F);
    const float forearm = std::max(t * 1.5F, r * 0.25F);
    clay.lumps.insert(
        clay.lumps.end(),
        {{blade, r * 0.34F, shoulder - kUnitZ * r * 0.12F, r * 0.48F, Limb::chest, r * 0.14F, 0.75F},
         {shoulder - kUnitZ * r * 0.12F, r * 0.46F, elbow, forearm * 1.1F, Limb::arm, r * 0.1F, 0.75F},
         {elbow, forearm, wrist, t * 0.95F, Limb::forearm, t * 0.5F, 0.85F, 3.0F},
         {wrist, t * 1.1F, wrist, t * 1.1F, Limb::wrist, t * 0.3F, 0.95F, kShankDetail},
         {wrist, t * 0.9F, a.at(Limb::fore_foot), t * 0.82F, Limb::wrist, t * 0.3F, 0.95F, kShankDetail}});
    model_foot(a, clay, Limb::fore_foot);

    const glm::vec3 hip = a.at(Limb::thigh);
    const glm::vec3 knee = a.at(Limb::shin);
    const glm::vec3 hock = a.at(Limb::hock);
    const float thigh = r * 0.64F * a.profile.body.haunch;
    const float gaskin = std::max(thigh * 0.5F, t * 1.5F);
    const glm::vec3 calf = glm::mix(knee, hock, 0.2F);
    const glm::vec3 heel = hock + glm::vec3(0.0F, 0.7F, -0.6F) * t;
    clay.lumps.insert(clay.lumps.end(),
                      {{hip + glm::vec3(0.0F, -0.22F, 0.1F) * thigh, thigh, glm::mix(knee, hock, 0.1F), gaskin * 1.12F,
                        Limb::thigh, r * 0.12F, 0.62F},
                       {calf, gaskin, hock, t * 1.05F, Limb::shin, t, 0.72F, 3.0F},
                       {heel, t * 0.75F, hock, t * 1.15F, Limb::hock, t * 0.4F, 0.9F, kShankDetail},
                       {hock, t, a.at(Limb::hind_foot), t * 0.86F, Limb::hock, t * 0.3F, 0.92F, kShankDetail}});
    model_foot(a, clay, Limb::hind_foot);
}

void model_neck(const Anatomy& a, Clay& clay) {
    constexpr int kPieces = 8;
    for (int i = 0; i < kPieces; ++i) {
        const float from = static_cast<float>(i) / kPieces;
        const float to = static_cast<float>(i + 1) / kPieces;
        clay.lumps.push_back({a.along_neck(from), a.neck_radius(from), a.along_neck(to), a.neck_radius(to),
                              i < kPieces / 2 ? Limb::neck : Limb::nape, i == 0 ? a.ribs * 0.25F : 0.006F, 0.88F,
                              2.5F});
    }
}

void model_head(const Anatomy& a, Clay& clay) {
    const CreatureProfile::Head& head = a.profile.head;
    const auto add = [&](glm::vec3 from, float from_radius, glm::vec3 to, float to_radius, float blend, float slim) {
        clay.lumps.push_back({a.on_head(from), from_radius * head.size, a.on_head(to),
                              std::max(to_radius * head.size, kThinnest), Limb::head, blend * head.size, slim,
                              kHeadDetail});
    };
    add({0.0F, 0.0F, -0.08F}, 0.92F, {0.0F, 0.04F, 0.12F}, 0.86F, 0.25F, 0.92F);
    if (a.profile.is_bird()) {
        add({0.0F, 0.0F, 0.1F}, 0.7F, {0.0F, -0.1F, 0.65F + head.muzzle * 0.15F}, head.muzzle_width, 0.2F, 0.9F);
        return;
    }
    add({0.32F, -0.3F, -0.02F}, head.cheeks, {0.22F, -0.32F, 0.28F}, head.cheeks * 0.75F, 0.2F, 1.0F);
    add({0.0F, -0.29F, 0.5F}, head.muzzle_width, a.snout(), head.tip, 0.2F, 1.08F);
}

void model_tail(const Anatomy& a, Clay& clay) {
    constexpr std::array kBones{Limb::tail, Limb::mid_tail, Limb::tail_tip};
    constexpr int kPieces = 9;
    for (int i = 0; i < kPieces; ++i) {
        const float from = static_cast<float>(i) / kPieces;
        const float to = static_cast<float>(i + 1) / kPieces;
        clay.lumps.push_back({a.along_tail(from), std::max(a.tail_radius(from), kThinnest), a.along_tail(to),
                              std::max(a.tail_radius(to), kThinnest), kBones[i / 3], i == 0 ? 0.03F : 0.004F, 1.0F,
                              2.0F});
    }
}

void model_bird_trunk(const Anatomy& a, Clay& clay) {
    const float r = a.ribs;
    const glm::vec3 middle = a.along_trunk(0.35F) - kUp * r * 0.05F;
    const float t = std::max(a.profile.legs.thickness * 1.3F, kThinnest);
    clay.lumps.insert(
        clay.lumps.end(),
        {{a.breast, r, middle, r * 0.86F, Limb::chest, r * 0.05F, a.slim},
         {middle, r * 0.86F, a.croup, a.croup_radius, Limb::hips, r * 0.05F, a.slim},
         {a.croup, a.croup_radius * 0.9F, a.along_tail(0.25F), a.croup_radius * 0.4F, Limb::tail, r * 0.1F},
         {a.at(Limb::shin), r * 0.27F, glm::mix(a.at(Limb::shin), a.at(Limb::hock), 0.5F), t, Limb::shin, r * 0.15F}});
}

/// Puffs of wool, spread evenly over the trunk, the root of the neck and the tops of the legs.
void model_fleece(const Anatomy& a, Clay& clay, Rng& rng) {
    constexpr int kTries = 500;
    constexpr std::size_t kMostPuffs = 70;
    const float puff = std::max(a.profile.fur.fleece, 0.05F);
    std::vector<Lump> puffs;
    // A cap and a ruff frame the face.
    for (const glm::vec4 at : {glm::vec4(0.0F, 0.78F, 0.3F, 0.4F),
                               {0.34F, 0.7F, 0.05F, 0.36F},
                               {0.0F, 0.72F, -0.35F, 0.5F},
                               {0.45F, 0.1F, -0.85F, 0.6F},
                               {0.5F, -0.6F, -0.7F, 0.56F},
                               {0.0F, -1.05F, -0.45F, 0.56F}}) {
        const float radius = at.w * a.profile.head.size;
        puffs.push_back({a.on_head(at), radius, a.on_head(at), radius, at.y > 0.5F ? Limb::head : Limb::nape,
                         puff * 0.1F, 1.0F, 3.0F, true});
    }
    for (int i = 0; i < kTries && puffs.size() < kMostPuffs; ++i) {
        const float along = rng.range(-0.35F, 1.0F);
        glm::vec3 place = along < 0.0F ? a.along_neck(-along * 2.0F) : a.along_trunk(along);
        place += rng.direction() * a.ribs * 1.2F;
        for (int step = 0; step < 3; ++step) {
            place -= clay.normal(place, 0.02F) * (clay.distance(place) + puff * 0.1F);
        }
        place.x = std::abs(place.x) < puff * 0.6F ? 0.0F : std::abs(place.x);
        const bool crowded = std::ranges::any_of(
            puffs, [&](const Lump& other) { return glm::distance(other.from, place) < puff * 1.2F; });
        if (!crowded && place.y > a.at(Limb::flank).y &&
            glm::distance(place, a.skull) > a.profile.head.size + puff * 0.7F) {
            const float radius = puff * rng.range(0.85F, 1.1F);
            const Limb under = clay.nearest(place).limb;
            puffs.push_back({place, radius, place, radius, under >= Limb::ear ? kLimbs[joint_of(under)].parent : under,
                             puff * 0.1F, 1.0F, 1.5F, true});
        }
    }
    clay.lumps.insert(clay.lumps.end(), puffs.begin(), puffs.end());
}

}  // namespace

Clay model_body(const Anatomy& anatomy, Rng rng) {
    Clay clay;
    if (anatomy.profile.is_bird()) {
        model_bird_trunk(anatomy, clay);
    } else {
        model_trunk(anatomy, clay);
        model_legs(anatomy, clay);
        model_tail(anatomy, clay);
    }
    model_neck(anatomy, clay);
    model_head(anatomy, clay);
    if (anatomy.profile.fur.fleece > 0.0F) {
        model_fleece(anatomy, clay, rng);
    }
    return clay;
}

}  // namespace wildseed::beast
