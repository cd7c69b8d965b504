#include "client/story/quest_marks.hpp"

#include "game/story/journal.hpp"
#include "sim/camera_boom.hpp"
#include "sim/tick.hpp"

namespace wildseed::hud {
namespace {

constexpr float kNamedWithin = 8.0F;
constexpr float kNewsWithin = 45.0F;
constexpr glm::dvec3 kOverEyes{0.0, 0.36, 0.0};
constexpr glm::dvec3 kOverPlace{0.0, 2.2, 0.0};

std::optional<JournalEntry> followed_quest(const Realm& realm) {
    std::vector<JournalEntry> open = open_quests(realm);
    return open.empty() ? std::nullopt : std::optional(std::move(open.front()));
}

/// Empty if it is out of the picture.
std::optional<glm::vec2> on_screen(const Rect& screen, const Camera& camera, glm::dvec3 place) {
    const glm::vec3 way = place - camera.position;
    const float depth = glm::dot(way, wildseed::heading(camera.yaw, camera.pitch));
    const float focal = 0.5F * screen.size.y / std::tan(0.5F * camera.field_of_view * kRadiansPerDegree);
    const glm::vec2 across(glm::dot(way, wildseed::heading(camera.yaw - 90.0F)),
                           -glm::dot(way, wildseed::heading(camera.yaw, camera.pitch + 90.0F)));
    const glm::vec2 point = screen.centre() + across * (focal / std::max(depth, 0.1F));
    return depth > 0.3F && screen.holds(point) ? std::optional(point) : std::nullopt;
}

float bob_of(const Realm& realm) {
    constexpr std::uint64_t kPeriod = 100;
    return 2.5F * sine(kTau * static_cast<float>(realm.state.ticks % kPeriod) / kPeriod);
}

bool is_in_sight(const Realm& realm, glm::dvec3 from, glm::dvec3 to) {
    const double length = glm::distance(from, to);
    return length < 0.5 || clear_distance(realm.space(), from, (to - from) / length, length, 0.12) > length - 0.4;
}

/// Unless it would overlap one of `tags`, which it joins.
void draw_name_tag(const Canvas& canvas, glm::vec2 centre, std::string_view name, std::vector<Rect>& tags) {
    const TextStyle style = strong(13.0F);
    const Rect tag = Rect::round(centre, canvas.pill_size(name, style));
    const auto overlaps = [&](const Rect& other) {
        return Rect::round(centre, tag.size + other.size).holds(other.centre());
    };
    if (std::ranges::none_of(tags, overlaps)) {
        canvas.pill(centre, name, style);
        tags.push_back(tag);
    }
}

void draw_person_marks(const Canvas& canvas, const Realm& realm, const Camera& camera, const FolkView::Member& member,
                       bool sought, std::vector<Rect>& tags) {
    const auto metres = static_cast<float>(glm::distance(member.eyes, realm.state.player.body.feet));
    std::optional<glm::vec2> point = on_screen(canvas.screen(), camera, member.eyes + kOverEyes);
    if (!point || metres > kNewsWithin) {
        return;
    }
    if (metres < kNamedWithin && member.presence > 0.0F && is_in_sight(realm, camera.position, member.eyes)) {
        draw_name_tag(canvas.faded(ramp(kNamedWithin, kNamedWithin - 2.0F, metres)), *point - glm::vec2(0.0F, 6.0F),
                      member.who.name, tags);
    }
    point->y += bob_of(realm) - 12.0F - 24.0F * ramp(kNamedWithin + 1.0F, kNamedWithin - 1.0F, metres);
    if (sought) {
        draw_quest_pin(canvas, *point, 17.0F);
        canvas.faded(ramp(kNamedWithin + 2.0F, kNamedWithin + 5.0F, metres))
            .pill(*point - glm::vec2(0.0F, 28.0F), distance_text(metres), strong(12.0F));
    } else if (has_news(realm, member.who.id)) {
        const Canvas fading = canvas.faded(ramp(kNewsWithin, kNewsWithin - 10.0F, metres));
        const Rect disc = Rect::round(*point, glm::vec2(mix(25.0F, 18.0F, ramp(5.0F, 30.0F, metres))));
        fading.box(disc.inset(-2.0F), {.colour = with_opacity(kNight, 0.8F), .radius = 16.0F});
        fading.box(disc, {.colour = tone(0xffe4a4), .radius = 14.0F, .foot = tone(0xf4b858)});
        fading.text(*point, "!", strong(0.72F * disc.size.y, kNight, 0.5F));
    }
}

}  // namespace

float draw_task(const Canvas& canvas, glm::vec2 corner, const GameSight& sight, float fresh) {
    constexpr float kWidth = 300.0F;
    const std::optional<JournalEntry> quest = followed_quest(sight.realm);
    if (!quest) {
        return 0.0F;
    }
    const std::string task = sight.spell(quest->task);
    const TextStyle style = plain(14.5F);
    const Rect panel{corner, {kWidth, canvas.faded(0.0F).paragraph({}, kWidth - 32.0F, task, style, true) + 50.0F}};
    canvas.faded(fresh).box(panel, {.colour = with_opacity(kAmber, 0.8F), .radius = 16.0F, .blur = 10.0F});
    canvas.panel(panel);
    draw_quest_pin(canvas, corner + glm::vec2(24.0F, 23.0F), 11.0F);
    const TextStyle title = strong(17.0F, kAmber);
    canvas.text(corner + glm::vec2(41.0F, 23.0F), canvas.fitted(quest->title, kWidth - 86.0F, title), title);
    if (!sight.pad) {
        canvas.faded(0.75F).keyed_line(panel.at(1.0F, 0.0F, {-13.0F, 23.0F}), sight.spell("{journal}"),
                                       plain(12.5F, kInk, 1.0F));
    }
    canvas.paragraph(corner + glm::vec2(16.0F, 38.0F), kWidth - 32.0F, task, style, true);
    return panel.size.y;
}

void draw_world_marks(const Canvas& canvas, const GameSight& sight, const Camera& camera, const FolkView& folk) {
    const Realm& realm = sight.realm;
    if (sight.player().posture == Posture::asleep || sight.player().posture == Posture::dead) {
        return;
    }
    const std::optional<JournalEntry> quest = followed_quest(realm);
    const glm::dvec3 feet = sight.player().body.feet;
    bool marked = false;
    std::vector<const FolkView::Member*> nearest_first;
    for (const auto& [id, member] : folk.members()) {
        nearest_first.push_back(&member);
    }
    std::ranges::sort(nearest_first, {},
                      [&](const FolkView::Member* member) { return glm::distance(member->eyes, feet); });
    std::vector<Rect> tags;
    for (const FolkView::Member* member : nearest_first) {
        const bool sought = quest && quest->person == member->who.id;
        marked = marked || (sought && glm::distance(member->eyes, feet) <= kNewsWithin);
        draw_person_marks(canvas, realm, camera, *member, sought, tags);
    }
    if (marked || !quest || !quest->marker) {
        return;
    }
    if (const auto point = on_screen(canvas.screen(), camera, *quest->marker + kOverPlace)) {
        const double metres = glm::distance(flat(*quest->marker), flat(feet));
        const Canvas fading = canvas.faded(ramp(2.0F, 6.0F, static_cast<float>(metres)));
        draw_quest_pin(fading, *point + glm::vec2(0.0F, bob_of(realm)), 17.0F);
        fading.pill(*point - glm::vec2(0.0F, 30.0F), distance_text(metres), strong(12.0F));
    }
}

}  // namespace wildseed::hud
