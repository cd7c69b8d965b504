#include "gen/character/head/eye.hpp"

namespace wildseed::person {
namespace {

/// A lid is a Bezier curve between the fixed corners; these are the heights of its inner and outer handles.
using Handles = glm::vec2;

class EyePainter {
public:
    EyePainter(const Skull& skull, const Colouring& colours, Side side, const Mien& mien)
        : skull_(skull),
          traits_(skull.traits()),
          colours_(colours),
          mien_(mien),
          side_(side),
          canvas_(skull, sign_of(side)),
          male_(skull.masculinity()),
          size_(1.0F + 0.085F * traits_.eye_size - 0.05F * skull.aged()),
          tall_((0.97F + 0.14F * traits_.eye_opening) * (1.0F - 0.36F * male_) * (1.0F - 0.2F * skull.aged())),
          blink_(mien[side == Side::left ? Look::blink_left : Look::blink_right]),
          shut_(blink_ + mien[side == Side::left ? Look::happy_left : Look::happy_right]),
          bold_((1.0F - 0.22F * male_) * (1.0F - 0.25F * shut_) * (1.0F - 0.2F * skull.aged())),
          centre_(0.0385F + 0.0019F * traits_.eye_spacing, 0.082F + 0.003F * male_),
          inner_(-0.0190F, -0.004F * tall_ - traits_.eye_tilt * 0.001F),
          outer_(0.0208F, 0.001F + traits_.eye_tilt * 0.003F),
          lash_(glm::mix(Colour{0x24141c}.encoded(), colours.hair_root.encoded() * 0.4F, 0.3F)),
          crease_(colours.skin.encoded() * glm::vec3(0.72F, 0.5F, 0.48F)) {
        const float droop = traits_.lid_droop + traits_.weariness;
        upper_open_ = Handles(0.0165F, 0.0158F) * tall_ * (1.0F - droop * (droop > 0.0F ? 0.24F : 0.08F));
        lower_open_ = Handles(-0.0150F, -0.0180F) * tall_;
        upper_wide_ = glm::max(upper_open_, Handles(0.0165F, 0.0158F) * tall_) * 1.22F;
        lower_wide_ = lower_open_ * 1.08F;
        const Handles closed = blink_ * Handles(-0.0105F) + (shut_ - blink_) * Handles(0.0075F, 0.0095F);
        upper_ = upper_open_ * (1.0F - shut_) + closed + (upper_wide_ - upper_open_) * mien[Look::surprised] +
                 upper_open_ * (mien[Look::angry] * Handles(-0.7F, -0.06F) + mien[Look::sad] * Handles(-0.06F, -0.5F));
        lower_ = lower_open_ * (1.0F - shut_) + closed + (lower_wide_ - lower_open_) * mien[Look::surprised] +
                 (mien[Look::smile] * 0.0022F + mien[Look::angry] * 0.003F) * tall_;
    }

    Draft paint() {
        canvas_.draft.points.reserve(400);
        plate();
        lids();
        upper_lashes();
        fine_lines();
        brow();
        return std::move(canvas_.draft);
    }

private:
    [[nodiscard]] glm::vec2 lid(Handles handles, float reach, float t) const {
        return centre_ + size_ * bezier(inner_, {-0.0145F, handles.x}, {reach, handles.y}, outer_, t);
    }
    [[nodiscard]] glm::vec2 upper(Handles handles, float t) const { return lid(handles, 0.0125F, t); }
    [[nodiscard]] glm::vec2 lower(Handles handles, float t) const {
        return lid(handles, mix(0.0175F, 0.0125F, shut_), t);
    }

    void plate() {
        const glm::vec2 radii = glm::vec2(0.0122F - 0.0022F * male_, 0.0148F - 0.0032F * male_) * size_;
        const Point pattern = stuff(Paint::eye, colours_.eyes.encoded(), {0.0F, traits_.weariness, 0.0F});
        canvas_.lay(pattern, {12, 4, 0.0004F}, [&](Point& point, float u, float t) {
            const glm::vec2 place = glm::mix(lid(lower_wide_, 0.0175F, u), upper(upper_wide_, u), t);
            const glm::vec2 local = (place - centre_ - glm::vec2(-0.0001F, 0.0012F)) / radii;
            point.uv = {local.x * sign_of(side_), local.y, (upper(upper_open_, u).y - place.y) / tall_, 0.0F};
            return place;
        });
    }

    /// They slide over the plate, which never moves, so the iris is never squashed.
    void lids() {
        const glm::vec2 middle = centre_ + (inner_ + outer_) / 2.0F;
        for (const bool top : {false, true}) {
            canvas_.lay(face_stuff(skull_, colours_.skin.encoded()), {14, 3, 0.0011F}, [&](Point&, float u, float t) {
                glm::vec2 rim = top ? upper(upper_wide_, u) : lid(lower_wide_, 0.0175F, u);
                rim += glm::normalize(rim - middle) * 0.0022F;
                return glm::mix(top ? upper(upper_, u) : lower(lower_, u), rim, t);
            });
        }
    }

