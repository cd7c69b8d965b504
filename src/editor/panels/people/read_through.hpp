#pragma once

#include <memory>
#include <string>

namespace wildseed {
struct Puppet;
}

namespace wildseed::editor {

class Workshop;

/// A person performs the workshop's script, with the game's own box. It follows the script's files.
class ReadThrough {
public:
    ReadThrough();
    ReadThrough(const ReadThrough&) = delete;
    ReadThrough& operator=(const ReadThrough&) = delete;
    ~ReadThrough();

    /// Of its page.
    static std::string caption();

    // Each fills the current window.
    void draw(const std::shared_ptr<const Puppet>& puppet, Workshop& workshop);
    void draw_controls(Workshop& workshop);

private:
    class Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace wildseed::editor
