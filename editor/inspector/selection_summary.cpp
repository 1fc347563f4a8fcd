#include <editor/inspector/selection_summary.h>

#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString threeNumbers(glm::vec3 vector) {
    // Rounded first, and 0 added, so that none reads "-0.000".
    const auto text = [](float value) { return QString::number(std::round(value * 1000.0) / 1000.0 + 0.0, 'f', 3); };
    return QString("%1   %2   %3").arg(text(vector.x), text(vector.y), text(vector.z));
}

} // namespace

SelectionSummary::SelectionSummary(QObject* parent)
    : InspectorPart(parent), facts_(new LiveRows({"label", "fact"}, this)) {}

void SelectionSummary::follow() {
    for (const auto changed :
         {&Selection::stateChanged, &Selection::transitionChanged, &Selection::clipChanged, &Selection::jointChanged}) {
        connect(selection, changed, this, &SelectionSummary::update);
    }
    connect(document, &Document::jsonChanged, this, &SelectionSummary::update);
    connect(stage, &Stage::activeStatesChanged, this, &SelectionSummary::update);
    connect(stage, &Stage::modeChanged, this, &SelectionSummary::update);
    updateAfterEachPose([this] { return selection->joint() >= 0; });
}

void SelectionSummary::refresh() {
    title_ = tr("Selection");
    detail_.clear();
    factRows_.clear();
    // While a file opens, the selection and the stage can be a step behind the document, so every index is checked.
    const auto isIn = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    if (const DefinitionPtr& definition = document->definition()) {
        const DefinitionData& data = definition->data();
        if (selection->transition() >= 0) {
            title_ = tr("Transition");
        } else if (!selection->state().isEmpty()) {
            describeState(selection->state());
        } else if (stage->frame() && isIn(selection->joint(), stage->frame()->pose.joints)) {
            describeJoint(*stage->frame(), selection->joint());
        } else if (!stage->showsMachine() && isIn(selection->clip(), data.model->clips)) {
            describeClip(data.model->clips[selection->clip()]);
        }
    }
    facts_->assign(factRows_);
}

void SelectionSummary::describeState(const QString& id) {
    const Definition& definition = *document->definition();
    const StateHandle handle = definition.findState(id.toStdString());
    const bool isActive = handle.index < stage->activeStates().size() && stage->activeStates()[handle.index];
    title_ = tr("State");
    detail_ = isActive ? tr("%1 · active").arg(id) : id;
}

void SelectionSummary::describeClip(const rig::Clip& clip) {
    std::vector<std::uint32_t> joints;
    std::ranges::transform(clip.curves, std::back_inserter(joints), &rig::Curve::joint);
    std::ranges::sort(joints);
    title_ = tr("Clip");
    addFact(tr("Name"), toQString(clip.name));
    addFact(tr("Length"), tr("%1 s at %2 fps").arg(clip.duration, 0, 'f', 2).arg(clip.fps, 0, 'g', 5));
    addFact(tr("Keyed bones"), QString::number(std::unique(joints.begin(), joints.end()) - joints.begin()));
}

void SelectionSummary::describeJoint(const StageFrame& frame, std::size_t index) {
    const std::vector<rig::Joint>& joints = frame.model->skeleton.joints;
    const auto nameOf = [](const rig::Joint& joint) {
        return toQString(joint.name.empty() ? joint.label : joint.name);
    };
    const rig::Joint& joint = joints[index];
    title_ = joint.isBone ? tr("Bone") : tr("Node");
    addFact(tr("Name"), nameOf(joint));
    addFact(tr("Parent"), joint.parent == rig::absent ? QString() : nameOf(joints[joint.parent]));
    addFact(tr("In the world"), threeNumbers(frame.pose.joints[index].position()));
}

void SelectionSummary::addFact(const QString& label, const QString& fact) {
    if (!fact.isEmpty()) {
        factRows_.append(QVariantList{label, fact});
    }
}

} // namespace sinew::editor
