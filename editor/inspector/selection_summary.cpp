#include <editor/inspector/selection_summary.h>

#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString triggerOf(const chart::Transition& transition) {
    switch (transition.trigger) {
    case chart::Trigger::Always:
        return SelectionSummary::tr("as soon as it can");
    case chart::Trigger::After:
        return SelectionSummary::tr("after %1 ms").arg(toQString(transition.event));
    case chart::Trigger::Done:
        return SelectionSummary::tr("on reaching a final state");
    case chart::Trigger::Event:
        break;
    }
    return toQString(transition.event);
}

QString threeNumbers(glm::vec3 vector) {
    // Rounded first, and 0 added, so that none reads "-0.000".
    const auto text = [](float value) { return QString::number(std::round(value * 1000.0) / 1000.0 + 0.0, 'f', 3); };
    return QString("%1   %2   %3").arg(text(vector.x), text(vector.y), text(vector.z));
}

} // namespace

SelectionSummary::SelectionSummary(QObject* parent)
    : InspectorPart(parent), facts_(new LiveRows({"label", "fact"}, this)),
      problems_(new LiveRows({"isError", "message"}, this)) {}

void SelectionSummary::follow() {
    for (const auto changed :
         {&Selection::stateChanged, &Selection::transitionChanged, &Selection::clipChanged, &Selection::jointChanged}) {
        connect(selection, changed, this, &SelectionSummary::update);
    }
    connect(document, &Document::jsonChanged, this, &SelectionSummary::update);
    connect(document->problems(), &ProblemList::changed, this, &SelectionSummary::update);
    connect(stage, &Stage::activeStatesChanged, this, &SelectionSummary::update);
    connect(stage, &Stage::modeChanged, this, &SelectionSummary::update);
    connect(stage, &Stage::frameChanged, this, [this] {
        if (selection->joint() >= 0) {
            update();
        }
    });
}

void SelectionSummary::refresh() {
    title_ = tr("Selection");
    detail_.clear();
    event_.clear();
    factRows_.clear();
    // While a file opens, the selection and the stage can be a step behind the document, so every index is checked.
    const auto isIn = [](int index, const auto& list) { return index >= 0 && index < std::ssize(list); };
    if (const DefinitionPtr& definition = document->definition()) {
        const DefinitionData& data = definition->data();
        if (isIn(selection->transition(), data.chart.transitions)) {
            describeTransition(selection->transition());
        } else if (!selection->state().isEmpty()) {
            describeState(selection->state());
        } else if (stage->frame() && isIn(selection->joint(), stage->frame()->pose.joints)) {
            describeJoint(*stage->frame(), selection->joint());
        } else if (!stage->showsMachine() && isIn(selection->clip(), data.model->clips)) {
            describeClip(data.model->clips[selection->clip()]);
        }
    }
    facts_->assign(factRows_);

    QList<QVariantList> problems;
    for (const Problem& problem : document->problems()->all()) {
        const Diagnostic& diagnostic = problem.diagnostic;
        if (!problem.stateId.isEmpty() && problem.stateId == selection->state()) {
            problems.append(QVariantList{diagnostic.severity == Severity::Error, toQString(diagnostic.message)});
        }
    }
    problems_->assign(problems);
}

void SelectionSummary::describeState(const QString& id) {
    const Definition& definition = *document->definition();
    const StateHandle handle = definition.findState(id.toStdString());
    const bool isActive = handle.index < stage->activeStates().size() && stage->activeStates()[handle.index];
    title_ = tr("State");
    detail_ = isActive ? tr("%1 · active").arg(id) : id;
    if (handle) {
        addFact(tr("About"), toQString(definition.data().chart.states[handle.index].description));
    }
}

void SelectionSummary::describeTransition(std::size_t index) {
    const chart::Chart& chart = document->definition()->data().chart;
    const chart::Transition& transition = chart.transitions[index];
    QStringList targets;
    for (const std::uint32_t target : transition.targets) {
        targets.append(toQString(chart.states[target].id));
    }
    title_ = tr("Transition");
    addFact(tr("From"), toQString(chart.states[transition.source].id));
    addFact(tr("To"), targets.isEmpty() ? tr("nowhere: it only runs actions") : targets.join('\n'));
    addFact(tr("When"), triggerOf(transition));
    addFact(tr("Only if"), toQString(transition.guardText));
    addFact(tr("About"), toQString(transition.description));
    if (transition.trigger == chart::Trigger::Event && !chart::isWildcard(transition.event)) {
        event_ = toQString(transition.event);
    }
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
    addFact(tr("Position"), threeNumbers(frame.pose.joints[index].position()));
}

void SelectionSummary::addFact(const QString& label, const QString& fact) {
    if (!fact.isEmpty()) {
        factRows_.append(QVariantList{label, fact});
    }
}

} // namespace sinew::editor
