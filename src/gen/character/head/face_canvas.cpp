#include "gen/character/head/face_canvas.hpp"

namespace wildseed::person {

Point face_stuff(const Skull& skull, glm::vec3 skin) {
    const FaceTraits& traits = skull.traits();
    const float blush =
        0.8F * (1.0F - 0.8F * skull.masculinity()) * (1.0F - 0.5F * skull.aged()) * (1.0F - traits.weariness);
    return stuff(Paint::face, skin, {blush, traits.weariness, traits.freckles});
}

void FaceCanvas::settle(Point& point, glm::vec2 place, float lift) const {
    place.x *= mirror_;
    const glm::vec3 on_skin(place, skull_.depth(place));
    point.normal = Skull::shading_normal(on_skin);
    point.hull = glm::normalize(glm::vec3(place.x * 11.0F, 0.0F, 1.0F));
    point.outline = 0.0F;
    point.position = on_skin + point.hull * lift;
    if (point.paint == Paint::face) {
        point.uv = glm::vec4(on_skin, 0.0F);
    }
}

void FaceCanvas::join(int first, Layer layer) {
    const int across = layer.columns + 1;
    const int chart = draft.charts++;
    const auto at = [&](int column, int row) { return first + row * across + column; };
    const auto place = [&](int column, int row) { return draft.points[at(column, row)].position; };
    const int middle = layer.columns / 2;
    const bool backwards =
        glm::cross(place(middle + 1, 0) - place(middle, 0), place(middle, layer.rows) - place(middle, 0)).z < 0.0F;
    for (int row = 0; row < layer.rows; ++row) {
        for (int column = 0; column < layer.columns; ++column) {
            draft.quad({at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)},
                       {chart, column, row}, backwards);
        }
    }
    thin_grid(draft, first, across, layer.rows + 1, false);
    for (Point& point : std::span(draft.points).subspan(first)) {  // Any coarser, and the layers would cross.
        point.coarser.fill(point.coarser.front());
    }
}

}  // namespace wildseed::person
