#include <editor/viewport/scene_view.h>

#include <editor/style/theme.h>
#include <editor/transport/crowd.h>
#include <editor/viewport/drive_scenery.h>
#include <sinew/character/capture.h>
#include <sinew/render/box.h>

namespace sinew::editor {

SceneView::SceneView(QObject* parent) : QObject(parent) {
    // Picking skins the mesh on the CPU, so a still pointer over a moving character is answered only now and then.
    hoverRefresh_.setInterval(100);
    hoverRefresh_.setSingleShot(true);
    connect(&hoverRefresh_, &QTimer::timeout, this, [this] { hover(pointer_); });
    connect(&camera_, &ViewCamera::moved, this, &SceneView::showChange);
    connect(&camera_, &ViewCamera::moved, this, [this] {
        if (const QString name = viewName(); std::exchange(viewName_, name) != name) {
            emit viewNameChanged();
        }
    });
    connect(&options_, &ViewOptions::changed, this, &SceneView::followComparison);
    connect(this, &SceneView::viewNameChanged, this, [this] {
        // The second figure has gone round with the camera.
        if (isSideBySide_ && isOrthographic()) {
            frameCharacter();
        }
    });
    connect(this, &SceneView::comparedClipChanged, this, &SceneView::followComparison);
    connect(&options_, &ViewOptions::followsChanged, this, [this] {
        if (options_.follows() && frame_) {
            stage_->driver()->isOn() ? followDriver() : camera_.catchUp(*frame_);
        }
    });
}

void SceneView::componentComplete() {
    connect(document_, &Document::replaced, this, &SceneView::showNewFile);
    connect(document_, &Document::modelChanged, this, [this] {
        hover(std::nullopt);
        if (!document_->clipNames().contains(comparedClip_)) {
            setProperty("comparedClip", QString());
        }
    });
    connect(document_, &Document::definitionChanged, this, &SceneView::followSpace);
    connect(stage_, &Stage::frameChanged, this, &SceneView::showNewFrame);
    connect(stage_->driver(), &Driver::switched, this, &SceneView::followDriver);
    connect(stage_->driver(), &Driver::teleported, this, &SceneView::followDriver);
    connect(stage_->crowd(), &Crowd::switched, this, &SceneView::followCrowd);
    connect(stage_->crowd(), &Crowd::changed, this, &SceneView::sceneChanged);
    connect(transport_, &Transport::scrubEnded, this, &SceneView::sceneChanged);
    connect(selection_, &Selection::jointChanged, this, &SceneView::sceneChanged);
    connect(selection_, &Selection::handleChanged, this, &SceneView::sceneChanged);
    connect(selection_, &Selection::riggingChanged, this, &SceneView::sceneChanged);
    connect(selection_, &Selection::hoveredLayerChanged, this, &SceneView::sceneChanged);
    connect(selection_->mask(), &EditedMask::changed, this, &SceneView::sceneChanged);
    showNewFile();
}

render::Scene SceneView::scene() const {
    return {.model = frame_ ? frame_->body : nullptr,
            .pose = pose(),
            .camera = camera_.camera(),
            .groundHeight = groundHeight_,
            .showsGrid = options_.showsGrid(),
            .showsShadow = options_.showsShadow(),
            .showsSkeleton = options_.showsSkeleton(),
            .isWireframe = options_.isWireframe(),
            .isXRay = options_.isXRay(),
            .selectedJoints = {selection_->joints().begin(), selection_->joints().end()},
            .hoveredJoint = hoveredJoint_,
            .tints = layerTints(),
            .ghosts = ghosts(),
            .companion = companion(),
            .scenery =
                stage_->crowd()->isOn() ? crowdScenery(*stage_, camera_.camera()) : driveScenery(*stage_, options_),
            .isFleeting = transport_->isScrubbing()};
}

void SceneView::frameSelection() {
    if (frame_) {
        camera_.frame(*frame_, selection_->joint(), companion().get());
    }
}

void SceneView::frameCharacter() {
    if (frame_) {
        camera_.frame(*frame_, rig::absent, companion().get());
    }
}

void SceneView::lookFromOpposite() {
    const render::Camera& now = camera_.camera();
    const bool isUpright = std::abs(now.elevation) < 90.0F;
    camera_.turnTo(isUpright ? std::remainder(now.heading + 180.0F, 360.0F) : now.heading,
                   isUpright ? now.elevation : -now.elevation);
}

QString SceneView::viewName() const {
    const render::Camera& now = camera_.camera();
    if (!now.isOrthographic) {
        return {};
    }
    if (std::abs(now.elevation) == 90.0F) {
        return now.elevation > 0.0F ? tr("Top") : tr("Bottom");
    }
    if (now.elevation != 0.0F || std::fmod(now.heading, 90.0F) != 0.0F) {
        return tr("Orthographic");
    }
    return now.heading == 0.0F     ? tr("Front")
           : now.heading == 90.0F  ? tr("Left")
           : now.heading == -90.0F ? tr("Right")
                                   : tr("Back");
}

void SceneView::hover(std::optional<QPointF> position) {
    const std::optional<RigHandle> handle = position ? handleAt(*position) : std::nullopt;
    const QString label = handle ? handle->label : QString();
    const bool isNewHandle = std::exchange(hoveredHandle_, label) != label;
    const int joint = position && !handle ? jointAt(*position) : rig::absent;
    const bool hasMoved = std::exchange(pointer_, position) != position;
    const bool isNew = std::exchange(hoveredJoint_, joint) != joint;
    if (isNew) {
        emit sceneChanged();
    }
    if (isNew || isNewHandle || (hasMoved && (handle || joint != rig::absent))) {
        emit hoverChanged();
    }
}

QString SceneView::hoveredName() const {
    return document_ ? document_->jointLabels().value(hoveredJoint_, hoveredHandle_) : QString();
}

void SceneView::selectAt(QPointF position, Qt::KeyboardModifiers modifiers) {
    if (EditedMask* mask = selection_->mask(); mask->isPicking()) {
        emit mask->bonePicked(jointAt(position), modifiers != Qt::NoModifier);
    } else if (stage_->crowd()->inspectOn(camera_.camera().rayThrough({position.x(), position.y()}, camera_.size()))) {
        selection_->setJoint(rig::absent);
    } else if (const std::optional<RigHandle> handle = handleAt(position, true)) {
        selection_->setHandle(QString::fromStdString(handle->pointer));
    } else if (const int joint = jointAt(position); !modifiers.testFlag(Qt::ShiftModifier)) {
        selection_->setHandle({});
        selection_->setJoint(joint);
    } else if (joint != rig::absent) {
        selection_->toggleJoint(joint);
    }
}

void SceneView::showNewFile() {
    hover(std::nullopt);
    clipPoses_ = {};
    comparedPoses_ = {};
    showNewFrame();
    setProperty("comparedClip", QString());
    space_ = document_->project().space;
    framedScale_ = space_.scale;
    findGround();
    camera_.reset();
    frameCharacter();
}

/// A small change of scale is left to be seen. A large one, or a turn, would lose the character.
void SceneView::followSpace() {
    constexpr double largestUnframedRatio = 1.4;
    const project::Space old = std::exchange(space_, document_->project().space);
    if (old == space_) {
        return;
    }
    findGround();
    const double ratio = std::max(space_.scale / framedScale_, framedScale_ / space_.scale);
    if (old.up != space_.up || old.forward != space_.forward || ratio > largestUnframedRatio) {
        framedScale_ = space_.scale;
        frameCharacter();
    }
    emit sceneChanged();
}

void SceneView::findGround() {
    groundHeight_ = 0.0F;
    if (frame_) {
        const DefinitionPtr& definition = document_->definition();
        const rig::PosedModel rest = capturePose(*definition, ClipSampler(definition).pose());
        const rig::Bounds atRest = render::subjectBounds(*frame_->body, rest);
        groundHeight_ = render::groundHeightUnder(render::subjectBounds(*frame_->body, frame_->pose), atRest);
        restSize_ = render::diagonalOf(atRest);
    }
}

void SceneView::showNewFrame() {
    const StageFramePtr old = std::exchange(frame_, stage_->frame());
    const bool hasJumped =
        old && frame_ && old->body == frame_->body && old->model != frame_->model && camera_.hasLost(frame_->pose);
    picker_.reset();
    const bool isMachine = stage_->showsMachine();
    const auto moment =
        isMachine ? std::pair(-1, stage_->machineTime()) : std::pair(selection_->clip(), transport_->time());
    const auto before = std::exchange(followed_, moment);
    if (isMachine && stage_->driver()->isOn()) {
        if (options_.follows()) {
            camera_.chase(stage_->character()->placement().position, std::max(moment.second - before.second, 0.0));
        }
        showChange();
        return;
    }
    // A clip's pose that changes while time stands is being edited, and the camera must hold still for that.
    if (frame_ && options_.follows() && !stage_->crowd()->isOn() && (isMachine || before != moment || hasJumped)) {
        camera_.follow(frame_->pose, before.first == moment.first ? std::abs(moment.second - before.second) : 0.0);
    }
    showChange();
}

void SceneView::followDriver() {
    if (stage_->driver()->isOn()) {
        hover(std::nullopt);
        camera_.startChase(stage_->character()->placement());
        return;
    }
    camera_.endChase();
    if (frame_) {
        camera_.catchUp(*frame_);
    }
}

void SceneView::followCrowd() {
    if (stage_->crowd()->isOn()) {
        camera_.overlook(stage_->character()->placement());
    } else if (!stage_->driver()->isOn()) {
        followDriver();
    }
}

void SceneView::showChange() {
    if (pointer_ && !hoverRefresh_.isActive()) {
        hoverRefresh_.start();
    }
    emit sceneChanged();
}

int SceneView::jointAt(QPointF position) {
    if (!frame_) {
        return rig::absent;
    }
    if (!picker_) {
        picker_.emplace(frame_->body, pose());
    }
    return picker_->pick(camera_.camera(), {position.x(), position.y()}, camera_.size(),
                         options_.showsSkeleton() || options_.isXRay());
}

std::shared_ptr<const rig::PosedModel> SceneView::pose() const {
    return {frame_, frame_ ? &frame_->pose : nullptr};
}

std::vector<glm::vec4> SceneView::layerTints() const {
    std::vector<glm::vec4> tints;
    const int hovered = selection_->hoveredLayer();
    if (hovered < 0) {
        for (const float weight : selection_->mask()->weights()) {
            // The rest goes grey, or the mask would not show on a character of its own colour.
            const glm::vec3 covered(Theme::warning.redF(), Theme::warning.greenF(), Theme::warning.blueF());
            tints.emplace_back(glm::mix(glm::vec3(0.45F), covered, weight), 1.0F);
        }
        return tints;
    }
    const QColor color = Theme::layerColor(hovered);
    for (const ActiveLayer& layer : stage_->shownLayers()) {
        if (std::cmp_equal(layer.layer.index, hovered)) {
            for (const float weight : layer.jointWeights) {
                tints.emplace_back(color.redF(), color.greenF(), color.blueF(), weight);
            }
        }
    }
    return tints;
}

} // namespace sinew::editor
