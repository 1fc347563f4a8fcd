// The handles of the rigging that a SceneView shows.

#include <editor/viewport/scene_view.h>

#include <sinew/io/edits/json_members.h>

#include <map>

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

std::optional<RigHandle> SceneView::handleAt(QPointF position, bool passesSelected) {
    constexpr float reach = 12.0F; // Pixels.
    const auto away = [&](const RigHandle& handle) {
        const std::optional<glm::vec2> pixel = camera_.camera().toPixel(handle.place(), camera_.size());
        return pixel ? glm::distance(*pixel, glm::vec2(position.x(), position.y())) : reach;
    };
    // Those at one place keep their order.
    std::multimap<float, RigHandle> byDistance;
    for (const RigHandle& handle : handles()) {
        byDistance.emplace(away(handle), handle);
    }
    std::vector<RigHandle> near;
    std::transform(byDistance.begin(), byDistance.lower_bound(reach), std::back_inserter(near),
                   [](const auto& entry) { return entry.second; });
    if (near.empty()) {
        return std::nullopt;
    }
    const auto selected = std::ranges::find(near, selection_->handle().toStdString(), &RigHandle::pointer);
    return selected == near.end() ? near.front()
                                  : near[(selected - near.begin() + (passesSelected ? 1 : 0)) % near.size()];
}

} // namespace sinew::editor
