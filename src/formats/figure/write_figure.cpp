#include "formats/figure/write_figure.hpp"

#include "formats/figure/writing/figure_check.hpp"
#include "formats/figure/writing/steps.hpp"

namespace wildseed {

Result<std::vector<std::byte>> encode_figure_glb(const Figure& figure, int level) {
    writing::GlbDocument document(figure.name);
    return writing::check_figure(figure, level)
        .and_then([&] { return write_materials(document, figure, writing::ToonAs::unlit); })
        .and_then([&] {
            write_joints(document, figure);
            write_clips(document, figure, write_meshes(document, figure, level));
            return document.finish();
        });
}

Result<std::vector<std::byte>> encode_figure_vrm(const Figure& figure, const VrmCredit& credit, int level) {
    if (credit.name.empty() || credit.author.empty()) {
        return fail(ErrorCode::bad_value, "{}: a VRM needs a name and an author", figure.name);
    }
    writing::GlbDocument document(figure.name);
    return writing::check_figure(figure, level)
        .and_then([&] { return writing::check_required_bones(figure); })
        .and_then([&] { return write_materials(document, figure, writing::ToonAs::mtoon); })
        .and_then([&] {
            write_joints(document, figure);
            write_vrm(document, figure, credit, write_meshes(document, figure, level));
            write_springs(document, figure.rig);
            write_followers(document, figure.rig);
            return document.finish();
        });
}

}  // namespace wildseed
