#include <editor/transport/stage.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/crowd.h>
#include <editor/transport/driver.h>
#include <editor/transport/recording.h>
#include <editor/transport/transport.h>
#include <sinew/author/edit/motion.h>
#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>

#include <QElapsedTimer>

namespace sinew::editor {
namespace {

template <class Work>
double millisecondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

} // namespace

Stage::Stage(Document& document, Selection& selection, Transport& transport)
    : document_(document), selection_(selection), transport_(transport),
      preview_(document, selection, transport, *this), driver_(new Driver(document, transport, *this, character_)),
      crowd_(new Crowd(*this, character_)), recording_(new Recording(document, transport, *this, character_)) {
    connect(&document, &Document::replaced, this, &Stage::load);
    connect(&document, &Document::definitionChanged, this, &Stage::followDefinition);
    connect(&document, &Document::machineCreated, this, [this] { setMode(Machine); });
    connect(&transport, &Transport::timeChanged, this, &Stage::showClipPose);
    connect(&transport, &Transport::machineAdvanced, this, [this](double seconds) {
        if (preview_.isShown()) {
            preview_.advance(seconds);
        } else if (!recording_->pass(seconds)) {
            tickMachine(seconds);
        }
    });
    connect(recording_, &Recording::characterReplaced, this, &Stage::announceMachine);
    connect(recording_, &Recording::characterReplaced, this, &Stage::captionChanged);
    connect(recording_, &Recording::stateChanged, this, &Stage::captionChanged);
    connect(&preview_, &TransitionPreview::posed, this, &Stage::showCharacter);
    connect(&preview_, &TransitionPreview::shownChanged, this, &Stage::showCharacter);
    connect(&preview_, &TransitionPreview::shownChanged, this, &Stage::captionChanged);
    connect(&preview_, &TransitionPreview::takeChanged, this, &Stage::captionChanged);
    connect(&transport, &Transport::drivesMachineChanged, this, [this] {
        showClipPose();
        emit modeChanged();
        emit captionChanged();
    });
    connect(driver_, &Driver::switched, this, &Stage::captionChanged);
    connect(crowd_, &Crowd::changed, this, &Stage::captionChanged);
    connect(&transport, &Transport::clipChanged, this, &Stage::captionChanged);
    connect(&transport, &Transport::playingChanged, this, &Stage::captionChanged);
}

bool Stage::showsMachine() const {
    return transport_.drivesMachine();
}

void Stage::setMode(Mode mode) {
    if (mode == Clip) {
        transport_.setDrivesMachine(false);
    } else if (character_ && !showsMachine()) {
        transport_.setDrivesMachine(true);
        recording_->isRewound() ? transport_.pause() : transport_.play();
        announceMachine();
    }
}

void Stage::showClip(int clip) {
    selection_.setClip(clip);
    setMode(Clip);
}

void Stage::showClipAt(const QString& clip, double seconds) {
    if (const auto index = static_cast<int>(document_.clipNames().indexOf(clip)); index >= 0) {
        // So that the way back leads to this very tick.
        if (showsMachine() && !preview_.isShown() && !recording_->isRewound()) {
            recording_->goToTick(recording_->tick());
        }
        showClip(index);
        transport_.goToFrame(transport_.range().frameAt(seconds));
    }
}

QString Stage::caption() const {
    if (!document_.isOpen()) {
        return {};
    }
    if (preview_.isShown()) {
        return (transport_.isPlaying() ? tr("Transition · %1 → %2") : tr("Transition · %1 → %2 · paused"))
            .arg(preview_.from(), preview_.to());
    }
    if (driver_->isOn()) {
        return transport_.isPlaying() ? tr("Driving") : tr("Driving · paused");
    }
    if (showsMachine() && (recording_->isRewound() || recording_->followsGame())) {
        return recording_->isRewound() ? tr("Rewound · tick %1").arg(recording_->tick()) : tr("Game");
    }
    if (crowd_->isOn()) {
        return (transport_.isPlaying() ? tr("Crowd · %L1 of %L2") : tr("Crowd · %L1 of %L2 · paused"))
            .arg(crowd_->inspected())
            .arg(crowd_->count());
    }
    if (showsMachine()) {
        return transport_.isPlaying() ? tr("Machine") : tr("Machine · paused");
    }
    if (transport_.range().period > 0.0) {
        return tr("Clip · %1 · repeats").arg(transport_.clipName());
    }
    return transport_.clip() != nullptr ? tr("Clip · %1").arg(transport_.clipName()) : tr("Rest pose");
}

const std::vector<ActiveLayer>& Stage::activeLayers() const {
    if (!activeLayers_) {
        activeLayers_ = character_ ? character_->activeLayers() : std::vector<ActiveLayer>();
    }
    return *activeLayers_;
}

const std::vector<ActiveLayer>& Stage::shownLayers() const {
    if (!preview_.isShown()) {
        return activeLayers();
    }
    if (!previewLayers_) {
        previewLayers_ = preview_.character()->activeLayers();
    }
    return *previewLayers_;
}

void Stage::load() {
    crowd_->setOn(false);
    triedSockets_.clear();
    character_.reset();
    recording_->start();
    sampler_.reset();
    frame_.reset();
    definition_.reset();
    if (document_.isOpen()) {
        followDefinition();
        setMode(document_.blender() != nullptr ? Clip : Machine);
    } else {
        announceMachine();
        emit canRunMachineChanged();
        emit frameChanged();
    }
    recording_->load();
}

void Stage::followDefinition() {
    if (definition_ == document_.definition()) {
        return;
    }
    const auto firstLive = [](const DefinitionPtr& each) { return each->data().project.rigging.liveSockets; };
    if (definition_ && firstLive(definition_) != firstLive(document_.definition())) {
        triedSockets_.clear();
    }
    definition_ = document_.definition();
    sampler_.emplace(definition_);
    triedProp_.reset();
    const std::vector<layers::Animation>& animations = definition_->data().layerSet.animations;
    if (definition_->stateCount() == 0 && std::ranges::none_of(animations, &layers::Animation::isOuter)) {
        character_.reset();
        if (showsMachine()) {
            transport_.pause();
            setMode(Clip);
        }
    } else if (character_) {
        rebind(*character_, definition_, document_.renames());
    } else {
        character_.emplace(definition_);
    }
    if (character_) {
        carryTriedSockets();
    }
    recording_->followDefinition(document_.renames());
    driver_->followDefinition();
    crowd_->followDefinition(document_.renames());
    activeLayers_.reset();
    preview_.rebuild();
    announceMachine();
    showClipPose();
    emit canRunMachineChanged();
}

void Stage::tickMachine(double seconds) {
    // However slowly frames are drawn, a driver takes a game's steps, and play takes ones that the detectors can judge.
    constexpr double longestStep = 0.05;
    int steps = driver_->isOn() ? std::max(static_cast<int>(std::lround(seconds / Driver::usualStep)), 1) : 1;
    while (transport_.isPlaying() && seconds / steps > longestStep) {
        steps *= 2;
    }
    for (int step = 0; step < steps; ++step) {
        poseMilliseconds_ = millisecondsOf(
            [&] { driver_->isOn() ? driver_->tick(seconds / steps) : character_->tick(seconds / steps); });
        emit ticked();
    }
    crowd_->pass(seconds);
    announceMachine();
    recording_->followTicks();
}

void Stage::announceMachine() {
    activeLayers_.reset();
    std::vector<bool> active(character_ ? definition_->stateCount() : 0);
    for (std::uint32_t state = 0; state < active.size(); ++state) {
        active[state] = character_->isActive({state});
    }
    const bool statesChanged = std::exchange(activeStates_, active) != active;
    showCharacter();
    document_.setFaults(character_ ? character_->faults() : Diagnostics());
    if (statesChanged) {
        emit activeStatesChanged();
    }
    emit machineChanged();
}

void Stage::showCharacter() {
    previewLayers_.reset();
    if (const Character* shown = preview_.isShown() ? preview_.character() : character(); shown && showsMachine()) {
        publish(riggedPose(*shown));
    }
    emit layersChanged();
}

void Stage::showClipPose() {
    // When the model changes, the transport moves to the new model before the stage does.
    if (showsMachine() || !definition_ || definition_ != document_.definition()) {
        return;
    }
    const rig::Clip* clip = transport_.clip();
    const ClipHandle handle = clip != nullptr ? definition_->findClip(clip->name) : ClipHandle();
    // Rounded as key times are, so that a frame lands on its stepped key and not just before it.
    const auto time = static_cast<float>(transport_.time());
    poseMilliseconds_ = millisecondsOf([&] { sampler_->sample(handle, time); });
    rig::PosedModel posed = capturePose(*definition_, sampler_->pose());
    rig::LocalPose locals = localsOf(sampler_->pose(), posed);
    bool isDrafted = triedProp_.has_value();
    if (triedProp_) {
        locals.joints[triedProp_->first.index] = triedProp_->second;
    }
    for (const Draft& draft : drafts_) {
        isDrafted = draft(locals) || isDrafted;
    }
    if (isDrafted) {
        posed = rig::poseModel(*definition_->data().model, locals, definition_->data().root);
    }
    RiggedPose rigged =
        riggedPose(definition_, locals, std::move(posed),
                   {handle, transport_.time(), definition_->findSocketSet(triedSockets_), solvesClips_});
    publish(std::move(rigged), std::move(locals));
}

void Stage::publish(RiggedPose rigged, rig::LocalPose locals) {
    const QString live = QString::fromUtf8(QByteArrayView(definition_->name(rigged.rigging.liveSockets)));
    const rig::ModelPtr& model = definition_->data().model;
    const author::Assembly& assembly = document_.assembly();
    frame_ = std::make_shared<const StageFrame>(
        StageFrame{model, model == assembly.model ? assembly.editRig->model : model, std::move(rigged.pose),
                   std::move(locals), std::move(rigged.rigging)});
    emit frameChanged();
    if (std::exchange(liveSockets_, live) != live) {
        emit liveSocketsChanged();
    }
}

} // namespace sinew::editor
