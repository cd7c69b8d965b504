#include <gmock/gmock.h>
#include <stb_image.h>
#include <tinyexr.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "exports/export.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

constexpr int kSide = 33;
constexpr std::size_t kCount = std::size_t{kSide} * kSide;

class Heightmap : public testing::Test {
protected:
    /// A tile with a lake, a forest and a peak.
    [[nodiscard]] Result<ExportReport> make(std::string_view name, double x = -2000.0, ExportExtent extent = {}) const {
        extent.samples = kSide;
        extent.at = {x, -3000.0};
        extent.size = 4000.0;
        return export_files({.kind = "terrain", .extent = extent, .out = folder / name});
    }

    template <class T>
    [[nodiscard]] std::vector<T> raw(std::string_view name) const {
        const std::string bytes = folder.read(name);
        std::vector<T> values(bytes.size() / sizeof(T));
        std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }

    /// An 8-bit picture's values come times 257.
    [[nodiscard]] std::vector<std::uint16_t> png(std::string_view name) const {
        int width = 0;
        int height = 0;
        stbi_us* pixels = stbi_load_16((folder / name).c_str(), &width, &height, nullptr, 1);
        std::vector<std::uint16_t> values(pixels, pixels + static_cast<std::ptrdiff_t>(width) * height);
        stbi_image_free(pixels);
        return values;
    }

    ScratchFolder folder;
};

TEST_F(Heightmap, EveryFormatHoldsTheSameHeights) {
    for (const char* name : {"a.r32", "a.r16", "a.png", "a.exr"}) {
        ASSERT_TRUE(make(name)) << name;
    }
    const auto metres = raw<float>("a.r32");
    const auto steps = raw<std::uint16_t>("a.r16");
    ASSERT_EQ(metres.size(), kCount);
    EXPECT_EQ(png("a.png"), steps);

    const auto sidecar = nlohmann::json::parse(folder.read("a.r16.json"));
    const double low = sidecar.at("min_height");
    const double step = (sidecar.at("max_height").get<double>() - low) / 65535.0;
    EXPECT_EQ(sidecar.at("size"), 4000.0);
    EXPECT_EQ(sidecar.at("samples"), kSide);
    EXPECT_EQ(sidecar.at("highest"), std::ranges::max(metres));

    float* rgba = nullptr;
    glm::ivec2 size{0};
    ASSERT_EQ(LoadEXR(&rgba, &size.x, &size.y, (folder / "a.exr").c_str(), nullptr), TINYEXR_SUCCESS);
    const std::vector<float> real(rgba, rgba + static_cast<std::ptrdiff_t>(size.x) * size.y * 4);
    std::free(rgba);
    for (std::size_t i = 0; i < kCount; ++i) {
        EXPECT_NEAR(low + steps.at(i) * step, metres[i], step * 0.501);
        EXPECT_EQ(real.at(i * 4), metres[i]);
    }
}

TEST_F(Heightmap, MasksAddUpToWhiteAndFollowTheLand) {
    ASSERT_TRUE(make("a.r32"));
    const auto metres = raw<float>("a.r32");
    const auto masks = nlohmann::json::parse(folder.read("a.r32.json")).at("masks");
    std::vector<int> totals(kCount);
    for (const std::string name : masks) {
        const auto mask = png(name);
        EXPECT_GT(std::ranges::max(mask), name == "a.path.png" ? -1 : 30'000) << name;
        std::ranges::transform(totals, mask, totals.begin(), std::plus{});
    }
    EXPECT_THAT(totals, testing::Each(65535));
    const auto summit = std::ranges::max_element(metres) - metres.begin();
    EXPECT_EQ(png("a.snow.png").at(summit) + png("a.rock.png").at(summit), 65535);
}

TEST_F(Heightmap, QuantisedTilesAndTheirMasksMeetExactly) {
    ASSERT_TRUE(make("west.png"));
    ASSERT_TRUE(make("east.png", 2000.0));
    for (const std::string ending : {".png", ".grass.png", ".forest.png", ".rock.png"}) {
        const auto west = png("west" + ending);
        const auto east = png("east" + ending);
        for (std::size_t row = 0; row < kCount; row += kSide) {
            EXPECT_EQ(west.at(row + kSide - 1), east.at(row)) << ending;
        }
    }
}

TEST_F(Heightmap, ARangeThatWouldClipIsRefused) {
    EXPECT_THAT(make("a.r16", -2000.0, {.range = ValueRange{0.0, 10.0}}).error().message,
                testing::HasSubstr("--range"));
    EXPECT_EQ(folder.file_count(), 0);
}

TEST_F(Heightmap, NothingAppearsIfOneOfItsFilesCannotBeWritten) {
    std::filesystem::create_directory(folder / "a.snow.png");
    EXPECT_THAT(make("a.r32").error().message, testing::HasSubstr("a.snow.png"));
    EXPECT_EQ(folder.file_count(), 1);
}

TEST(ExportProgress, RisesToOneAndCanCancel) {
    const ScratchFolder folder;
    const ExportRequest request{.kind = "noise", .count = 50, .extent = {.samples = 8}, .out = folder / "{}.png"};
    const auto stopped = export_files(request, [](double done) { return done < 0.2; }).value();
    EXPECT_TRUE(stopped.cancelled);
    EXPECT_LT(stopped.files.size(), 50U);
    EXPECT_EQ(folder.file_count(), std::ssize(stopped.files));

    std::vector<double> heard;
    const auto listen = [&](double done) {
        heard.push_back(done);
        return true;
    };
    EXPECT_EQ(export_files(request, listen).value().files.size(), 50U);
    EXPECT_TRUE(std::ranges::is_sorted(heard));
    EXPECT_NEAR(heard.back(), 1.0, 1e-9);
}

}  // namespace
}  // namespace wildseed
