#include "core/breeding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/image.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace wildseed {
namespace {

// The most that a mutation of full strength does.
constexpr float kLogStray = 0.75F;       // A number is multiplied by e to this power, or less.
constexpr double kRangeStray = 0.3;      // And moves by no more than this share of its range.
constexpr float kPointStray = 0.45F;     // As kLogStray.
constexpr float kHueStray = 1.0F;        // Radians.
constexpr float kLightnessStray = 0.3F;  // As kLogStray.

constexpr Limits<float> kPull{0.1F, 0.7F};  // Towards the other parent.
constexpr float kSwapChance = 0.35F;        // That a table which cannot be blended comes from the other parent.

/// From -1 to 1, most often near 0.
float stray(Rng& rng) {
    const float first = rng.unit();
    return first - rng.unit();
}

/// Three digits, so that a child's file is as readable as its parents'.
double rounded(double value) {
    return parse_number<double>(fmt::format("{:.3g}", value)).value_or(value);
}

void set_number(Field& field, double value, Rng& rng) {
    if (value != std::get<double>(field.value)) {
        const double tidy = field.type == FieldType::integer ? std::floor(value + rng.unit()) : rounded(value);
        field.value = std::clamp(tidy, field.limits.min, field.limits.max);
    }
}

float tidy_coordinate(float value, const Field& field) {
    return static_cast<float>(std::clamp(rounded(value), field.limits.min, field.limits.max));
}

bool is_switch(double value, const Field& field) {
    return value == 0.0 || value == field.limits.min || value == field.limits.max;
}

/// A colour as its grey, and the way from there.
struct Tint {
    float grey;
    glm::vec3 chroma;

    static Tint of(Colour colour) {
        const glm::vec3 rgb = colour.encoded();
        const float grey = (rgb.r + rgb.g + rgb.b) / 3.0F;
        return {grey, rgb - grey};
    }

