#pragma once

#include "client/avatar/avatar.hpp"
#include "client/stage/theatre.hpp"
#include "client/story/dialogue_box.hpp"
#include "client/story/log_page.hpp"
#include "client/story/talk_camera.hpp"
#include "client/story/trade_page.hpp"

namespace wildseed {

/// Plays a conversation: its box, its camera and its people. It shows the trader's page and the credits too.
class StoryStage {
public:
    struct Company {
        const Realm& realm;
        Avatar& avatar;
        Theatre& theatre;
        Soundscape* sound = nullptr;
    };

    /// Each frame, on the avatar's view, before the theatre adds to it.
    void direct(Moment& moment, const Company& company, const hud::Canvas& canvas, Preferences::Pace pace,
                float seconds);

    /// Has the next `direct` finish the page and the camera's move, as for a picture.
    void hurry() { hurried_ = true; }

    /// While the game `stands_still`.
    void draw(hud::Ui& ui, const hud::GameSight& sight, const std::function<bool(const Order&)>& obey);

    /// Whether the camera has left the player's hands behind.
    [[nodiscard]] bool has_camera() const { return camera_.is_directing(); }

    /// Whether Escape closes something here, rather than pausing the game.
    [[nodiscard]] bool takes_escape(const StoryState& story) const {
        return log_ || (!story.conversation && (story.credits || !story.trader.empty()));
    }

    /// Points from the foot of the screen that messages must keep clear of.
    [[nodiscard]] float height() const { return box_ && !log_ ? box_->height() : 0.0F; }

private:
    void frame(const Company& company, const Conversation& conversation);
    void converse(hud::Ui& ui, const hud::GameSight& sight, const std::function<bool(const Order&)>& obey);

    std::optional<hud::DialogueBox> box_;
    std::optional<hud::LogPage> log_;
    hud::TradePage trade_;
    TalkCamera camera_;
    std::string framed_;  ///< The id of whoever the shot is of; empty for a sight.
    glm::dvec3 framed_at_{0.0};
    float trading_for_ = 0.0F;
    float credits_for_ = 0.0F;
    float lit_ = 0.0F;
    bool hurried_ = false;
};

}  // namespace wildseed
