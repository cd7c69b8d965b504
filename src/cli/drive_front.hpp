#pragma once

#include "cli/drive_request.hpp"
#include "cli/front.hpp"
#include "cli/json_output.hpp"

namespace wildseed {
class HeadlessContext;
namespace front {
class MatchSnapshots;
}
}  // namespace wildseed

namespace wildseed::cli {

/// Works a match by `drive`'s requests. The program is blue.
class MatchDriver {
public:
    /// Both must outlive it.
    MatchDriver(front::Match& match, const GameOptions& options);
    MatchDriver(const MatchDriver&) = delete;
    MatchDriver& operator=(const MatchDriver&) = delete;
    ~MatchDriver();

    /// All that can refuse a request. With `has_context`, OpenGL is already current.
    [[nodiscard]] Result<> prepare(const DriveRequest& request, bool has_context = false);

    /// Holds `button`, or not, and lets go at the end.
    void run_ticks(const DriveRequest& request);

    /// After the match has been replaced by another.
    void restart();

    [[nodiscard]] Result<> shoot(const std::string& file);

    /// `winner`, `units` and the rest. `tick`, `position`, `health` and `hash` are left to the caller.
    [[nodiscard]] OrderedJson describe() const;

private:
    front::Match& match_;
    const GameOptions& options_;
    std::unique_ptr<HeadlessContext> context_;  ///< Declared first, as it must outlive the snapshots.
    std::unique_ptr<front::MatchSnapshots> snapshots_;
};

/// `drive --mode front`. After a win, `use` starts the rematch.
class FrontDriver {
public:
    FrontDriver(front::KeptMatch kept, const GameOptions& options)
        : kept_(std::move(kept)), driver_(kept_.match, options) {}

    [[nodiscard]] Result<OrderedJson> obey(const DriveRequest& request);
    [[nodiscard]] Result<> finish() { return kept_.save(); }

private:
    front::KeptMatch kept_;
    MatchDriver driver_;
};

/// The match that a player of the Wilds has taken command of. The Wilds are kept up to date with it.
class SortieDriver {
public:
    /// The Wilds must have a sortie, and outlive it.
    SortieDriver(Wilds& wilds, const GameOptions& options);

    /// `use` after a win, or `back` at any time.
    [[nodiscard]] bool is_ended_by(const DriveRequest& request) const;
    void end() { wilds_.leave_sortie(match_); }

    /// With `has_context`, OpenGL is already current.
    [[nodiscard]] Result<OrderedJson> obey(const DriveRequest& request, bool has_context,
                                           const std::function<Result<>()>& save);

private:
    Wilds& wilds_;
    front::Match match_;
    MatchDriver driver_;
};

}  // namespace wildseed::cli
