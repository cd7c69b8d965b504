#include "gen/creature/fitting.hpp"

namespace wildseed::beast {
namespace {

struct Lock {
    glm::vec3 inside;    ///< A place in the body,
    glm::vec3 outwards;  ///< and the way from there to its root.
    float reach;         ///< The skin is nearer than this.
    glm::vec3 flow;      ///< The way that it is combed.
    float length;
    float lift = 0.35F;            ///< How far its tip stands off, as a share of its length.
    float width = 0.24F;           ///< Likewise.
    std::optional<Colour> colour;  ///< Of its tip, if not the skin's.
    bool glows = false;
};

class Groomer {
public:
    Groomer(const Fitting& fitting, Rng rng)
        : fitting_(&fitting), a_(&fitting.anatomy), fur_(a_->profile.fur), rng_(rng) {}

    Locks groom() {
        mane();
        ridge();
        bib();
        head();
        if (!a_->profile.is_bird()) {
            shag();
        }
        if (a_->profile.pattern.glow > 0.0F) {
            wisps();
        }
        return std::move(locks_);
    }

private:
    /// Every lock draws its numbers, so that those which a coarser level keeps stay as they are.
    void grow(const Lock& lock) {
        const float length = lock.length * rng_.range(0.72F, 1.2F);
        const glm::vec3 flow = glm::normalize(glm::normalize(lock.flow) + rng_.direction() * 0.16F);
        const float curl = rng_.range(-0.8F, 1.2F);
        const float tone = rng_.range(0.96F, 1.06F);
        const bool kept =
            count_++ % fitting_->by_level(1, 2, 4) == 0 && length > 0.01F + 0.09F * static_cast<float>(fitting_->level);
        const auto root = kept ? fitting_->skin_from(lock.inside, lock.outwards, lock.reach) : std::nullopt;
        if (!root) {
            return;
        }
        const glm::vec3 out = root->hull;
        const glm::vec3 along = flow - out * std::min(glm::dot(flow, out), 0.0F);
        const glm::vec3 base(root->colour);
        const glm::vec3 tip = (lock.colour ? lock.colour->encoded() : base) * tone;
        PeltVertex pattern = *root;
        pattern.hull = glm::vec3(0.0F);
        pattern.normal = root->normal * 0.7F;  // It is shaded mostly as the body under it, which keeps the coat calm.
        const glm::vec3 flicker = lock.glows ? (out + glm::cross(out, along) * curl) * 0.07F : glm::vec3(0.0F);
        const float width = lock.width * (1.0F + 0.3F * static_cast<float>(fitting_->level));
        (lock.glows ? locks_.wisps : locks_.fur)
            .add(pattern, {[&](float t) {
                               return root->position +
                                      (along * (t - 0.2F) +
                                       out * (lock.lift * t * (1.0F - 0.9F * t * (1.0F - t) * curl) - 0.07F) -
                                       flicker * sine(t * 7.5F)) *
                                          length;
                           },
                           [&](float t) { return length * width * (1.0F - t) * (0.8F + 1.5F * t); },
                           out,
                           {{0.0F, 0.5F}, {-1.0F, -0.15F}, {1.0F, -0.15F}},
                           fitting_->by_level(lock.glows ? 7 : 3, lock.glows ? 4 : 2, 1),
                           [&](PeltVertex& vertex, float t, int /*corner*/) {
                               vertex.dye(glm::mix(base, tip, ramp(0.0F, 0.7F, t)));
                               vertex.outline = ramp(0.1F, 0.6F, t) * 0.8F;
                           }});
    }

    /// Round the neck: 0 radians is its top.
    void on_neck(float t, float angle, Lock lock) {
        const glm::vec3 along = glm::normalize(a_->along_neck(t + 0.05F) - a_->along_neck(t - 0.05F));
        lock.inside = a_->along_neck(t);
        lock.outwards = glm::cross(along, kUnitX) * cosine(angle) + kUnitX * sine(angle);
        lock.reach = a_->neck_radius(t) * 1.5F + a_->ribs * 0.5F;
        lock.flow -= along;
        grow(lock);
    }

    void mane() {
        for (int i = 0; i < 20 && fur_.mane > 0.0F; ++i) {
            const int row = i / 5;
            const float angle = (static_cast<float>(i % 5) + (row % 2 == 0 ? 0.25F : 0.7F)) * 0.48F;
            on_neck(0.88F - 0.24F * static_cast<float>(row), angle,
                    {.flow = -kUnitZ * 0.4F,
                     .length = fur_.mane * (1.05F - 0.12F * angle),
                     .lift = 0.55F - 0.12F * angle,
                     .width = 0.15F,
                     .colour = a_->profile.colours.mane});
        }
    }

