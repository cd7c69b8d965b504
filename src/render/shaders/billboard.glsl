// Where a far tree's picture stands, and which of its captured views faces the eye.
#include "foliage.glsl"

layout(location = 0) uniform bool far_forest;  // Then an instance's `fade` is the distance at which it has vanished.

const vec2 VIEWS = vec2(IMPOSTOR_COLUMNS, IMPOSTOR_ROWS);

vec3 right_of(vec3 facing) { return normalize(vec3(facing.z + 1e-5, 0, -facing.x)); }

// The nearest view to `pick`, as its column and row.
vec2 view_cell(vec2 pick) {
    vec2 cell = floor(pick + .5);
    return vec2(mod(cell.x, VIEWS.x), min(cell.y, VIEWS.y - 1.));
}

vec3 trunk_colour(vec3 bark, float sun) { return bark * (sky.ambient * .7 + luma(sky.ambient) * .4 + sky.light * .2 * sun); }

#ifdef STAGE_VERTEX
struct Billboard {
    Instance tree;
    vec3 middle;
    float radius;
    vec3 facing;
    vec3 right;
    vec3 up;
    float slenderness;  // Width over height.
    vec3 pick;          // Column and row, with fractions; layer.
};

Billboard billboard(int index) {
    Instance tree = fetch_instance(index);
    float range = length(tree.position.xz);
    if (far_forest) {
        // As the forest thins with distance, trees shrink away one by one and the rest grow to fill the gaps.
        tree.scale *= ramp(1., .9, range / tree.fade) * (1. + .8 * ramp(THINNING_FROM, THINNING_FROM * 5., range));
        tree.scale *= step(frame.near_reach - .05, range);
        tree.fade = 1.;
    }
    vec4 bounds = material(tree.model, BOUNDS_IMPOSTOR_LAYER);  // Centre's height, radius, widest reach from the axis.
    vec3 middle = tree.position + UP * bounds.x * tree.scale, facing = towards_viewer(middle), right = right_of(facing);
    float column = (atan(facing.x, facing.z + 1e-6) - tree.yaw) / TAU * VIEWS.x;
    float row = degrees(asin(clamp(facing.y, 0., 1.))) / IMPOSTOR_STEP;
    return Billboard(tree, middle, bounds.y * tree.scale, facing, right, cross(facing, right), bounds.z / bounds.y, vec3(column, row, bounds.w));
}

// Places this vertex's corner of a quad, cropped to the tree's width. Returns its place in the view's picture.
vec2 place_corner(Billboard board) {
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2. - 1.) * vec2(board.slenderness, 1);
    vec3 p = board.middle + (board.right * corner.x + board.up * corner.y) * board.radius;
    p.xz += WIND * (corner.y + 1.) * .09 * sin(frame.time * .9 + board.tree.yaw * 5.) * min(board.tree.scale, 1.);
    place(p);
    return corner * .5 + .5;
}

// The mip level for a picture that is `pixels` across.
float mip_level(float pixels) {
    return clamp(log2(float(textureSize(impostor_map, 0).x) / VIEWS.x / max(pixels, .01)), 0., float(textureQueryLevels(impostor_map) - 1));
}
#endif
