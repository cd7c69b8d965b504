#pragma once

#include <gtest/gtest.h>

#include <filesystem>

namespace wildseed {

/// Other people's models are kept beside the checkout, in ../shared/data. Empty if they are absent.
inline std::filesystem::path public_data() {
    std::error_code ignored;
    for (auto folder = std::filesystem::read_symlink("/proc/self/exe", ignored); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (auto data = folder.parent_path() / "shared/data"; exists(data / "expected.json", ignored)) {
            return data;
        }
    }
    return {};
}

}  // namespace wildseed

#define SKIP_WITHOUT_PUBLIC_DATA()                  \
    if (::wildseed::public_data().empty()) {        \
        GTEST_SKIP() << "../shared/data is absent"; \
    }
