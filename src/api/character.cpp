#include "wildseed/character.hpp"

#include <bit>
#include <map>

#include "api/access.hpp"
#include "exports/bake/baked_person.hpp"
#include "exports/people.hpp"
#include "formats/figure/read_figure.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/motions.hpp"

namespace wildseed::v1 {

struct Character::Data {
    explicit Data(Figure figure) {
        const auto texture = [](int index) {
            return index == kNoTexture ? std::nullopt : std::optional<std::size_t>(index);
        };
        for (const FigureVertex& vertex : figure.vertices) {
            vertices.push_back({std::bit_cast<Float3>(vertex.position),
                                std::bit_cast<Float3>(vertex.normal),
                                {vertex.uv.x, vertex.uv.y},
                                vertex.bindings,
                                std::bit_cast<std::array<float, 4>>(vertex.weights)});
        }
        for (FigurePart& part : figure.parts) {
            const FigureMaterial& material = figure.materials[part.material];
            if (part.topology == FigurePart::Topology::triangles) {
                parts.push_back({part.name, std::bit_cast<std::array<float, 4>>(material.colour),
                                 texture(material.colour_texture), texture(material.toon.shade_texture),
                                 material.alpha == FigureMaterial::Alpha::cut_out ? material.cut_off : 0.0F,
                                 material.alpha == FigureMaterial::Alpha::blended, std::move(part.levels.front())});
            }
        }
        for (const Morph& morph : figure.morphs) {
            MorphTarget& target = morphs.emplace_back(morph.name);
            for (const MorphDelta& delta : morph.deltas) {
                target.moves.emplace_back(delta.vertex, std::bit_cast<Float3>(delta.position));
            }
        }
        for (FigureTexture& source : figure.textures) {
            textures.push_back(
                {source.image.width, source.image.height, source.image.channels, std::move(source.image.pixels)});
        }
        puppet = std::make_shared<Puppet>(std::make_shared<Figure>(std::move(figure)));
    }

    std::vector<CharacterVertex> vertices;
    std::vector<CharacterPart> parts;
    std::vector<MorphTarget> morphs;
    std::vector<Image> textures;
    std::shared_ptr<const Puppet> puppet;
};

Result<Character> Character::grow(const Profile& profile, Seed seed, int level, const std::string& folder) {
    if (profile.kind() != CharacterProfile::kKind) {
        return Error{fmt::format("a {} profile grows no character", profile.kind())};
    }
    if (level < 0 || level >= kFigureLevels) {
        return Error{fmt::format("level {}: expected 0 to {}", level, kFigureLevels - 1)};
    }
    return published(gather_troupe(Access::inner(profile).as<CharacterProfile>(),
                                   (std::filesystem::path(folder) / "the profile").string())
                         .map([&](const Troupe& troupe) {
                             return Character(std::make_shared<Data>(bake::bake_person(troupe.person({seed}), level)));
                         }));
}

Result<Character> Character::load(const std::string& path) {
    return published(
        read_humanoid(path).map([](Figure figure) { return Character(std::make_shared<Data>(std::move(figure))); }));
}

std::span<const CharacterVertex> Character::vertices() const {
    return data_->vertices;
}

std::span<const CharacterPart> Character::parts() const {
    return data_->parts;
}

std::span<const MorphTarget> Character::morphs() const {
    return data_->morphs;
}

std::span<const Image> Character::textures() const {
    return data_->textures;
}

struct Performer::Data {
    Animator animator;
    Situation situation;
    std::map<std::string, Motion> read;
};

std::vector<std::string> Performer::clips() {
    std::vector<std::string> names(motions().size());
    std::ranges::transform(motions(), names.begin(), &Motion::name);
    return names;
}

Performer::Performer(const Character& character, Seed seed)
    : data_(std::make_unique<Data>(Animator(character.data_->puppet, {seed}))) {
    data_->animator.mixer.play(motion_named("idle"), 0.0F);
    update(0.0F);
}

Performer::Performer(Performer&& other) noexcept = default;
Performer& Performer::operator=(Performer&& other) noexcept = default;
Performer::~Performer() = default;

Result<> Performer::play(const std::string& clip, float fade, float weight) {
    const auto kept = [&](Motion motion) -> const Motion* {
        return &data_->read.emplace(clip, std::move(motion)).first->second;
    };
    return published(
        (is_figure_file(clip) ? read_motion(clip).map(kept) : find_motion(clip)).map([&](const Motion* motion) {
            data_->animator.mixer.play(*motion, std::isfinite(fade) ? fade : 0.0F).weight =
                std::isfinite(weight) ? weight : 0.0F;
            return std::monostate{};
        }));
}

void Performer::say(std::string_view text) {
    data_->animator.face.say(text);
}

void Performer::look_at(std::optional<Point> target) {
    const bool usable = target && std::isfinite(target->x + target->y + target->z);
    data_->situation.looks_at = usable ? std::optional(glm::dvec3(target->x, target->y, target->z)) : std::nullopt;
}

void Performer::update(float seconds, Point feet, float yaw) {
    if (!std::isfinite(seconds + yaw + feet.x + feet.y + feet.z) || seconds < 0.0F) {
        return;
    }
    Animator& animator = data_->animator;
    const glm::dvec3 position(feet.x, feet.y, feet.z);
    const auto moved =
        static_cast<float>(glm::distance(flat(position), flat(std::exchange(data_->situation.position, position))));
    Layer& body = animator.mixer[Mixer::Use::body];
    const float stride = body.playing()->speed * animator.puppet().skeleton.stride_scale * seconds;
    body.rate = stride > 0.0F && moved > 0.0F && moved < Animator::kTeleportDistance ? moved / stride : 1.0F;
    data_->situation.yaw = yaw;
    animator.update(seconds, data_->situation);
}

std::span<const float> Performer::morph_weights() const {
    return data_->animator.pose().morphs;
}

std::vector<Matrix> Performer::matrices() const {
    return copied_as<Matrix>(data_->animator.pose().skin);
}

std::vector<Float3> Performer::positions() const {
    return copied_as<Float3>(posed_positions(*data_->animator.puppet().figure, data_->animator.pose()));
}

}  // namespace wildseed::v1
