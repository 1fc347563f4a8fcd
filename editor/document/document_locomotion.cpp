#include <editor/document/document.h>

#include <editor/document/clip_analyses.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {

ClipAnalysesPtr Document::analyses() const {
    if (!definition_) {
        analyses_.reset();
    } else if (const Affine& root = definition_->data().root;
               !analyses_ || !analyses_->isOf(model(), root, assembly_.body)) {
        analyses_ = std::make_shared<const ClipAnalyses>(model(), root, assembly_.body);
    }
    return analyses_;
}

std::optional<std::size_t> Document::mirrorSourceOf(std::size_t clip) const {
    const std::string& name = model()->clips[clip].name;
    for (const std::string& take : project::mirroredTakes(project_.locomotion)) {
        const std::optional<std::size_t> source = model()->findClip(take);
        if (!source || project::mirroredName(model()->clips[*source].name) != name) {
            continue;
        }
        // The project or a file can have a clip of that name, which then serves as the image.
        const auto entry = std::ranges::find(project_.clips, name, &project::ClipEntry::name);
        const auto hasIt = [&](const author::ImportReport& each) { return std::ranges::count(each.clips, name) > 0; };
        const bool isOwn = entry != project_.clips.end()
                               ? !entry->removed
                               : sources_->model()->findClip(name) || std::ranges::any_of(assembly_.imports, hasIt);
        return isOwn ? std::nullopt : source;
    }
    return std::nullopt;
}

Result<void> Document::checkOwnClip(std::size_t clip) const {
    if (const std::optional<std::size_t> source = mirrorSourceOf(clip)) {
        return failure("", tr("this clip is the mirror image of \"%1\", and follows it. Change that clip, or turn off "
                              "Mirror on the inspector's Locomotion page")
                               .arg(QString::fromStdString(model()->clips[*source].name))
                               .toStdString());
    }
    return {};
}

} // namespace sinew::editor