    [[nodiscard]] Colour colour() const {
        const auto byte = [&](float part) { return static_cast<std::uint32_t>(to_byte(grey + part)); };
        return {byte(chroma.r) << 16U | byte(chroma.g) << 8U | byte(chroma.b)};
    }
};

Colour shifted(Colour colour, float hue, float gain) {
    const Tint tint = Tint::of(colour);
    const glm::vec3 quarter_turn = glm::cross(glm::vec3(std::numbers::inv_sqrt3_v<float>), tint.chroma);
    return Tint{tint.grey * gain, (tint.chroma * cosine(hue) + quarter_turn * sine(hue)) * gain}.colour();
}

/// As vivid as its parents: a plain mix of green and pink would be mud.
Colour blended(Colour from, Colour to, float pull) {
    const Tint a = Tint::of(from);
    const Tint b = Tint::of(to);
    const glm::vec3 chroma = a.chroma + (b.chroma - a.chroma) * pull;
    const float vividness = mix(glm::length(a.chroma), glm::length(b.chroma), pull);
    return Tint{mix(a.grey, b.grey, pull), chroma * (vividness / std::max(glm::length(chroma), 0.01F))}.colour();
}

void mutate_number(Field& field, float strength, Rng& rng) {
    const double value = std::get<double>(field.value);
    if (is_switch(value, field)) {
        return;
    }
    const float amount = stray(rng) * strength;
    const double most = (field.limits.max - field.limits.min) * kRangeStray * std::abs(amount);
    set_number(field, value + std::clamp(value * (exponential(amount * kLogStray) - 1.0F), -most, most), rng);
}

void mutate_group(Field& group, float strength, Rng& rng) {
    const float hue = stray(rng) * strength * kHueStray;
    const float gain = exponential(stray(rng) * strength * kLightnessStray);
    for (Field& field : group.children) {
        if (field.fixed) {
            continue;
        }
        if (std::holds_alternative<double>(field.value)) {
            mutate_number(field, strength, rng);
        } else if (auto* colour = std::get_if<Colour>(&field.value)) {
            *colour = shifted(*colour, hue, gain);
        } else if (auto* points = std::get_if<Points>(&field.value)) {
            for (glm::vec2& point : *points) {
                for (float* part : {&point.x, &point.y}) {
                    *part = tidy_coordinate(*part * exponential(stray(rng) * strength * kPointStray), field);
                }
            }
        } else if (!field.is_leaf()) {
            mutate_group(field, strength, rng);
        }
    }
}

void blend_leaf(Field& field, const Field& other, float pull, Rng& rng) {
    const FieldValue& nearer = pull > 0.5F ? other.value : field.value;
    if (const auto* number = std::get_if<double>(&field.value)) {
        const double to = std::get<double>(other.value);
        if (*number == 0.0 || to == 0.0) {  // Half way to "off" is not half the effect.
            field.value = nearer;
        } else {
            set_number(field, *number + (to - *number) * pull, rng);
        }
    } else if (auto* colour = std::get_if<Colour>(&field.value)) {
        *colour = blended(*colour, std::get<Colour>(other.value), pull);
    } else if (auto* points = std::get_if<Points>(&field.value);
               points != nullptr && points->size() == std::get<Points>(other.value).size()) {
        for (std::size_t i = 0; i < points->size(); ++i) {
            const glm::vec2 point = (*points)[i] + (std::get<Points>(other.value)[i] - (*points)[i]) * pull;
            (*points)[i] = {tidy_coordinate(point.x, field), tidy_coordinate(point.y, field)};
        }
    } else if (field.type != FieldType::text) {
        field.value = nearer;
    }
}

bool same_keys(const Field& a, const Field& b) {
    return std::ranges::equal(a.children, b.children, {}, &Field::key, &Field::key);
}

bool same_choices(const Field& a, const Field& b) {
    return std::ranges::equal(a.children, b.children, [](const Field& mine, const Field& theirs) {
        return mine.key == theirs.key && (mine.type != FieldType::choice || mine.value == theirs.value);
    });
}

void cross_group(Field& group, const Field& other, Rng& rng);

/// An element mates with its namesake. Lists that share no name pair off elements of the same shape.
void cross_list(Field& list, const Field& other, Rng& rng) {
    const auto namesake = [&](const Field& element) {
        return std::ranges::find(other.children, element.title(), &Field::title);
    };
    const bool related =
        std::ranges::any_of(list.children, [&](const Field& one) { return namesake(one) != other.children.end(); });
    for (Field& element : list.children) {
        std::vector<const Field*> mates;
        for (const Field& mate : other.children) {
            if (same_keys(element, mate) && (!related || mate.title() == element.title())) {
                mates.push_back(&mate);
            }
        }
        if (!mates.empty()) {
            cross_group(element, *mates[rng.below(static_cast<int>(mates.size()))], rng);
        }
    }
}

void cross_group(Field& group, const Field& other, Rng& rng) {
    const bool blends = same_choices(group, other);
    const bool swaps = rng.chance(kSwapChance) && same_keys(group, other);
    const float pull = rng.range(kPull.min, kPull.max);
    for (Field& field : group.children) {
        const Field* mate = other.find(field.key);
        if (field.fixed || mate == nullptr || mate->type != field.type || same_values(field, *mate)) {
            continue;
        }
        if (field.type == FieldType::group) {
            cross_group(field, *mate, rng);
        } else if (field.type == FieldType::list) {
            cross_list(field, *mate, rng);
        } else if (blends) {
            blend_leaf(field, *mate, pull, rng);
        } else if (swaps && field.type != FieldType::text) {
            field.value = mate->value;
        }
    }
}

/// Moves `part` of `draft` to `wanted`, which has the same shape, as far as the rules allow.
void adopt(AnyProfile& child, Field& draft, Field& part, const Field& wanted) {
    if (same_values(part, wanted)) {
        return;
    }
    Field before = std::exchange(part, wanted);
    if (auto valid = AnyProfile::make(child.type(), draft)) {
        child = std::move(*valid);
        return;
    }
    part = std::move(before);
    for (std::size_t i = 0; i < part.children.size(); ++i) {
        adopt(child, draft, part.children[i], wanted.children[i]);
    }
}

AnyProfile nearest_valid(AnyProfile parent, const Field& wanted) {
    Field draft = parent.fields();
    adopt(parent, draft, draft, wanted);
    return parent;
}

}  // namespace

AnyProfile mutate(const AnyProfile& parent, float strength, Seed seed) {
    Rng rng(seed.derive("mutation"));
    Field wanted = parent.fields();
    if (strength > 0.0F) {
        mutate_group(wanted, saturate(strength), rng);
    }
    return nearest_valid(parent, wanted);
}

Result<AnyProfile> cross(const AnyProfile& first, const AnyProfile& second, Seed seed) {
    if (first.kind() != second.kind()) {
        return fail(ErrorCode::bad_value, "a {} cannot be crossed with a {}", first.kind(), second.kind());
    }
    Rng rng(seed.derive("cross"));
    const bool after_first = rng.chance(0.5F);
    const AnyProfile& base = after_first ? first : second;
    Field wanted = base.fields();
    cross_group(wanted, (after_first ? second : first).fields(), rng);
    return nearest_valid(base, wanted);
}

}  // namespace wildseed
