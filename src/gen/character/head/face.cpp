#include "gen/character/head/face.hpp"

#include "gen/character/head/eye.hpp"
#include "gen/character/head/mouth.hpp"

namespace wildseed::person {
namespace {

constexpr int kColumns = 48;
constexpr int kFront = kColumns / 2;
constexpr int kMouthColumns = kMouthSegments / 2;  // On each side of the front.
constexpr int kCheekColumns = 13;                  // They are drawn along by the corners of the mouth.
constexpr int kMouthRow = 9;
constexpr int kMovingRows = 16;
constexpr std::array kRows{0.0F,   0.0015F, 0.004F, 0.008F, 0.013F, 0.018F, 0.022F, 0.025F, 0.028F, kMouthHeight,
                           0.034F, 0.037F,  0.040F, 0.044F, 0.048F, 0.052F, 0.056F, 0.061F, 0.068F, 0.076F,
                           0.085F, 0.095F,  0.106F, 0.118F, 0.132F, 0.15F,  0.175F, 0.195F, 0.214F};

/// A point's place in the grid of the head. The lips share a row.
struct Site {
    int column;  ///< From the front, towards the left.
    int row;
    bool upper_lip = false;
};

/// Columns crowd together at the front.
float angle_of(int column) {
    const float u = static_cast<float>(column) / kFront;
    return kPi * (0.36F * u + 0.64F * u * u * u);
}

/// How far the mouth draws a point over the face.
glm::vec2 pull_of_mouth(const Skull& skull, const Mouth& mouth, Site site) {
    const int on_lip = std::clamp(site.column, -kMouthColumns, kMouthColumns);
    const bool above = site.row > kMouthRow || site.upper_lip;
    const glm::vec2 slit(skull.slice(kMouthHeight).x * sine(angle_of(on_lip)), kMouthHeight);
    const glm::vec2 lip = mouth.lip(static_cast<float>(on_lip + kMouthColumns) / kMouthSegments, above ? 0.0F : 1.0F);
    const float height = kRows[site.row];
    const float near =
        saturate(above ? (0.052F - height) / (0.052F - kMouthHeight) : (height - 0.004F) / (kMouthHeight - 0.004F));
    return (lip - slit) * near * ramp(kCheekColumns, kMouthColumns, static_cast<float>(std::abs(site.column)));
}

glm::vec3 skin_at(const Skull& skull, const Mouth& mouth, Site site) {
    const glm::vec4 slice = skull.slice(kRows[site.row]);
    const float angle = angle_of(site.column);
    glm::vec2 place(slice.x * sine(angle), kRows[site.row]);
    if (cosine(angle) <= 0.0F) {
        return mouth.carry({place, (slice.y + slice.z) / 2.0F + (slice.y - slice.z) / 2.0F * cosine(angle)});
    }
    if (site.row < kMovingRows && std::abs(site.column) < kCheekColumns) {
        place += pull_of_mouth(skull, mouth, site);
    }
    return mouth.carry({place, skull.depth(place)});
}

/// Parts the lips: the facets above the mouth get points of their own.
void cut_mouth(Draft& head, std::vector<Site>& sites) {
    for (int column = -kMouthColumns; column <= kMouthColumns; ++column) {
        const int lower = kMouthRow * kColumns + kFront + column;
        head.points[lower].coarser.fill(kStays);
        if (std::abs(column) == kMouthColumns) {
            continue;
        }
        const int upper = head.add(Point(head.points[lower]));
        sites.push_back({column, kMouthRow, true});
        for (Facet& facet :
             std::span(head.facets).subspan(std::size_t{2} * kMouthRow * kColumns, std::size_t{2} * kColumns)) {
            std::ranges::replace(facet.corners, lower, upper);
        }
    }
}

Draft make_skin(const Skull& skull, glm::vec3 colour, std::vector<Site>& sites) {
    const Mouth closed(skull, {});
    Draft head =
        tube(face_stuff(skull, colour), kColumns, {kRows.begin(), kRows.end()}, [&](Point& point, float, float height) {
            const auto index = static_cast<int>(sites.size());
            sites.push_back({index % kColumns - kFront, index / kColumns});
            point.position = skin_at(skull, closed, sites.back());
            point.normal = Skull::shading_normal(point.position);
            point.uv = glm::vec4(point.position, ramp(0.55F, 0.8F, skull.traits().beard));
            point.outline = 1.25F + 0.5F * ramp(0.02F, 0.0F, height);
        });
    for (Point& point : head.points) {
        point.shade = 1.5F * ramp(-0.55F, -0.85F, point.hull.y) * ramp(0.2F, -0.2F, point.hull.z);  // Under the jaw.
    }
    cut_mouth(head, sites);
    return head;
}

void note(Morph& morph, const Draft& face, std::size_t point, glm::vec3 moved) {
    constexpr float kUnseen = 1e-5F;
    const glm::vec3 delta = moved - face.points[point].position;
    if (glm::dot(delta, delta) > square(kUnseen)) {
        morph.deltas.push_back({static_cast<std::uint32_t>(point), delta});
    }
}

Expression expression(FaceKey key, std::initializer_list<Look> looks, bool moves_lids = false) {
    Expression made{.name = std::string(kFaceKeyNames[static_cast<std::size_t>(key)])};
    for (const Look look : looks) {
        made.morphs.push_back({static_cast<int>(look)});
    }
    // A blink on top of lowered lids would overshoot, and cut the lashes.
    made.blink = moves_lids ? Expression::Override::blend : Expression::Override::none;
    return made;
}

}  // namespace

Face make_face(const Skull& skull, const Colouring& colours) {
    const glm::vec3 skin = colours.skin.encoded();
    std::vector<Site> sites;
    Face face{make_skin(skull, skin, sites)};
    const auto add = [&](const Draft& part) {
        const std::size_t first = face.draft.points.size();
        face.draft.append(part);
        return first;
    };
    const std::size_t mouth_start = add(draw_mouth(skull, {skull, {}}, colours));
    const std::array eye_starts{add(draw_eye(skull, colours, Side::left, {})),
                                add(draw_eye(skull, colours, Side::right, {}))};

    for (std::size_t index = 0; index < kLookNames.size(); ++index) {
        const auto look = static_cast<Look>(index);
        Mien mien;
        mien.weights[index] = 1.0F;
        Morph& morph = face.morphs.emplace_back(std::string(kLookNames[index]));
        const auto compare = [&](const Draft& part, std::size_t first) {
            for (const Point& point : part.points) {
                note(morph, face.draft, first++, point.position);
            }
        };
        if (look >= Look::smile) {
            const Mouth mouth(skull, mien);
            for (std::size_t point = 0; point < sites.size(); ++point) {
                if (sites[point].row < kMovingRows) {
                    note(morph, face.draft, point, skin_at(skull, mouth, sites[point]));
                }
            }
            compare(draw_mouth(skull, mouth, colours), mouth_start);
        }
        for (const Side side : kSides) {
            const auto half = static_cast<std::size_t>(side);
            if (look < Look::smile ? index % 2 == half : look <= Look::surprised) {
                compare(draw_eye(skull, colours, side, mien), eye_starts[half]);
            }
        }
    }
    return face;
}

std::vector<Expression> face_expressions() {
    return {expression(FaceKey::happy, {Look::smile, Look::happy_left, Look::happy_right}, true),
            expression(FaceKey::angry, {Look::angry}, true),
            expression(FaceKey::sad, {Look::sad}, true),
            expression(FaceKey::relaxed, {Look::smile}),
            expression(FaceKey::surprised, {Look::surprised}, true),
            expression(FaceKey::aa, {Look::aa}),
            expression(FaceKey::ih, {Look::ih}),
            expression(FaceKey::ou, {Look::ou}),
            expression(FaceKey::ee, {Look::ee}),
            expression(FaceKey::oh, {Look::oh}),
            expression(FaceKey::blink, {Look::blink_left, Look::blink_right}),
            expression(FaceKey::blink_left, {Look::blink_left}),
            expression(FaceKey::blink_right, {Look::blink_right}),
            expression(FaceKey::look_up, {}),
            expression(FaceKey::look_down, {}),
            expression(FaceKey::look_left, {}),
            expression(FaceKey::look_right, {}),
            expression(FaceKey::neutral, {}),
            expression(FaceKey::wink_left, {Look::happy_left}, true),
            expression(FaceKey::wink_right, {Look::happy_right}, true)};
}

}  // namespace wildseed::person
