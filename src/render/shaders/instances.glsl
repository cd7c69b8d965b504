// An instance of a model, and the model's material.
#include "common.glsl"

// Mirrors InstanceRecord in instance_record.hpp.
struct Instance {
    vec3 position;
    float scale;
    float yaw;
    int model;
    float tone;
    float fade;
};

Instance decode_instance(vec4 place, vec4 look) {
    vec2 ground = unanchored(place.xz);
    return Instance(vec3(ground.x, place.y, ground.y), place.w, look.x, int(look.y), look.z, look.w);
}

Instance fetch_instance(int index) {
    return decode_instance(uintBitsToFloat(texelFetch(records, index * 2)), uintBitsToFloat(texelFetch(records, index * 2 + 1)));
}

// The columns of the material map; see model_store.cpp.
const int LEAF_DARK_PETAL = 0, LEAF_MID_MOSS = 1, LEAF_LIGHT_BANDS = 2, BARK_CARD_LAYER = 3;
const int STONE_COOL = 4, STONE_WARM = 5, GLOW = 6, BOUNDS_IMPOSTOR_LAYER = 7;

vec4 material(int model, int column) { return texelFetch(material_map, ivec2(column, model), 0); }
