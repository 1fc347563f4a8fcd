#include <editor/inspector/selection_summary.h>

#include <editor/editing/move_sets.h>
#include <editor/inspector/move_measure.h>
#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString threeNumbers(glm::vec3 vector) {
    // Rounded first, and 0 added, so that none reads "-0.000".
    const auto text = [](float value) { return QString::number(std::round(value * 1000.0) / 1000.0 + 0.0, 'f', 3); };
    return QString("%1   %2   %3").arg(text(vector.x), text(vector.y), text(vector.z));
}

QStringList travelFacts(const motion::Analysis& analysis) {
    const auto [start, end] = analysis.usable;
    double speed = 0.0;
    motion::Flat velocity(0.0);
    const std::size_t first = analysis.indexAt(start);
    const std::size_t last = analysis.indexAt(end);
    for (std::size_t index = first; index <= last; ++index) {
        const motion::Flat own = analysis.velocityAt(analysis.timeOf(index));
        velocity += own;
        speed += glm::length(own) / static_cast<double>(last - first + 1);
    }
    const QString travel = speed < 0.02 * analysis.size
                               ? SelectionSummary::tr("none")
                               : SelectionSummary::tr("%1 m/s, %2")
                                     .arg(speed, 0, 'f', 2)
                                     .arg(directionText(motion::headingOf(velocity) / motion::degree));
    const bool isInPlace = analysis.source == project::PathSource::Feet;
    return {travel, angleText(analysis.between(start, end).turn / motion::degree, SelectionSummary::tr("none")),
            !isInPlace                ? SelectionSummary::tr("by its %1").arg(pathText(analysis.source))
            : analysis.statedVelocity ? SelectionSummary::tr("in place, as its file states")
                                      : SelectionSummary::tr("in place, by its feet")};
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
            describeTravel(selection->clip());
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

void SelectionSummary::describeTravel(std::size_t clip) {
    const ClipAnalysesPtr analyses = document->analyses();
    if (!analyses->body().hasLegs() && movesOfClip(*document, clip).empty()) {
        return;
    }
    const project::Move move = analysedAs(*document, clip);
    if (move.clip != analysed_.clip) {
        // The rows are there from the start, so that nothing below them jumps.
        travel_ = QStringList(3, QString("…"));
    }
    if (analyses != analyses_ || move != analysed_) {
        analyses_ = analyses;
        analysed_ = move;
        const auto measure = [analyses, move] {
            const std::shared_ptr<const motion::Analysis> analysis = analyses->of(move);
            return analysis ? travelFacts(*analysis) : QStringList();
        };
        measuring_.start(measure, [this](const QStringList& facts) {
            travel_ = facts;
            update();
        });
    }
    addFact(tr("Travel"), travel_.value(0));
    addFact(tr("Net turn"), travel_.value(1));
    addFact(tr("Path"), travel_.value(2));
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
