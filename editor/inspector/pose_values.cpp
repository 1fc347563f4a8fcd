#include <editor/inspector/pose_values.h>

namespace sinew::editor {
namespace {

int morphingJoint(const rig::Model& model, int joint) {
    int found = joint;
    for (const rig::MeshInstance& instance : model.instances) {
        const auto holder = static_cast<int>(instance.joint);
        if (model.morphCount(instance) > 0 && holder == joint) {
            return joint;
        }
        found = model.morphCount(instance) > 0 && model.skeleton.joints[holder].parent == joint ? holder : found;
    }
    return found;
}

} // namespace

void PoseValues::follow() {
    updateAfterEachPose([this] { return selection->joint() >= 0 && !stage->showsMachine(); });
    connect(selection, &Selection::jointChanged, this, &PoseValues::update);
    connect(poser_, &Poser::stateChanged, this, &PoseValues::update);
}

void PoseValues::refresh() {
    const int joint = selection->joint();
    morphJoint_ = poser_->pose() != nullptr && joint >= 0 ? morphingJoint(*stage->frame()->body, joint) : -1;
    channels_.clear();
    for (const Poser::Channel channel : {Poser::Translation, Poser::Rotation, Poser::Scale, Poser::Weights}) {
        const QList<double> numbers = poser_->components(channel == Poser::Weights ? morphJoint_ : joint, channel);
        channels_.append(QVariant(QVariantList(numbers.begin(), numbers.end())));
    }
    QStringList names;
    if (!channels_.front().toList().isEmpty()) {
        const StageFrame& frame = *stage->frame();
        if (const rig::MeshInstance* instance = frame.body->instanceOn(morphJoint_)) {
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
