#include <sched.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "save/sample_world.hpp"
#include "save/state_rows.hpp"

namespace wildseed {
namespace {

using std::chrono::microseconds;

/// What a child has done, in memory that outlives it.
struct Progress {
    std::atomic<std::uint64_t> begun;
    std::atomic<std::uint64_t> confirmed;
    std::atomic<std::int64_t> save_microseconds;
};

/// The state of save number `serial`. They differ throughout, and in size.
WildsState numbered(WildsState state, std::uint64_t serial) {
    state.ticks = serial;
    state.pieces[4].contents[1] = {"stone", static_cast<int>(serial % 50) + 1};
    for (std::int64_t i = 0; std::cmp_less(i, serial * 37 % 300); ++i) {
        state.gone[{i, static_cast<std::int64_t>(serial)}] = {glm::dvec3(static_cast<double>(i)), 0.25F};
    }
    return state;
}

/// Runs `body` in a child, whose exit status is what that returns, or 1 if it throws or an expectation fails.
pid_t fork_to(const std::function<int()>& body) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        int status = 1;
        try {
            status = body();
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
        std::fflush(nullptr);
        _exit(testing::Test::HasFailure() ? 1 : status);
    }
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

Result<> save_by_worker(WorldFile& file, WildsState state) {
    file.save_soon(std::move(state));
    while (true) {
        if (auto outcome = file.take_outcome()) {
            return *outcome;
        }
        std::this_thread::sleep_for(microseconds(100));
    }
}

int save_until_killed(const std::string& path, const WildsState& base, Progress& progress) {
    const auto opened = must(open_world(path));
    for (std::uint64_t serial = opened.wilds.ticks() + 1; opened.notice.empty(); ++serial) {
        const WildsState state = numbered(base, serial);
        const auto start = std::chrono::steady_clock::now();
        progress.begun = serial;
        if (!(serial % 2 == 0 ? opened.file->save_now(state) : save_by_worker(*opened.file, state))) {
            break;
        }
        progress.confirmed = serial;
        progress.save_microseconds =
            std::chrono::duration_cast<microseconds>(std::chrono::steady_clock::now() - start).count();
    }
    return 1;
}

/// The number of the save that the bytes hold, all of it.
std::uint64_t serial_in(const std::string& bytes, const WildsState& base) {
    const WildsState state = must(save::read_state(must(save::unpack(bytes)).state));
    EXPECT_EQ(hash_of(state), hash_of(numbered(base, state.ticks)));
    return state.ticks;
}

WildsState create_numbered(const std::string& path) {
    const auto made = must(create_sparse_world(path));
    WildsState base = lived_in(made.wilds);
    for (const std::uint64_t serial : {1, 2}) {
        EXPECT_EQ(fault_of(made.file->save_now(numbered(base, serial))), "");
    }
    return base;
}

TEST(Durability, TwoHundredKillsDuringSavesLoseNothing) {
    const ScratchFolder folder;
    const std::string path = folder / "a.world";
    const WildsState base = create_numbered(path);
    void* shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    ASSERT_NE(shared, MAP_FAILED);
    Progress& progress = *new (shared) Progress{0, 2, 5000};
    Rng rng(Seed{200});
    int during_saves = 0;
    int drafts_left = 0;
    int ahead = 0;
    while (during_saves < 200) {
        progress.begun = 0;
        const pid_t child = fork_to([&] { return save_until_killed(path, base, progress); });
        ASSERT_GT(child, 0);
        while (progress.begun == 0) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << "It could not open the world.";
            std::this_thread::sleep_for(microseconds(200));
        }
        const int two_saves = 2 * static_cast<int>(std::min<std::int64_t>(progress.save_microseconds, 200'000));
        std::this_thread::sleep_for(microseconds(rng.below(two_saves + 1)));
        kill(child, SIGKILL);
        ASSERT_EQ(status_of(child), -SIGKILL);

        const std::uint64_t found = serial_in(folder.read("a.world"), base);
        ASSERT_GE(found, progress.confirmed);
        ASSERT_LE(found, progress.begun);
        ASSERT_LT(serial_in(folder.read("a.world.previous"), base), found);
        ASSERT_LE(folder.file_count(), 3);
        during_saves += progress.begun > progress.confirmed ? 1 : 0;
        drafts_left += folder.file_count() == 3 ? 1 : 0;
        ahead += found > progress.confirmed ? 1 : 0;
        progress.confirmed = found;
    }
    fmt::print("{} saves; {} kills left a draft, and {} a save not yet confirmed\n", progress.confirmed.load(),
               drafts_left, ahead);
    const auto opened = must(open_world(path));
    EXPECT_EQ(hash_of(opened.wilds.state()), hash_of(numbered(base, progress.confirmed)));
    EXPECT_EQ(fault_of(opened.file->save_now(base)), "");
    EXPECT_EQ(folder.file_count(), 2);
    munmap(shared, sizeof(Progress));
}

/// `squeeze` leaves room for only so many bytes; `relieve` undoes that.
void expect_no_loss_without_room(const ScratchFolder& folder, const std::function<void(std::size_t)>& squeeze,
                                 const std::function<void()>& relieve, const std::string& cause) {
    const WildsState base = create_numbered(folder / "a.world");
    const std::pair before{folder.read("a.world"), folder.read("a.world.previous")};
    const auto opened = must(open_world(folder / "a.world"));
    std::vector<std::string> faults;
    for (const std::size_t room : {std::size_t{0}, std::size_t{4096}, before.first.size() - 8192}) {
        squeeze(room);
        faults.push_back(fault_of(opened.file->save_now(numbered(base, 3))));
        faults.push_back(fault_of(save_by_worker(*opened.file, numbered(base, 3))));
        faults.push_back(fault_of(create_sparse_world(folder / "b.world").and_then([&](const auto& made) {
            return made.file->save_now(numbered(base, 3));
        })));
        relieve();
        std::filesystem::remove(folder / "b.world");
        std::filesystem::remove(folder / "b.world.previous");
        EXPECT_TRUE(std::pair(folder.read("a.world"), folder.read("a.world.previous")) == before);
        EXPECT_EQ(folder.file_count(), 2);
    }
    EXPECT_THAT(faults, testing::Each(testing::EndsWith(".world: cannot write: " + cause)));
    EXPECT_EQ(fault_of(opened.file->save_now(numbered(base, 4))), "");
    EXPECT_EQ(serial_in(folder.read("a.world"), base), 4U);
    EXPECT_EQ(serial_in(folder.read("a.world.previous"), base), 2U);
}

TEST(Durability, ALimitOnFileSizeFailsTheSaveAndLosesNothing) {
    const ScratchFolder folder;
    const auto limit_to = [](rlim_t bytes) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        limit.rlim_cur = std::min(bytes, limit.rlim_max);
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    EXPECT_EQ(status_of(fork_to([&] {
                  std::signal(SIGXFSZ, SIG_DFL);
                  expect_no_loss_without_room(folder, limit_to, [&] { limit_to(RLIM_INFINITY); }, "File too large");
                  return 0;
              })),
              0);
}

TEST(Durability, AFullDiskFailsTheSaveAndLosesNothing) {
    constexpr int kNotAllowed = 77;
    const ScratchFolder folder;
    const int status = status_of(fork_to([&] {
        // The mount is seen only by this child, and goes with it.
        if (unshare(CLONE_NEWNS) != 0 || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
            mount("tmpfs", (folder / "").c_str(), "tmpfs", 0, "size=2m") != 0) {
            return kNotAllowed;
        }
        const auto fill = [&](std::size_t room) {
            folder.write("ballast", std::string(std::filesystem::space(folder / "").available - room, 'x'));
        };
        expect_no_loss_without_room(
            folder, fill, [&] { std::filesystem::remove(folder / "ballast"); }, "No space left on device");
        return 0;
    }));
    if (status == kNotAllowed) {
        GTEST_SKIP() << "This user may not mount a small disk.";
    }
    EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace wildseed
