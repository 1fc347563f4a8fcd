// The handles of the rigging that a SceneView shows.

#include <editor/viewport/scene_view.h>

#include <sinew/io/edits/json_members.h>

namespace sinew::editor {

bool SceneView::showsRigging() const {
    return frame_ && !selection_->mask()->isPicking() &&
           (options_.showsRigging() || selection_->isRigging() || !selection_->handle().isEmpty());
}

std::vector<RigHandle> SceneView::handles() const {
    if (!showsRigging()) {
        return {};
    }
    const auto entryOf = [](const std::string& pointer) {
        std::vector<std::string> keys = io::edits::splitPointer(pointer);
        keys.resize(2);
        return keys;
    };
    const std::vector<std::string> selected = entryOf(selection_->handle().toStdString());
    std::vector<RigHandle> all = rigHandles(frame_->rigging);
    std::erase_if(all, [&](const RigHandle& handle) { return handle.isIdle && entryOf(handle.pointer) != selected; });
    return all;
}

std::optional<RigHandle> SceneView::selectedHandle() const {
    const std::vector<RigHandle> all = selection_->handle().isEmpty() ? std::vector<RigHandle>() : handles();
    const auto found = std::ranges::find(all, selection_->handle().toStdString(), &RigHandle::pointer);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<RigHandle> SceneView::handleAt(QPointF position) {
    float least = 9.0F; // Pixels.
    std::optional<RigHandle> nearest;
    for (const RigHandle& handle : handles()) {
        const std::optional<glm::vec2> pixel = camera_.camera().toPixel(handle.place(), camera_.size());
        if (const float away = pixel ? glm::distance(*pixel, glm::vec2(position.x(), position.y())) : least;
            away < least) {
            least = away;
            nearest = handle;
        }
    }
    return nearest;
}

} // namespace sinew::editor
