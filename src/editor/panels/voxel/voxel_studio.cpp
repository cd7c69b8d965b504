#include "editor/panels/voxel/voxel_studio.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "client/front/stand_in.hpp"
#include "editor/panels/voxel/panel_rows.hpp"
#include "editor/panels/voxel/sculpt_controls.hpp"
#include "editor/panels/voxel/shattering.hpp"
#include "editor/ui/gui.hpp"
#include "editor/views/inspector.hpp"
#include "editor/workshop.hpp"
#include "exports/voxel/voxel_files.hpp"
#include "gen/voxel/voxel_toys.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

enum class VoxelPage : std::uint8_t { sculpt, shatter, profile };

constexpr const char* kBombIcon = "\uf1e2";
constexpr float kSculptGrain = 0.025F;
constexpr double kBurstFrameSeconds = 1.0 / 60.0;
constexpr float kBurstMargin = 2.2F;

/// What a battle has, and so what a model can stand in for.
constexpr std::array kRoles{VoxelShape::soldier,      VoxelShape::tank,  VoxelShape::cannon, VoxelShape::plane,
                            VoxelShape::headquarters, VoxelShape::house, VoxelShape::church, VoxelShape::windmill,
                            VoxelShape::oak,          VoxelShape::sheep};

struct SculptedLook {
    std::vector<std::shared_ptr<const VoxelSkin>> skins;
    glm::vec3 shift;  ///< From model space to places.
    std::size_t voxels;
    glm::ivec3 size;
};

/// The selection has a skin of its own, washed with the accent colour.
SculptedLook look_of(VoxelModel model, std::span<const Voxel> selection) {
    SculptedLook look{{}, glm::fract(model.pivot), model.voxel_count(), model.size()};
    if (!selection.empty()) {
        VoxelModel chosen(model.size());
        chosen.pivot = model.pivot;
        chosen.palette = model.palette;
        for (VoxelType& type : chosen.palette) {
            type.colour.hex = (type.colour.hex >> 1U & 0x7f7f7fU) + 0x587f40U;
        }
        for (const Voxel& voxel : selection) {
            chosen.set(voxel.cell + origin_cell(model), voxel.type);
            model.set(voxel.cell + origin_cell(model), 0);
        }
        look.skins.push_back(VoxelSkin::of(chosen, kSculptGrain));
    }
    if (look.voxels > selection.size()) {
        look.skins.push_back(VoxelSkin::of(model, kSculptGrain));
    }
    return look;
}

std::string role_name(VoxelShape shape) {
    return ui::spoken(voxel_shape_names()[static_cast<std::size_t>(shape)]);
}

class VoxelStudio final : public Studio {
public:
    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kCube, "Sculpt"), ui::with_icon(kBombIcon, "Shatter"),
                ui::with_icon(ui::icon::kMixer, "Profile")};
    }

    void draw(int page, Document& document, Workshop& workshop) override {
        const bool sculpting = static_cast<VoxelPage>(page) == VoxelPage::sculpt;
        follow(document);
        view_.begin(sculpting);
        const ImRect area = view_.viewport().area();
        keep_framed(static_cast<VoxelPage>(page));
        if (sculpting) {
            hand_.work(sculptor_, view_);
            hand_over(document, workshop);
        }
        update_look(document, workshop);
        if (static_cast<VoxelPage>(page) == VoxelPage::shatter) {
            draw_shards(document, workshop);
        } else {
            burst_.reset();
            draw_model(workshop);
        }
        if (sculpting) {
            hand_.draw_overlays(sculptor_, view_);
            draw_tool_bar(sculptor_, area);
        }
        view_.draw_compass();
        draw_foot(area, sculpting, workshop);
    }

    void inspect(int page, Document& document, Workshop& workshop, Inspector& inspector) override {
        follow(document);
        if (static_cast<VoxelPage>(page) == VoxelPage::sculpt) {
            draw_sculpt_panel(sculptor_);
            hand_over(document, workshop);
        } else if (static_cast<VoxelPage>(page) == VoxelPage::shatter) {
            draw_shatter_panel(workshop);
        } else if (document.voxels() == nullptr) {
            inspector.edit(document, workshop);
        } else {
            ui::gap(6.0F);
            ui::wrapped_text(
                "These voxels were placed by hand, so no profile grows them. They are saved as a .vox file.");
        }
    }

    [[nodiscard]] bool shows_fields(int page, const Document& document) const override {
        return static_cast<VoxelPage>(page) == VoxelPage::profile && document.voxels() == nullptr;
    }

