// The other poses that a SceneView shows: onion skins, a second clip, the run before an edit, and the pose before IK.

#include <editor/viewport/scene_view.h>

#include <editor/transport/recording.h>

namespace sinew::editor {
namespace {

constexpr QColor comparedColor{0xC0, 0x92, 0xFF};

glm::vec4 withOpacity(QColor color, float opacity) {
    return {color.redF(), color.greenF(), color.blueF(), opacity};
}

} // namespace

PoseCache* SceneView::clipPoses() const {
    if (!frame_ || stage_->showsMachine() || frame_->model != document_->model() || selection_->clip() < 0 ||
        selection_->clip() >= std::ssize(frame_->model->clips)) {
        return nullptr;
    }
    clipPoses_.use(document_->definition(), selection_->clip(), frame_->rigging.liveSockets);
    clipPoses_.keepNear(transport_->posedFrame(), options_.onionCount() * options_.onionStep(), options_.trailReach());
    return &clipPoses_;
}

std::vector<render::Ghost> SceneView::ghosts() const {
    std::vector<render::Ghost> all;
    const int count = options_.onionCount();
    PoseCache* poses = count > 0 ? clipPoses() : nullptr;
    for (int away = count; poses != nullptr && away > 0; --away) {
        const float opacity = 0.36F - 0.28F * static_cast<float>(away - 1) / static_cast<float>(count);
        for (const int side : {-1, 1}) {
            const int frame = transport_->posedFrame() + side * away * options_.onionStep();
            if (frame >= poses->range().first && frame <= poses->range().last) {
                all.push_back({poses->poseAt(frame), withOpacity(side < 0 ? pastColor : futureColor, opacity)});
            }
        }
    }
    if (const PoseCache::PosePtr other = options_.comparesSideBySide() ? nullptr : comparedPose()) {
        all.push_back({other, withOpacity(comparedColor, 0.45F)});
    }
    if (const auto& old = stage_->recording()->ghost();
        old && stage_->showsMachine() && !stage_->preview()->isShown()) {
        all.push_back({old, withOpacity(pastColor, 0.5F)});
    }
    if (showsUnsolved()) {
        all.push_back({frame_->rigging.unsolved, withOpacity(unsolvedColor, 0.4F)});
    }
    return all;
}

bool SceneView::showsUnsolved() const {
    if (!frame_ || !frame_->rigging.unsolved) {
        return false;
    }
    // A bone is posed before IK, so its gizmo would otherwise hang in the air.
    const int posed = stage_->showsMachine() ? rig::absent : selection_->joint();
    return options_.showsUnsolved() ||
           (posed >= 0 && posed < std::ssize(frame_->pose.joints) &&
            frame_->rigging.unsolved->joints[posed].rows != frame_->pose.joints[posed].rows);
}

PoseCache::PosePtr SceneView::comparedPose() const {
    if (comparedClip_.isEmpty() || clipPoses() == nullptr) {
        return nullptr;
    }
    const std::optional<std::size_t> clip = frame_->model->findClip(comparedClip_.toStdString());
    if (!clip) {
        return nullptr;
    }
    comparedPoses_.use(document_->definition(), static_cast<int>(*clip), frame_->rigging.liveSockets);
    return comparedPoses_.poseAtTime(transport_->time());
}

/// It stands to the right from any side, so that both are seen from the same angle.
PoseCache::PosePtr SceneView::companion() const {
    const PoseCache::PosePtr other = options_.comparesSideBySide() ? comparedPose() : nullptr;
    if (!other) {
        return nullptr;
    }
    const Affine aside = toAffine(Transform{.translation = 0.5F * restSize_ * camera_.camera().axes()[0]});
    rig::PosedModel moved = *other;
    const auto move = [&](std::vector<Affine>& matrices) {
        std::ranges::for_each(matrices, [&](Affine& matrix) { matrix = aside * matrix; });
    };
    move(moved.joints);
    std::ranges::for_each(moved.skins, move);
    return std::make_shared<const rig::PosedModel>(std::move(moved));
}

void SceneView::followComparison() {
    const bool isSideBySide = options_.comparesSideBySide() && !comparedClip_.isEmpty();
    if (std::exchange(isSideBySide_, isSideBySide) != isSideBySide) {
        frameCharacter();
    }
    showChange();
}

} // namespace sinew::editor
