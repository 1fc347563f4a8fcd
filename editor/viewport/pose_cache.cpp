#include <editor/viewport/pose_cache.h>

#include <editor/transport/stage_rigging.h>
#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {

void PoseCache::use(const DefinitionPtr& definition, int clip, SocketSetHandle liveSockets) {
    if (definition != definition_ || clip != clip_ || liveSockets != liveSockets_) {
        *this = {};
        definition_ = definition;
        clip_ = clip;
        liveSockets_ = liveSockets;
        range_ = FrameRange::of(definition->data().model->clips[clip]);
    }
}

PoseView PoseCache::sample(double time) {
    if (!sampler_) {
        sampler_.emplace(definition_);
    }
    // Rounded as the stage rounds it.
    sampler_->sample(ClipHandle{static_cast<std::uint32_t>(clip_)}, static_cast<float>(time));
    return sampler_->pose();
}

PoseCache::PosePtr PoseCache::poseAt(int frame) {
    PosePtr& pose = poses_[frame];
    if (!pose) {
        pose = poseAtTime(range_.timeOf(frame));
    }
    return pose;
}

PoseCache::PosePtr PoseCache::poseAtTime(double time) {
    if (!latest_.second || latest_.first != time) {
        const PoseView view = sample(time);
        rig::PosedModel posed = capturePose(*definition_, view);
        if (definition_->propCount() > 0) {
            const ClipMoment moment{{static_cast<std::uint32_t>(clip_)}, time, liveSockets_};
            posed = riggedPose(definition_, localsOf(view, posed), posed, moment).pose;
        }
        latest_ = {time, std::make_shared<const rig::PosedModel>(std::move(posed))};
    }
    return latest_.second;
}

const std::vector<Affine>& PoseCache::jointsAt(int frame) {
    const auto [entry, isNew] = joints_.try_emplace(frame);
    if (isNew) {
        const auto models = sample(range_.timeOf(frame)).models();
        entry->second.assign(models.begin(), models.end());
    }
    return entry->second;
}

void PoseCache::keepNear(int frame, int poseReach, int jointReach) {
    std::erase_if(poses_, [&](const auto& entry) { return std::abs(entry.first - frame) > poseReach; });
    std::erase_if(joints_, [&](const auto& entry) { return std::abs(entry.first - frame) > jointReach; });
}

} // namespace sinew::editor