    void upper_lashes() {
        const Point ink = stuff(Paint::ink, lash_);
        canvas_.stroke(
            ink, {18, 0.0017F, -0.12F, 0.88F, false}, [&](float u) { return upper(upper_, u); },
            [&](float u) {
                return bold_ * (0.0003F + 0.0045F * ramp(-0.12F, 0.45F, u) * (1.0F - 0.25F * ramp(0.8F, 1.0F, u)));
            });
        struct Flick {
            float along;
            glm::vec2 open;
            glm::vec2 closed;
            float size;
        };
        const std::array<Flick, 3> flicks{{{0.93F, {0.0082F, 0.0002F}, {0.007F, -0.0015F}, 1.01F - 0.4F * male_},
                                           {0.81F, {0.009F, 0.0022F}, {0.007F, -0.0035F}, 0.86F - 0.85F * male_},
                                           {0.68F, {0.008F, 0.0042F}, {0.007F, -0.0055F}, 0.71F - 0.7F * male_}}};
        for (const Flick& flick : flicks) {
            const glm::vec2 root = upper(upper_, flick.along) + glm::vec2(0.0F, 0.0016F * bold_);
            const glm::vec2 reach = glm::mix(flick.open, flick.closed, blink_) * flick.size;
            canvas_.stroke(
                ink, {3, 0.0018F},
                [&](float u) { return root + reach * u + glm::vec2(0.0F, 0.0036F * u * (u - 1.0F)); },
                [&](float u) { return 0.0032F * bold_ * (1.0F - u) * std::min(flick.size * 2.0F, 1.0F); });
        }
        canvas_.stroke(
            ink, {5, 0.0017F, -0.3F, 0.7F}, [&](float u) { return lower(lower_, 1.0F - 0.24F * u); },
            [&](float u) { return 0.0028F * bold_ * (1.0F - u); });
    }

    void fine_lines() {
        const float open = 1.0F - shut_;
        const Point soft = stuff(Paint::ink, crease_);
        canvas_.stroke(
            stuff(Paint::ink, glm::mix(lash_, crease_, 0.5F)), {8, 0.0016F},
            [&](float u) { return lower(lower_, 0.28F + 0.48F * u); },
            [&](float u) { return 0.0009F * swell(u) * open; });
        const Handles fold = glm::mix(upper_, upper_open_, 0.35F * shut_);
        canvas_.stroke(
            soft, {8, 0.0015F},
            [&](float u) { return upper(fold, 0.14F + 0.52F * u) + glm::vec2(-0.0008F, 0.0060F * bold_ + 0.0006F); },
            [&](float u) { return 0.00065F * swell(u) * open; });
        const float worn = std::max(ramp(0.15F, 0.8F, skull_.aged()), traits_.weariness);
        if (worn > 0.0F) {
            canvas_.stroke(
                soft, {8, 0.0015F},
                [&](float u) {
                    return lid(lower_open_, 0.0175F, 0.1F + 0.45F * u) - glm::vec2(0.0005F, 0.0034F + 0.001F * u);
                },
                [&](float u) { return 0.0007F * swell(u) * worn; });
        }
    }

    void brow() {
        const float slant = traits_.brow_slant;
        // The heights of its inner end, its arch and its outer end.
        const glm::vec3 heights = glm::vec3(0.1145F, 0.1185F, 0.1105F) + male_ * glm::vec3(-0.006F, -0.0045F, 0.002F) +
                                  slant * glm::vec3(-0.003F, -0.0005F, 0.003F) +
                                  traits_.brow_arch * glm::vec3(-0.0005F, 0.003F, -0.001F) +
                                  mien_[Look::angry] * glm::vec3(-0.0125F + 0.002F * slant, -0.009F, 0.003F) +
                                  mien_[Look::sad] * glm::vec3(0.003F, -0.011F, -0.0085F) +
                                  mien_[Look::surprised] * glm::vec3(0.007F, 0.011F, 0.005F) +
                                  mien_[Look::smile] * glm::vec3(0.0015F, 0.002F, 0.0F) - shut_ * 0.002F;
        const glm::vec2 shift(centre_.x - 0.0385F, 0.0F);
        const float weight = (0.0023F + 0.0017F * male_) * (1.0F + 0.4F * traits_.brow_weight);
        canvas_.stroke(
            stuff(Paint::brow, glm::mix(lash_, colours_.hair_root.encoded() * 0.7F, 0.55F)),
            {.segments = 10, .lift = 0.0014F, .fine = false},
            [&](float u) {
                return shift + bezier<glm::vec2>({0.018F - 0.003F * mien_[Look::angry], heights.x},
                                                 {0.03F, mix(heights.x, heights.y, 0.7F)}, {0.048F, heights.y},
                                                 {0.062F, heights.z}, u);
            },
            [&](float u) { return weight * swell(0.1F + 0.9F * power(u, 0.8F)); });
    }

    const Skull& skull_;
    const FaceTraits& traits_;
    const Colouring& colours_;
    const Mien& mien_;
    Side side_;
    FaceCanvas canvas_;
    float male_;
    float size_;
    float tall_;
    float blink_;
    float shut_;
    float bold_;
    glm::vec2 centre_;
    glm::vec2 inner_;
    glm::vec2 outer_;
    glm::vec3 lash_;
    glm::vec3 crease_;
    Handles upper_open_{};
    Handles lower_open_{};
    Handles upper_wide_{};
    Handles lower_wide_{};
    Handles upper_{};
    Handles lower_{};
};

}  // namespace

Draft draw_eye(const Skull& skull, const Colouring& colours, Side side, const Mien& mien) {
    return EyePainter(skull, colours, side, mien).paint();
}

}  // namespace wildseed::person
