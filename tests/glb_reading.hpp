#pragma once

#include <gtest/gtest.h>
#include <tiny_gltf.h>

#include <cstring>
#include <span>

namespace wildseed {

inline tinygltf::Model read_glb(std::span<const std::byte> glb) {
    tinygltf::Model gltf;
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromMemory(&gltf, &error, &warning,
                                                          reinterpret_cast<const unsigned char*>(glb.data()),
                                                          static_cast<unsigned>(glb.size())));
    EXPECT_EQ(error + warning, "");
    return gltf;
}

template <class T>
std::vector<T> read_accessor(const tinygltf::Model& gltf, int index) {
    const tinygltf::Accessor& accessor = gltf.accessors.at(index);
    const tinygltf::BufferView& view = gltf.bufferViews.at(accessor.bufferView);
    std::vector<T> values(view.byteLength / sizeof(T));
    EXPECT_EQ(values.size(), accessor.count);
    std::memcpy(values.data(), &gltf.buffers.at(0).data.at(view.byteOffset), values.size() * sizeof(T));
    return values;
}

}  // namespace wildseed
