#include "editor/panels/people/character_studio.hpp"

#include "client/figure_sheet.hpp"
#include "editor/panels/people/read_through.hpp"
#include "editor/panels/people/rehearsal.hpp"
#include "editor/ui/gui.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/views/inspector.hpp"
#include "editor/views/viewport.hpp"
#include "editor/workshop.hpp"
#include "exports/people.hpp"
#include "gen/character/casting.hpp"
#include "gen/character/makeover.hpp"

namespace wildseed::editor {
namespace {

enum class Page : std::uint8_t { person, mixer, race, talk };

constexpr int kInLineUp = 6;
constexpr float kLineUpSpacing = 0.72F;
constexpr float kLongestFrame = 0.1F;

using Puppets = std::vector<std::shared_ptr<const Puppet>>;

class CharacterStudio final : public Studio {
public:
    CharacterStudio() {
        viewport_.camera = {.pitch = -4.0F, .field_of_view = Framing::kLens, .furthest = 60.0F};
        viewport_.impostors = false;
        viewport_.rough_pixels *= 4;  // There is no land to draw.
    }

    [[nodiscard]] std::vector<std::string> pages() const override {
        return {ui::with_icon(ui::icon::kPerson, "Person"), ui::with_icon(ui::icon::kMixer, "Mixer"),
                ui::with_icon(ui::icon::kPeople, "Race"), ReadThrough::caption()};
    }

    void draw(int page_number, Document& document, Workshop& workshop) override {
        const auto page = static_cast<Page>(page_number);
        const bool turned_page = std::exchange(page_, page) != page;
        generate(document, workshop);
        if (page == Page::talk && people_.value() != nullptr) {
            read_through_.draw(people_.value()->front(), workshop);
            return;
        }
        viewport_.begin();
        if (people_.value() == nullptr) {
            viewport_.end(workshop, people_.problem());
            return;
        }
        // Without a GPU a moving picture is a rough one, so only the mixer moves.
        if (page == Page::mixer || (page == Page::person && !workshop.software)) {
            rehearsal_.advance(std::min(ImGui::GetIO().DeltaTime, kLongestFrame), viewport_.camera.camera().position);
            if (rehearsal_.playing) {
                ui::Gui::request_frame();
            }
        }
        if (turned_page || (!viewport_.moved_by_hand && !ImGui::IsAnyMouseDown() && std::exchange(unframed_, false))) {
            frame();
        }
        const Result<Stage*> stage = workshop.stage(nullptr);
        if (stage) {
            if (const auto size = viewport_.due(combine_hashes(rehearsal_.moment(), page_number), workshop)) {
                (*stage)->draw({.camera = viewport_.camera.camera(),
                                .hour = workshop.hour,
                                .wireframe = workshop.wireframe,
                                .actors = actors()},
                               *size);
            }
            viewport_.show((*stage)->picture_texture());
        }
        draw_overlays(workshop);
        if (viewport_.end(workshop, stage ? people_.problem() : stage.error().message)) {
            frame();
        }
    }

    void inspect(int page, Document& document, Workshop& workshop, Inspector& inspector) override {
        if (static_cast<Page>(page) == Page::mixer) {
            rehearsal_.draw_controls();
        } else if (static_cast<Page>(page) == Page::talk) {
            read_through_.draw_controls(workshop);
        } else if (static_cast<Page>(page) == Page::race) {
            ui::wrapped_text("Whatever says any, is black or has variety is left to the seed.", ui::kFaintInk,
                             ui::Font::small);
            inspector.edit(document, workshop);
        } else {
            inspect_person(document, workshop, inspector);
        }
    }

    [[nodiscard]] bool shows_fields(int page, const Document& /*document*/) const override {
        return static_cast<Page>(page) != Page::talk;
    }

private:
    void generate(const Document& document, Workshop& workshop) {
        const int count = page_ == Page::race ? kInLineUp : 1;
        const bool fresh = people_.update(workshop.workers, workshop.key(document.fingerprint() + count), [&] {
            return [profile = document.profile().as<CharacterProfile>(), origin = document.source(),
                    seed = document.seed(), count](const std::stop_token&) {
                return gather_troupe(profile, origin).map([&](const Troupe& troupe) {
                    Puppets puppets(count);
                    for (std::size_t i = 0; i < puppets.size(); ++i) {
                        puppets[i] =
                            std::make_shared<Puppet>(std::make_shared<Figure>(troupe.person({seed.value + i}).figure));
                    }
                    return puppets;
                });
            };
        });
        if (fresh) {
            rehearsal_.cast(people_.value()->front());
            line_up_.clear();
            for (const auto& puppet : *people_.value()) {
                line_up_.push_back(standing_actor(puppet->figure));
                line_up_.back().position.x =
                    kLineUpSpacing * (static_cast<float>(line_up_.size()) - (kInLineUp + 1) / 2.0F);
            }
            unframed_ = unframed_ || close_up_ != 0;
        }
    }

