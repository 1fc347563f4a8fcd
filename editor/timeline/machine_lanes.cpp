#include <editor/timeline/machine_lanes.h>

#include <editor/transport/blend_text.h>
#include <editor/transport/driver.h>

namespace sinew::editor {
namespace {

/// A lane follows the clip that has most of the layer.
QVariantMap laneOf(const ActiveLayer& layer, const Definition& definition) {
    const ActiveClip clip = layer.clips.empty() ? ActiveClip() : playingClips(layer).front();
    const double duration = clip.clip ? definition.duration(clip.clip) : 0.0;
    return {
        {"layer", layer.layer.index}, {"name", QString::fromStdString(layer.name)},
        {"clip", blendText(layer)},   {"progress", duration > 0.0 ? std::clamp(clip.time / duration, 0.0, 1.0) : 1.0},
        {"time", clip.time},          {"duration", duration}};
}

QList<QVariantList> recentContacts(const DriveTracks& tracks, Foot foot) {
    const auto shareOf = [&](double time) { return 1.0 - (tracks.now() - time) / MachineLanes::contactSeconds(); };
    QList<QVariantList> rows;
    for (const Footprint& print : tracks.footprints()) {
        if (print.foot == foot && shareOf(print.until) > 0.0) {
            rows.append({std::max(shareOf(print.since), 0.0), shareOf(print.until)});
        }
    }
    return rows;
}

} // namespace

void MachineLanes::setStage(Stage* stage) {
    stage_ = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::machineChanged, this, &MachineLanes::refresh);
        connect(stage, &Stage::modeChanged, this, &MachineLanes::refresh);
        connect(stage->driver(), &Driver::switched, this, &MachineLanes::refresh);
    }
}

void MachineLanes::refresh() {
    lanes_.clear();
    if (stage_->showsMachine()) {
        for (const ActiveLayer& layer : stage_->activeLayers()) {
            lanes_.append(laneOf(layer, *stage_->character()->definition()));
        }
    }
    isDriven_ = stage_->driver()->isOn();
    if (isDriven_) {
        leftContacts_->assign(recentContacts(stage_->driver()->tracks(), Foot::Left));
        rightContacts_->assign(recentContacts(stage_->driver()->tracks(), Foot::Right));
    }
    emit changed();
}

} // namespace sinew::editor
