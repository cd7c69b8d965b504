#include "save/world_file.hpp"

#include "save/faults.hpp"
#include "save/held_file.hpp"
#include "save/saved_game.hpp"

namespace wildseed {
namespace {

/// Puts the previous copy in the place of a damaged file, and says so in `notice`.
Result<save::Game> recover(save::HeldFile& file, const Error& damage, std::shared_ptr<const Rules> rules,
                           std::string& notice) {
    const std::filesystem::path previous = save::previous_of(file.path());
    if (!save::is_damage(damage) || !save::is_taken(previous)) {
        return tl::unexpected(damage);
    }
    auto game = save::peek_at(previous).and_then(
        [&](std::string bytes) { return save::load_game(std::move(bytes), std::move(rules)); });
    if (!game) {
        return fail(damage.code, "{}; its previous copy cannot be used either", damage.message);
    }
    const auto aside = file.keep_as_damaged();
    if (const Result<> restored = aside ? file.replace(game->bytes) : fail(aside); !restored) {
        return fail(ErrorCode::io, "{}; its previous copy is sound, but was not put back: {}", damage.message,
                    restored.error().message);
    }
    const DayClock& clock = game->wilds.clock();
    notice =
        save::one_line(fmt::format("The save was damaged, so this is its previous copy, from day {} at {}. "
                                   "The damaged file is kept as {}",
                                   clock.day(), clock.text(), aside->filename().string()));
    return game;
}

Result<> check_unused(const std::filesystem::path& path) {
    if (save::is_taken(path)) {
        return fail(ErrorCode::io, "already exists");
    }
    return path.has_filename() ? Result<>{} : fail(ErrorCode::bad_value, "expected the name of a file");
}

Result<> make_room_for(const std::filesystem::path& path) {
    std::error_code error;
    if (path.has_parent_path()) {
        std::filesystem::create_directories(path.parent_path(), error);
    }
    if (error) {
        return fail(ErrorCode::io, "cannot make its folder: {}", error.message());
    }
    // What remains of an earlier world of this name must neither be lost nor ever stand in for this one.
    return save::is_taken(save::previous_of(path)) ? save::move_to_deleted(path, save::Remains::only_previous)
                                                   : Result<>{};
}

}  // namespace

class WorldFile::Store {
public:
    Store(save::HeldFile file, save::Packer packer, std::string bytes)
        : file_(std::move(file)), packer_(std::move(packer)), last_sound_(std::move(bytes)) {}

    Result<> write(const WildsState& state) {
        auto bytes = packer_(state);
        if (!bytes) {
            return fail(bytes);
        }
        return file_.replace(*bytes).map([&] {
            keep_previous();
            last_sound_ = std::move(*bytes);
        });
    }

    /// From memory, so that damage to the file never spreads to it. If it fails an older copy stays, and the save
    /// itself is no less safe.
    void keep_previous() const { std::ignore = file_.replace_previous(last_sound_); }

private:
    save::HeldFile file_;
    save::Packer packer_;
    std::string last_sound_;
};

Result<WorldFile::Opened> WorldFile::open(const std::filesystem::path& path, std::shared_ptr<const Rules> rules) {
    auto file = save::HeldFile::hold(path);
    if (!file) {
        return save::naming(path, file.error());
    }
    std::string notice;
    auto first = file->read().and_then([&](std::string bytes) { return save::load_game(std::move(bytes), rules); });
    auto game = first ? std::move(first) : recover(*file, first.error(), std::move(rules), notice);
    if (!game) {
        return save::naming(path, game.error());
    }
    WorldCard card = game->packer.meta.card;
    auto store = std::make_unique<Store>(std::move(*file), std::move(game->packer), std::move(game->bytes));
    return Opened{std::unique_ptr<WorldFile>(new WorldFile(path, std::move(store))), std::move(card),
                  std::move(game->wilds), std::move(notice)};
}

Result<WorldFile::Opened> WorldFile::create(const std::filesystem::path& path, const WorldCard& card,
                                            std::shared_ptr<const Rules> rules, const WildsStart& start) {
    auto game = check_unused(path).and_then([&] { return save::start_game(card, std::move(rules), start); });
    if (!game) {
        return save::naming(path, game.error());
    }
    auto file = make_room_for(path).and_then([&] { return save::HeldFile::create(path, game->bytes); });
    if (!file) {
        return save::naming(path, file.error());
    }
    auto store = std::make_unique<Store>(std::move(*file), std::move(game->packer), std::move(game->bytes));
    store->keep_previous();
    return Opened{std::unique_ptr<WorldFile>(new WorldFile(path, std::move(store))), card, std::move(game->wilds)};
}

WorldFile::WorldFile(std::filesystem::path path, std::unique_ptr<Store> store)
    : path_(std::move(path)), store_(std::move(store)), worker_([this] { work(); }) {}

WorldFile::~WorldFile() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    worker_.join();
}

void WorldFile::save_soon(WildsState state) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(state);
    }
    changed_.notify_all();
}

Result<> WorldFile::save_now(const WildsState& state) {
    std::unique_lock lock(mutex_);
    waiting_.reset();
    changed_.wait(lock, [this] { return !writing_; });
    return write(state);
}

std::optional<Result<>> WorldFile::take_outcome() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcome_, std::nullopt);
}

void WorldFile::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return waiting_ || closing_; });
        std::optional<WildsState> state = std::exchange(waiting_, std::nullopt);
        if (!state) {
            return;
        }
        writing_ = true;
        lock.unlock();
        Result<> outcome = write(*state);
        state.reset();  // Freeing a large state takes long enough to matter to whoever wants the lock.
        lock.lock();
        writing_ = false;
        outcome_ = std::move(outcome);
        changed_.notify_all();
    }
}

Result<> WorldFile::write(const WildsState& state) {
    const Result<> written = store_->write(state);
    return written ? written : save::naming(path_, written.error());
}

}  // namespace wildseed
