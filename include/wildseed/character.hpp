#pragma once

#include <memory>
#include <optional>
#include <span>

#include "wildseed/model.hpp"

namespace wildseed::v1 {

/// An affine matrix, as its three rows.
using Matrix = std::array<std::array<float, 4>, 3>;

struct CharacterVertex {
    Float3 position;
    Float3 normal;
    Float2 uv;
    std::array<std::uint16_t, 4> matrices;  ///< Places in `Performer::matrices`.
    std::array<float, 4> weights;
};

/// Triangles of one material, anticlockwise from outside.
struct CharacterPart {
    std::string name;
    std::array<float, 4> colour;         ///< Linear; a factor on the texture.
    std::optional<std::size_t> texture;  ///< Of `Character::textures`.
    std::optional<std::size_t> shade;    ///< The same surface in shadow, for a toon ramp.
    float cut_off = 0.0F;
    bool blended = false;
    std::vector<std::uint32_t> indices;
};

struct MorphTarget {
    std::string name;
    std::vector<std::pair<std::uint32_t, Float3>> moves;  ///< Vertices, and how far each goes at weight 1.
};

/// A rigged humanoid that any renderer can draw, standing at the origin and facing +Z. It never changes, so copies are
/// cheap and any thread may use one.
class WILDSEED_API Character {
public:
    /// One person of a character profile, at level of detail 0, 1 or 2: what `wildseed export` writes for the same
    /// seed. The files of its extras are looked for in `folder`.
    static Result<Character> grow(const Profile& profile, Seed seed, int level = 0, const std::string& folder = ".");

    /// A VRM 0.x or 1.0 model.
    static Result<Character> load(const std::string& path);

    [[nodiscard]] std::span<const CharacterVertex> vertices() const;
    [[nodiscard]] std::span<const CharacterPart> parts() const;
    [[nodiscard]] std::span<const MorphTarget> morphs() const;
    [[nodiscard]] std::span<const Image> textures() const;

private:
    friend class Performer;
    struct Data;
    explicit Character(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

    std::shared_ptr<const Data> data_;
};

/// Animates one character: clips in layers, blinks, gaze, speech, and swinging hair and clothes. One thread at a time
/// may use it.
class WILDSEED_API Performer {
public:
    /// The names of the built-in clips.
    static std::vector<std::string> clips();

    /// It starts idle. `seed` times its blinks.
    explicit Performer(const Character& character, Seed seed = 0);
    Performer(Performer&& other) noexcept;
    Performer& operator=(Performer&& other) noexcept;
    ~Performer();

    /// A built-in clip or a .vrma file, cross-faded in over `fade` seconds. Each goes on the layer that suits it (body,
    /// gesture, mood or eyes), so a run, a wave, a smile and a wink all play at once.
    Result<> play(const std::string& clip, float fade = 0.2F, float weight = 1.0F);

    /// Moves the mouth through the text.
    void say(std::string_view text);
    void look_at(std::optional<Point> target);

    /// The character is now at `feet`, facing `yaw` degrees left of -Z. A gait is paced to how far it has come, so that
    /// its feet do not slide; without moving, it plays on the spot.
    void update(float seconds, Point feet = {}, float yaw = 180.0F);

    /// A vertex is morphed by these weights, and then moved into the character's own space by its matrices.
    [[nodiscard]] std::span<const float> morph_weights() const;
    [[nodiscard]] std::vector<Matrix> matrices() const;

    /// All of that, done on the CPU.
    [[nodiscard]] std::vector<Float3> positions() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace wildseed::v1
