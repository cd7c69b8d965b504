#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "core/model.hpp"
#include "core/quality.hpp"
#include "core/result.hpp"
#include "render/scene.hpp"

namespace wildseed {

class Renderer;

/// Plants that stand among fixtures. They need no impostors.
struct Grove {
    std::vector<Model> models;
    std::vector<Instance> instances;
};

/// How a model on a stage is seen.
struct StageShot {
    Camera camera;  ///< In the model's own space.
    float hour = 12.0F;
    double seconds = 0.0;  ///< Moves the wind.
    int level = 0;         ///< Of detail; 3 is the impostor.
    bool wireframe = false;
    std::vector<Actor> actors;      ///< They take the model's place, and a plain floor the lawn's.
    std::vector<Fixture> fixtures;  ///< They take the model's place on the lawn.
    std::vector<Lamp> lamps;
    std::shared_ptr<const Grove> grove;  ///< Remembered by its pointer. `set_model` is needed again after one.
};

/// A lawn on which the game's renderer draws one model after another. Needs a current OpenGL 4.5 context.
class Stage {
public:
    static constexpr float kFieldOfView = 30.0F;

    [[nodiscard]] static Result<std::unique_ptr<Stage>> create(Quality quality, glm::ivec2 size);

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// `sandy` is for small pictures, in which green shows badly on green.
    void set_model(const Model& model, bool sandy = false);

    /// After `set_model`, or with actors or fixtures. The camera is kept above the lawn.
    void draw(const StageShot& shot, glm::ivec2 size);

    /// As the renderer's.
    [[nodiscard]] unsigned picture_texture() const;
    [[nodiscard]] Image read_picture() const;

    /// From how far a sphere just fits in a picture of that size.
    static float framing_distance(float radius, glm::ivec2 size);

private:
    struct Lawn {
        float grass = 0.0F;
        bool sandy = false;

        bool operator==(const Lawn&) const = default;
    };

    Stage(std::unique_ptr<Renderer> renderer, glm::ivec2 size, Quality quality);

    std::unique_ptr<Renderer> renderer_;
    glm::ivec2 size_;
    float grass_height_;  ///< Low quality's few blades would look like litter.
    float lift_ = 0.0F;
    Lawn lawn_;
    std::shared_ptr<const Grove> grove_;
};

struct PortraitOptions {
    glm::ivec2 size;
    Quality quality;
    float hour;
    float yaw;
    float pitch;
    int level;  ///< Of detail; 3 is the impostor.
};

/// One model on a lawn, framed whole, by the game's renderer. Needs a current OpenGL 4.5 context.
[[nodiscard]] Result<Image> draw_portrait(const Model& model, const PortraitOptions& options);

}  // namespace wildseed
