#include "editor/panels/flora/flora_studio.hpp"

#include "editor/panels/flora/leaf_field.hpp"
#include "editor/ui/texture.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/model_view.hpp"
#include "editor/views/splitter.hpp"
#include "editor/workshop.hpp"
#include "gen/flora/flora.hpp"

namespace wildseed::editor {
namespace {

using ui::px;

constexpr float kTreePitch = -6.0F;
constexpr float kRockPitch = -18.0F;
constexpr int kLeafPage = 1;

/// The card's leaves in the plant's own colours.
Image coloured_card(const Model& model) {
    Image picture = Image::blank(model.card.width, model.card.height, 4);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const std::uint8_t* texel = model.card.at(x, picture.height - 1 - y);
            const float tone = static_cast<float>(texel[0]) / std::max(static_cast<float>(texel[1]), 1.0F);
            const glm::vec3 colour = glm::mix(model.material.leaf[0].encoded(), model.material.leaf[2].encoded(), tone);
            std::ranges::copy(std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), texel[1]},
                              picture.at(x, y));
        }
    }
    return picture;
}

class FloraStudio : public Studio {
public:
    explicit FloraStudio(float pitch) : view_({.pitch = pitch}) {}

    [[nodiscard]] std::vector<std::string> pages() const override { return {ui::with_icon(ui::icon::kCube, "Model")}; }

    void draw(int /*page*/, Document& document, Workshop& workshop) override {
        model_.update(workshop.workers, workshop.key(document.fingerprint()), [&] {
            return [profile = document.profile(), seed = document.seed(),
                    size = workshop.impostor_size()](const std::stop_token&) -> Result<Model> {
                return grow_model(flora_of(profile).value_or(FloraProfile{}), seed, size);
            };
        });
        view_.draw(model_, workshop);
    }

protected:
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_.value(); }

private:
    Preview<Model> model_;
    ModelView view_;
};

class TreeStudio final : public FloraStudio {
public:
    TreeStudio() : FloraStudio(kTreePitch) {}

    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kCube, "Model"), ui::with_icon(ui::icon::kLeaf, "Leaf")};
    }

    void draw(int page, Document& document, Workshop& workshop) override {
        const auto draw_model = [&] { FloraStudio::draw(page, document, workshop); };
        if (page != kLeafPage) {
            draw_model();
            return;
        }
        draw_split(true, leaf_share_, [&] { draw_leaf(document, workshop); }, draw_model);
    }

    void inspect(int page, Document& document, Workshop& workshop, Inspector& inspector) override {
        const TreeProfile tree = document.profile().as<TreeProfile>();
        const bool leaf_only = page == kLeafPage && !inspector.searching();
        InspectorHooks hooks;
        hooks.hides = [&](const Field& field) {
            const bool of_the_tree = field.key == "trunk" || field.key == "branches" || field.key == "outline" ||
                                     (field.is_leaf() && document.fields().find(field.key) != nullptr);
            const bool idle = field.key == "fronds" && tree.foliage.style != FoliageProfile::Style::fronds;
            return (leaf_only && of_the_tree) || (idle && !inspector.searching());
        };
        hooks.points = [&](Field& field) -> std::optional<bool> {
            if (field.key != "outline") {
                return std::nullopt;
            }
            return leaf_field(field, tree, {ImGui::GetContentRegionAvail().x, px(190.0F)});
        };
        inspector.edit(document, workshop, hooks);
    }

private:
    void draw_leaf(Document& document, Workshop& workshop) {
        const ImRect area = ui::remaining_area();
        const float card_side = std::min(px(220.0F), area.GetHeight() / 4.0F);
        Field fields = document.fields();
        if (leaf_field(*fields.find("leaves.outline"), document.profile().as<TreeProfile>(),
                       area.GetSize() - ImVec2(0.0F, card_side + px(50.0F)))) {
            workshop.edit(document, fields, "Outline");
        }
        ui::paint_badge(area, {0.0F, 0.0F}, "Drag a handle. Double-click adds, right-click removes.", ui::kSoftInk);

        if (std::exchange(carded_, model()) != carded_) {
            card_ = carded_->card.pixels.empty() ? ui::Texture() : ui::Texture(coloured_card(*carded_));
        }
        const ImVec2 corner = ImFloor({area.GetCenter().x - card_side / 2.0F, area.Max.y - card_side - px(40.0F)});
        if (card_) {
            ImGui::GetWindowDrawList()->AddImage(card_.id(), corner, corner + ImVec2(card_side, card_side));
        }
        ui::paint_text(
            {{area.Min.x, area.Max.y - px(40.0F)}, area.Max},
            card_ ? "A card of these leaves; the crown is made of cards" : "This plant has no cards of leaves",
            ui::kFaintInk, {0.5F, 0.4F}, ui::Font::small);
    }

    float leaf_share_ = 0.45F;
    std::shared_ptr<const Model> carded_;
    ui::Texture card_;
};

}  // namespace

Result<Likeness> flora_likeness(const AnyProfile& profile, Seed seed, int /*side*/, const std::stop_token& /*stop*/) {
    return grow_model(flora_of(profile).value_or(FloraProfile{}), seed, 0);
}

std::unique_ptr<Studio> make_tree_studio() {
    return std::make_unique<TreeStudio>();
}

std::unique_ptr<Studio> make_rock_studio() {
    return std::make_unique<FloraStudio>(kRockPitch);
}

}  // namespace wildseed::editor
