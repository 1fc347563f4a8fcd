#include <editor/timeline/machine_lanes.h>

namespace sinew::editor {
namespace {

/// A lane follows the clip that has most of the layer.
QVariantMap laneOf(const ActiveLayer& layer, const Definition& definition) {
    const auto heaviest = std::ranges::max_element(layer.clips, {}, &ActiveClip::weight);
    const ActiveClip clip = heaviest != layer.clips.end() ? *heaviest : ActiveClip();
    const double duration = clip.clip ? definition.duration(clip.clip) : 0.0;
    return {{"layer", layer.layer.index},
            {"name", QString::fromStdString(layer.name)},
            {"clip", QString::fromStdString(clip.name)},
            {"progress", duration > 0.0 ? std::clamp(clip.time / duration, 0.0, 1.0) : 1.0},
            {"time", clip.time},
            {"duration", duration}};
}

} // namespace

void MachineLanes::setStage(Stage* stage) {
    stage_ = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::machineChanged, this, &MachineLanes::refresh);
        connect(stage, &Stage::modeChanged, this, &MachineLanes::refresh);
    }
}

void MachineLanes::refresh() {
    lanes_.clear();
    if (stage_->showsMachine()) {
        for (const ActiveLayer& layer : stage_->activeLayers()) {
            lanes_.append(laneOf(layer, *stage_->character()->definition()));
        }
    }
    emit changed();
}

} // namespace sinew::editor
