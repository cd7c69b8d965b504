#include <gtest/gtest.h>

#include "client/play/tick_pacer.hpp"
#include "platform/graphics_device.hpp"

namespace wildseed {
namespace {

TEST(TickPacer, KeepsRealTimeAtAnyPlayableFrameRate) {
    for (const int rate : {5, 8, 60, 144}) {
        TickPacer pacer;
        int ticks = 0;
        for (int frame = 0; frame < rate * 10; ++frame) {
            ticks += pacer.advance(1.0 / rate);
            ASSERT_LT(pacer.blend(), 1.0);
        }
        EXPECT_NEAR(ticks + pacer.blend(), 600.0, 1e-6) << rate;
    }
}

TEST(TickPacer, DropsALongStall) {
    TickPacer pacer;
    EXPECT_EQ(pacer.advance(3600.0), TickPacer::kMostTicksPerFrame);
    EXPECT_EQ(pacer.advance(0.0), 0);
}

TEST(GraphicsDevice, IsClassedByItsName) {
    EXPECT_EQ(classify_device("llvmpipe (LLVM 15.0.6, 256 bits)"), DeviceClass::software);
    EXPECT_EQ(classify_device("Mesa Intel(R) Xe Graphics (TGL GT2)"), DeviceClass::integrated);
    EXPECT_EQ(classify_device("AMD Radeon Graphics (renoir, LLVM 15.0.6, DRM 3.49)"), DeviceClass::integrated);
    EXPECT_EQ(classify_device("AMD Radeon RX 6700 XT (navi22, LLVM 15.0.6, DRM 3.49)"), DeviceClass::discrete);
    EXPECT_EQ(classify_device("NVIDIA GeForce RTX 3060/PCIe/SSE2"), DeviceClass::discrete);
    EXPECT_EQ(classify_device("something new"), DeviceClass::integrated);
}

}  // namespace
}  // namespace wildseed
