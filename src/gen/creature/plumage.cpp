#include "gen/character/mesh/weights.hpp"
#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

std::vector<glm::vec2> vane() {
    return {{0.0F, 0.2F}, {-1.0F, -0.1F}, {1.0F, -0.1F}};
}

/// The half width of a feather, from its quill to its tip.
float feather_width(float t) {
    return t < 1.0F ? mix(0.7F, 1.0F, ramp(0.0F, 0.4F, t)) * (1.0F - 0.3F * ramp(0.5F, 0.9F, t)) : 0.0F;
}

/// Crowds a feather's rows towards its tip, to round it.
float feather_row(float t) {
    return t * (1.75F - 0.75F * t);
}

/// One of the wing's three rows, from the flight feathers to those of the shoulder.
struct FeatherRow {
    int count;
    float length;  ///< As a share of the flight feathers'.
    float lift;    ///< In half depths of the chest.
    Colour colour;
};

/// Made twice with the same triangles: lying on the flank, and opened downwards. `u` runs out along the wing.
void add_wing_feather(const Fitting& fitting, Pelt& pelt, const FeatherRow& row, float u) {
    const Anatomy& a = fitting.anatomy;
    const CreatureProfile::Wings& wings = a.profile.wings;
    const float crowding = 1.0F / static_cast<float>(row.count);
    const glm::vec3 colour = row.colour.encoded();
    const auto finish = [&](PeltVertex& vertex, float t, int /*corner*/) {
        vertex.dye(glm::mix(wings.colour.encoded(), colour, ramp(0.0F, 0.5F, t)) * mix(1.08F, 0.92F, u));
        vertex.outline = ramp(0.1F, 0.7F, t) * 0.6F;
    };
    const int segments = fitting.by_level(4, 2, 2);

    const auto round_flank = [&](float t) {
        return mix(mix(1.0F, 1.4F, u), mix(0.35F, 1.15F, u), t) + (u - 0.3F) * 1.5F * t * (1.0F - t);
    };
    const auto folded_path = [&](float t) {
        t = feather_row(t) * row.length;
        const float along = mix(-0.2F + 0.5F * square(u - 0.5F), mix(0.95F, 1.4F, u), t);
        const float girth = a.ribs * mix(1.0F, 0.4F, saturate(along) * (0.45F + 0.55F * saturate(along)));
        const float lift = a.ribs * (row.lift + 0.03F * (1.0F - u)) * ramp(-0.12F, 0.2F, t) - a.ribs * 0.03F;
        return a.along_trunk(along) +
               glm::vec3(sine(round_flank(t)) * a.slim, cosine(round_flank(t)), 0.0F) * (girth + lift);
    };
    Pelt folded;
    folded.add(fur(colour), {folded_path,
                             [&](float t) {
                                 return a.ribs * (0.1F + 0.6F * crowding) * feather_width(t) *
                                        mix(0.3F, 1.0F, ramp(0.0F, 0.25F, t));
                             },
                             {sine(round_flank(0.3F)), cosine(round_flank(0.3F)), 0.0F},
                             vane(),
                             segments,
                             finish});

    const float fan = 1.5F * u * u;
    const float length = mix(wings.chord, wings.span * 0.5F, u * u) * row.length;
    const glm::vec3 quill =
        a.at(Limb::arm) + glm::vec3(a.ribs * (row.lift * 0.5F - 0.04F * u),
                                    -wings.span * 0.54F * u * (1.35F - 0.35F * u), wings.chord * 0.2F * sine(u * 2.4F));
    const glm::vec3 way(0.0F, -sine(fan), -cosine(fan));
    Pelt open;
    open.add(fur(colour), {[&](float t) { return quill + way * length * feather_row(t); },
                           [&](float t) { return wings.span * 0.72F * crowding * feather_width(t); }, kUnitX, vane(),
                           segments, finish});
    for (std::size_t i = 0; i < folded.vertices.size(); ++i) {
        PeltVertex& vertex = folded.vertices[i];
        vertex.shift = open.vertices[i].position - vertex.position;
        vertex.swing = open.vertices[i].normal - vertex.normal;
        const float out = (a.at(Limb::arm).y - open.vertices[i].position.y) / wings.span;
        person::bind_chain(vertex, joint_of(Limb::arm), {{joint_of(Limb::forearm), ramp(0.25F, 0.55F, out)}});
    }
    pelt.add(folded, Side::left);
}