    void ridge() {
        constexpr int kBristles = 11;
        for (int i = 0; i < kBristles && fur_.ridge > 0.0F; ++i) {
            const float t = mix(-0.3F, 0.95F, (static_cast<float>(i) + rng_.unit()) / kBristles);
            const glm::vec3 inside =
                t < 0.0F ? glm::mix(a_->breast, a_->at(Limb::head), -t * 3.0F) : a_->along_trunk(t);
            grow({inside,
                  {0.13F, 1.0F, 0.0F},
                  a_->ribs * 2.0F,
                  {0.1F, 0.15F, -1.0F},
                  fur_.ridge * (1.0F - 0.6F * std::abs(t)),
                  0.6F,
                  0.25F,
                  a_->profile.colours.mane});
        }
    }

    void wisps() {
        for (int i = 0; i < 5; ++i) {
            const auto step = static_cast<float>(i);
            on_neck(0.85F - 0.17F * step, 0.15F + 0.42F * static_cast<float>(i % 3),
                    {.flow = kUp * 0.2F - kUnitZ * 0.4F,
                     .length = fur_.mane * 1.05F,
                     .lift = 0.55F,
                     .width = 0.032F,
                     .glows = true});
        }
        for (const float t : {0.8F, 0.92F}) {
            grow({a_->along_tail(t),
                  {0.6F, 1.0F, 0.0F},
                  a_->tail_radius(t) * 1.5F + 0.02F,
                  -kUnitZ,
                  fur_.mane * 0.8F,
                  0.3F,
                  0.07F,
                  {},
                  true});
        }
    }

    void bib() {
        for (int i = 0; i < 6 && fur_.bib > 0.0F; ++i) {
            const int row = i / 2;
            on_neck(0.5F - 0.2F * static_cast<float>(row), kPi - (i % 2 == 0 ? 0.16F : 0.6F),
                    {.flow = -kUp, .length = fur_.bib, .lift = 0.25F, .width = a_->profile.is_bird() ? 0.08F : 0.24F});
        }
    }

    void head() {
        const float size = a_->profile.head.size;
        for (int i = 0; i < 3 && fur_.cheeks > 0.0F; ++i) {
            const float down = static_cast<float>(i) * 0.3F;
            grow({a_->skull, a_->head_way({1.0F, -0.15F - down, -0.1F}), size * 1.5F,
                  a_->head_way({0.75F, -down, -0.7F}), fur_.cheeks * size, 0.15F, 0.32F});
        }
        for (int i = 0; i < 2 && fur_.crest > 0.0F; ++i) {
            const auto back = static_cast<float>(i);
            const float trailing = ramp(1.0F, 2.5F, fur_.crest);
            grow({a_->skull, a_->head_way({0.12F, 1.0F, 0.2F - 0.4F * back - trailing}), size * 1.5F,
                  a_->head_way({0.1F, 0.3F - 0.6F * trailing, -1.0F}), fur_.crest * size, mix(0.45F, 0.05F, trailing),
                  mix(0.25F, 0.05F, trailing), a_->profile.colours.mane});
        }
    }

    void shag() {
        if (fur_.shag <= 0.0F) {
            return;
        }
        const float r = a_->ribs;
        grow({a_->at(Limb::forearm), {0.5F, -0.3F, -1.0F}, r * 0.45F, {0.0F, -0.6F, -1.0F}, fur_.shag});
        for (const float t : {0.2F, 0.35F, 0.5F}) {
            grow({a_->along_trunk(t), {0.35F, -1.0F, 0.0F}, r * 1.3F, {0.0F, -0.3F, -1.0F}, fur_.shag, 0.2F});
            grow({glm::mix(a_->at(Limb::thigh), a_->at(Limb::shin), t * 1.6F),
                  {0.15F, 0.0F, -1.0F},
                  r,
                  {0.0F, -1.0F, -0.3F},
                  fur_.shag,
                  0.25F});
        }
        for (int i = 0; i < 9; ++i) {
            const float t = 0.3F + 0.075F * static_cast<float>(i);
            const float angle = 0.3F + static_cast<float>(i % 3) * 1.25F;
            const glm::vec3 along = glm::normalize(a_->along_tail(t + 0.05F) - a_->along_tail(t) - kUnitZ * 1e-3F);
            grow({a_->along_tail(t), glm::cross(kUnitX, along) * cosine(angle) + kUnitX * sine(angle),
                  a_->tail_radius(t) * 1.5F + 0.02F, along, std::min(fur_.shag * 1.5F, a_->profile.tail.length * 0.45F),
                  0.16F});
        }
    }

    const Fitting* fitting_;
    const Anatomy* a_;
    CreatureProfile::Fur fur_;
    Rng rng_;
    Locks locks_;
    int count_ = 0;
};

}  // namespace

Locks make_locks(const Fitting& fitting, Rng rng) {
    return Groomer(fitting, rng).groom();
}

}  // namespace wildseed::beast
