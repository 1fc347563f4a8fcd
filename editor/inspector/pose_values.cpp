#include <editor/inspector/pose_values.h>

namespace sinew::editor {

void PoseValues::follow() {
    updateAfterEachPose([this] { return selection->joint() >= 0 && !stage->showsMachine(); });
    connect(selection, &Selection::jointChanged, this, &PoseValues::update);
    connect(poser_, &Poser::stateChanged, this, &PoseValues::update);
}

void PoseValues::refresh() {
    const int joint = selection->joint();
    channels_.clear();
    for (const Poser::Channel channel : {Poser::Translation, Poser::Rotation, Poser::Scale, Poser::Weights}) {
        const QList<double> numbers = poser_->components(joint, channel);
        channels_.append(QVariant(QVariantList(numbers.begin(), numbers.end())));
    }
    QStringList names;
    if (!channels_.front().toList().isEmpty()) {
        const StageFrame& frame = *stage->frame();
        if (const rig::MeshInstance* instance = frame.body->instanceOn(joint)) {
            names = toStringList(frame.body->meshes[instance->mesh].targetNames);
        }
        const std::int32_t parent = frame.body->skeleton.joints[joint].parent;
        const double scale =
            parent == rig::absent ? document->project().space.scale : glm::length(toMat4(frame.pose.joints[parent])[0]);
        unitsPerMetre_ = scale > 1e-9 ? 1.0 / scale : 1.0;
    }
    if (std::exchange(morphNames_, names) != names) {
        emit morphNamesChanged();
    }
}

} // namespace sinew::editor
