#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "game/wilds/wilds.hpp"
#include "save/world_card.hpp"

namespace wildseed {

/// A saved world, held against other games for as long as this lives. Its calls are for one thread.
class WorldFile {
public:
    struct Opened {
        std::unique_ptr<WorldFile> file;
        WorldCard card;
        Wilds wilds;
        std::string notice;  ///< For the player, if the previous copy was used; else empty.
    };

    /// Changes nothing on the disk, unless the previous copy has to take a damaged file's place.
    [[nodiscard]] static Result<Opened> open(const std::filesystem::path& path, std::shared_ptr<const Rules> rules);

    /// Grows the usual world of the card's seed, copies its profiles, starts a game and stores it, making the folder if
    /// need be. The file appears whole or not at all, and never replaces one.
    [[nodiscard]] static Result<Opened> create(const std::filesystem::path& path, const WorldCard& card,
                                               std::shared_ptr<const Rules> rules, const WildsStart& start);

    WorldFile(const WorldFile&) = delete;
    WorldFile& operator=(const WorldFile&) = delete;

    /// First finishes any save that is under way or waiting.
    ~WorldFile();

    /// Returns at once; a worker encodes and writes. A newer state replaces one that is still waiting.
    void save_soon(WildsState state);

    /// Returns once it is safely on the disk. It too replaces a state that is waiting.
    [[nodiscard]] Result<> save_now(const WildsState& state);

    /// Of the last `save_soon` that finished, once.
    [[nodiscard]] std::optional<Result<>> take_outcome();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    class Store;

    WorldFile(std::filesystem::path path, std::unique_ptr<Store> store);

    void work();
    [[nodiscard]] Result<> write(const WildsState& state);

    std::filesystem::path path_;
    std::unique_ptr<Store> store_;  ///< The worker's while it is `writing_`.

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<WildsState> waiting_;
    std::optional<Result<>> outcome_;
    bool writing_ = false;
    bool closing_ = false;
    std::thread worker_;
};

}  // namespace wildseed