    [[nodiscard]] std::vector<Actor> actors() const {
        std::vector<Actor> shown = page_ == Page::race ? line_up_ : std::vector{rehearsal_.actor()};
        for (Actor& actor : shown) {
            actor.level = viewport_.level;
        }
        return shown;
    }

    void frame() {
        const Actor actor = rehearsal_.actor();
        Framing framing{{0.0F, 0.9F, 0.0F}, {page_ == Page::race ? kLineUpSpacing * (kInLineUp + 0.6F) : 1.5F, 2.45F}};
        if (close_up_ != 0 && page_ != Page::race) {
            framing = Framing::of_face(*actor.figure, actor.pose);
            framing.size *= 1.25F;
        }
        viewport_.camera.target = framing.centre;
        viewport_.camera.distance = framing.distance(viewport_.size());
    }

    void draw_overlays(const Workshop& workshop) {
        if (page_ == Page::race) {
            ui::paint_badge(viewport_.area(), {0.0F, 0.0F}, fmt::format("{} seeds in a row", kInLineUp));
            return;
        }
        const Figure& figure = *people_.value()->front()->figure;
        ui::paint_badge(viewport_.area(), {0.0F, 0.0F},
                        fmt::format("{} triangles  ·  {} joints",
                                    ui::with_commas(figure.triangle_count(viewport_.level)), figure.rig.joints.size()));
        const ui::FloatingBar bar("framing", viewport_.area(), {1.0F, 0.0F});
        static const std::array<std::string, 2> kFramings{"Body", "Face"};
        if (ui::segments("framing", close_up_, kFramings)) {
            frame();
        }
        ImGui::SameLine(0.0F, ui::px(10.0F));
        if (ui::button(ui::with_icon(ui::icon::kPlay, "Play"), ui::Look::plain,
                       "Walk the world as this person; Esc offers the way back")) {
            workshop.play_as(people_.value()->front()->figure);
        }
    }

    /// Shows what the seed chose. The first change writes all of that into the profile, so that nothing else moves.
    static void inspect_person(Document& document, Workshop& workshop, Inspector& inspector) {
        const CharacterProfile person = cast_person(document.profile().as<CharacterProfile>(), document.seed());
        const auto become = [&](const Result<CharacterProfile>& changed, std::string label) {
            if (const auto profile = changed.and_then(AnyProfile::of<CharacterProfile>)) {
                document.replace(*profile, std::move(label));
            } else {
                workshop.complain(profile.error());
            }
        };
        ui::label("Race");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-ui::button_width("Keep") - ImGui::GetStyle().ItemSpacing.x);
        if (std::string race(race_of(person)); ui::combo("##race", race, race_names())) {
            become(of_race(person, race, document.seed()), "Race");
        }
        ImGui::SameLine();
        const auto shown = AnyProfile::of(person);
        const bool kept = shown && same_values(shown->fields(), document.fields());
        if (ui::button("Keep", ui::Look::plain, "Makes the profile this one person, whatever the seed", !kept)) {
            become(person, "Keep this person");
        }
        ui::text("Randomise", ui::kFaintInk, ui::Font::small);
        for (std::size_t aspect = 0; aspect < kAspectNames.size(); ++aspect) {
            if (aspect > 0 && ui::last_item().Max.x + ui::button_width(kAspectNames[aspect]) + ui::px(8.0F) <
                                  ui::remaining_area().Max.x) {
                ImGui::SameLine();
            }
            if (ui::button(kAspectNames[aspect])) {
                become(randomised(person, static_cast<Aspect>(aspect),
                                  Seed{document.fingerprint()}.at(ImGui::GetFrameCount())),
                       "Randomise");
            }
        }
        ui::gap(4.0F);
        if (shown) {
            Field fields = shown->fields();
            const InspectorHooks hooks{.hides = [](const Field& field) {
                return field.key == "variety" || field.key == "family" || field.key == "complexion";
            }};
            if (const auto change = inspector.draw(fields, &shown->fields(), "", hooks)) {
                workshop.edit(document, fields, *change);
            }
        }
    }

    Page page_ = Page::person;
    Preview<Puppets> people_;
    Rehearsal rehearsal_;
    ReadThrough read_through_;
    std::vector<Actor> line_up_;
    Viewport viewport_{false};
    int close_up_ = 0;
    bool unframed_ = true;
};

}  // namespace

Result<Likeness> character_likeness(const AnyProfile& profile, Seed seed, int /*side*/,
                                    const std::stop_token& /*stop*/) {
    return standing_actor(std::make_shared<Figure>(make_person(profile.as<CharacterProfile>(), seed).figure));
}

std::unique_ptr<Studio> make_character_studio() {
    return std::make_unique<CharacterStudio>();
}

}  // namespace wildseed::editor