private:
    /// Unless the camera has been placed by hand, it steps back to hold pieces that are apart or flying.
    void keep_framed(VoxelPage page) {
        const float apart = burst_ ? kBurstMargin : 1.0F + spread_;
        const float margin = page == VoxelPage::shatter ? apart : 1.0F;
        const bool outgrown = std::exchange(margin_, margin) != margin && !view_.viewport().moved_by_hand;
        if (std::exchange(wants_framing_, false) || outgrown || typed_key('f')) {
            view_.frame(box_round(placed_voxels(*sculptor_.model())).value_or(PlaceBox{}), margin);
        }
    }

    void follow(const Document& document) {
        const auto& profile = document.profile().as<VoxelProfile>();
        if (document.voxels() == nullptr &&
            std::exchange(grown_from_, document.fingerprint()) != document.fingerprint()) {
            grown_ =
                std::make_shared<const VoxelModel>(stood_up(merge_parts(make_voxel_toy(profile, document.seed()))));
            wants_framing_ = wants_framing_ || !view_.viewport().moved_by_hand;
            role_ = std::ranges::count(kRoles, profile.shape) > 0 ? profile.shape : VoxelShape::house;
            side_ = static_cast<int>(profile.team);
        }
        sculptor_.follow(document.voxels() != nullptr ? document.voxels() : grown_);
    }

    void hand_over(Document& document, Workshop& workshop) {
        if (const Result<std::string> edit = sculptor_.take_edit(); !edit) {
            workshop.complain(edit.error());
        } else if (!edit->empty()) {
            document.sculpt(sculptor_.model(), *edit);
        }
    }

    void update_look(const Document& document, Workshop& workshop) {
        Hasher key;
        key.add(document.fingerprint());
        for (const Voxel& voxel : sculptor_.selection()) {
            key.add(voxel.cell);
        }
        const auto plan = [&] {
            return [model = sculptor_.model(), selection = sculptor_.selection()](const std::stop_token&) {
                return Result<SculptedLook>(look_of(*model, selection));
            };
        };
        changes_ += look_.update(workshop.workers, workshop.key(key.value()), plan) ? 1 : 0;
    }

    void draw_model(Workshop& workshop) {
        view_.draw(changes_, workshop, [&](VoxelScene& scene) {
            if (const std::shared_ptr<const SculptedLook>& look = look_.value()) {
                for (const std::shared_ptr<const VoxelSkin>& skin : look->skins) {
                    scene.movers.push_back({skin.get(), glm::translate(glm::mat4(1.0F), look->shift)});
                }
            }
        });
        paint_problem(view_.viewport().area(), look_.problem());
    }

    void draw_shards(const Document& document, Workshop& workshop) {
        const std::uint64_t key = Hasher{}.add(document.fingerprint()).add(pieces_).add(throws_).add(tinted_).value();
        const auto plan = [&] {
            return [model = sculptor_.model(), count = pieces_, seed = Seed{throws_}, tinted = tinted_](
                       const std::stop_token&) { return Result<Shards>(Shards::of(*model, count, seed, tinted)); };
        };
        if (shards_.update(workshop.workers, workshop.key(key), plan)) {
            ++changes_;
            burst_.reset();
        }
        if (burst_ && !burst_->at_rest()) {
            burst_->advance(ImGui::GetIO().DeltaTime);
            ui::Gui::request_frame(kBurstFrameSeconds);
        }
        const std::uint64_t content = Hasher{}.add(changes_).add(spread_).add(burst_ ? burst_->tick() : -1).value();
        view_.draw(content, workshop, [&](VoxelScene& scene) {
            if (burst_) {
                burst_->show(scene);
            } else if (shards_.value() != nullptr) {
                shards_.value()->show(spread_, scene);
            }
        });
        paint_problem(view_.viewport().area(), shards_.problem());
    }

    void draw_shatter_panel(Workshop& workshop) {
        const auto voxels = static_cast<double>(look_.value() != nullptr ? look_.value()->voxels : pieces_);
        rows::heading("Fracture");
        rows::number("Pieces", pieces_, {1.0, std::max(voxels, 2.0)}, std::sqrt(voxels),
                     "So many voxels are picked, and a piece grows from each");
        if (rows::number("Spread", spread_, {0.0, 2.0}, 1.0, "Holds the pieces apart")) {
            burst_.reset();
        }
        rows::caption("Tint each");
        ui::toggle("tinted", tinted_);
        ui::gap(6.0F);
        const std::shared_ptr<const Shards>& shards = shards_.value();
        if (ui::button(ui::with_icon(kBombIcon, "Blow it up"), ui::Look::primary,
                       "With the game's own debris  (Space)") ||
            typed_key(' ')) {
            if (shards != nullptr) {
                burst_.emplace(shards);
            }
        }
        ImGui::SameLine();
        if (ui::button("Mend", ui::Look::plain, {}, burst_.has_value())) {
            burst_.reset();
        }
        ImGui::SameLine();
        if (ui::button(ui::icon::kShuffle, ui::Look::plain, "Other cracks")) {
            ++throws_;
        }
        if (shards != nullptr && !shards->shards.empty()) {
            ui::gap(6.0F);
            ui::wrapped_text(fmt::format(
                "Pieces: {}. Voxels in each: {} to {}. A part that no seed reaches is a piece of its own.",
                ui::with_commas(shards->shards.size()), ui::with_commas(shards->shards.back().voxels.size()),
                ui::with_commas(shards->shards.front().voxels.size())));
            ui::gap(6.0F);
            offer_pieces(workshop);
        }
    }

    void offer_pieces(Workshop& workshop) const {
        if (ui::button("Export the pieces", ui::Look::plain,
                       "As a .glb, with a node for each that turns about its centre of mass")) {
            workshop.ask_for_export("-pieces.glb", [model = sculptor_.model(), count = pieces_,
                                                    seed = Seed{throws_}](const std::filesystem::path& file) {
                return shatter_vox(vox_scene_of(*model, file.stem().string()), count, seed, file);
            });
        }
    }

    void draw_battle_menu(Workshop& workshop) {
        ui::text("Stand in for", ui::kFaintInk, ui::Font::small);
        ImGui::SetNextItemWidth(px(200.0F));
        if (ui::begin_combo("##role", role_name(role_))) {
            for (const VoxelShape role : kRoles) {
                role_ = ui::row(role_name(role), {}, role == role_) ? role : role_;
            }
            ImGui::EndCombo();
        }
        if (belongs_to_team(role_)) {
            static const std::array<std::string, 3> kSides{"Blue", "Red", "Both"};
            ui::segments("side", side_, kSides);
        }
        if (ui::button(ui::with_icon(ui::icon::kPlay, "To battle"), ui::Look::primary,
                       "You are blue; buy a unit to see it. Esc offers the way back.")) {
            const auto team = side_ < 2 ? std::optional(static_cast<VoxelTeam>(side_)) : std::nullopt;
            workshop.play_battle({role_, team, *sculptor_.model()});
            ImGui::CloseCurrentPopup();
        }
    }

    void draw_foot(const ImRect& area, bool sculpting, Workshop& workshop) {
        const std::size_t voxels = look_.value() != nullptr ? look_.value()->voxels : 0;
        if (voxels > 0) {
            const glm::ivec3 size = look_.value()->size;
            ui::paint_badge(area, {1.0F, 1.0F},
                            fmt::format("{} voxels  ·  {} × {} × {}", ui::with_commas(voxels), size.x, size.y, size.z));
        }
        const ui::FloatingBar bar("foot", area, {0.42F, 1.0F});
        wants_framing_ = ui::button(ui::icon::kFrame, ui::Look::quiet,
                                    sculpting ? "Frame it (F). Right-drag or Alt+drag to orbit, middle-drag or "
                                                "Shift+right-drag to pan, scroll to zoom."
                                              : "Frame it (F). Drag to orbit, right-drag to pan, scroll to zoom.");
        ImGui::SameLine();
        if (ui::button(ui::with_icon(ui::icon::kPlay, "Use in battle"), ui::Look::plain, {}, voxels > 0)) {
            ImGui::OpenPopup("battle");
        }
        ImGui::SetNextWindowPos(ui::last_item().Min - px(0.0F, 10.0F), ImGuiCond_Always, {0.0F, 1.0F});
        if (ImGui::BeginPopup("battle")) {
            draw_battle_menu(workshop);
            ImGui::EndPopup();
        }
    }

    VoxelView view_;
    Sculptor sculptor_;
    SculptHand hand_;
    std::shared_ptr<const VoxelModel> grown_;
    std::optional<std::uint64_t> grown_from_;
    Preview<SculptedLook> look_;
    std::uint64_t changes_ = 0;
    bool wants_framing_ = true;
    float margin_ = 1.0F;

    Preview<Shards> shards_;
    std::optional<ShardBurst> burst_;
    int pieces_ = 24;
    float spread_ = 0.3F;
    bool tinted_ = false;
    std::uint64_t throws_ = 1;

    VoxelShape role_ = VoxelShape::tank;
    int side_ = 0;  ///< A team, or 2 for both.
};

}  // namespace

std::unique_ptr<Studio> make_voxel_studio() {
    return std::make_unique<VoxelStudio>();
}

}  // namespace wildseed::editor