void add_tail_feathers(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const int count = fitting.by_level(3, 2, 1);
    for (int i = 0; i < count; ++i) {
        const float u = (static_cast<float>(i) + 0.4F) / static_cast<float>(count);
        const float width = a.profile.tail.thickness;
        pelt.add(fur(a.profile.wings.tips.encoded() * mix(1.1F, 0.9F, u)),
                 {[&](float t) {
                      return a.along_tail(feather_row(t) * mix(0.9F, 1.0F, u)) +
                             glm::vec3(0.5F + 1.6F * t, -0.6F, 0.0F) * width * u;
                  },
                  [&](float t) { return width * feather_width(t); },
                  {0.5F * u, 1.0F, 0.0F},
                  vane(),
                  fitting.by_level(4, 2, 2),
                  [](PeltVertex& vertex, float t, int /*corner*/) {
                      person::bind_chain(vertex, joint_of(Limb::tail), {{joint_of(Limb::mid_tail), t}});
                      vertex.outline = 0.6F;
                  }});
    }
}

void add_bird_leg(const Fitting& fitting, Pelt& pelt) {
    const Anatomy& a = fitting.anatomy;
    const float radius = a.profile.legs.thickness;
    const auto bone = [&](Limb limb, glm::vec3 to, glm::vec3 radii, int segments) {
        const glm::vec3 from = a.at(limb);
        PeltVertex pattern = fur(a.profile.colours.feet.encoded(), limb);
        pattern.outline = 0.6F;
        pelt.add(pattern, {[=](float t) { return glm::mix(from, to, t * 1.04F - 0.02F); },
                           [=](float t) {
                               return radius * (t < 0.5F ? mix(radii.x, radii.y, t * 2.0F)
                                                         : mix(radii.y, radii.z, t * 2.0F - 1.0F));
                           },
                           kUnitX + kUp * 0.3F, round_section(fitting.by_level(5, 3, 3)), segments});
    };
    bone(Limb::shin, a.at(Limb::hock), {1.3F, 0.95F, 1.25F}, fitting.by_level(2, 1, 1));
    bone(Limb::hock, a.at(Limb::hind_foot), {1.3F, 0.8F, 1.05F}, fitting.by_level(2, 1, 1));
    for (const float yaw : {140.0F, 180.0F, 220.0F, 0.0F}) {
        if (fitting.level < 2) {
            const float length = (0.07F + 3.5F * radius) * (yaw == 0.0F ? 0.65F : 1.0F);
            bone(Limb::hind_foot, a.at(Limb::hind_foot) + heading(yaw) * length - kUp * radius * 0.6F,
                 {0.95F, 0.8F, 0.0F}, fitting.by_level(2, 1, 1));
        }
    }
}

}  // namespace

Pelt make_plumage(const Fitting& fitting) {
    const CreatureProfile::Wings& wings = fitting.anatomy.profile.wings;
    Pelt pelt;
    for (const FeatherRow& row : {FeatherRow{fitting.by_level(10, 7, 4), 1.0F, 0.07F, wings.tips},
                                  FeatherRow{fitting.by_level(7, 5, 0), 0.62F, 0.12F, wings.bar},
                                  FeatherRow{fitting.by_level(6, 4, 3), 0.44F, 0.17F, wings.colour}}) {
        for (int i = 0; i < row.count; ++i) {
            add_wing_feather(fitting, pelt, row, static_cast<float>(i) / static_cast<float>(row.count - 1));
        }
    }
    add_tail_feathers(fitting, pelt);
    add_bird_leg(fitting, pelt);
    return pelt;
}

}  // namespace wildseed::beast
