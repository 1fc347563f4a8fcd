#include <editor/viewport/manipulator.h>

#include <sinew/character/definition_data.h>

#include <QQuickWindow>

namespace sinew::editor {
namespace {

glm::vec2 toPixels(QPointF point) {
    return {point.x(), point.y()};
}

/// A handle has no scale, and some have no rotation.
ViewOptions::Tool toolFor(const RigHandle& handle, ViewOptions::Tool tool) {
    const bool suits = tool == ViewOptions::Select || (tool == ViewOptions::Rotate && !handle.rotationPointer.empty());
    return suits ? tool : ViewOptions::Move;
}

} // namespace

Manipulator::Manipulator(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* shownIn) {
        if (shownIn != nullptr) {
            shownIn->installEventFilter(this);
        }
    });
}

void Manipulator::componentComplete() {
    QQuickItem::componentComplete();
    const auto redraw = [this] {
        if (isDrawn_ || view_->selection().joint() >= 0 || !view_->selection().handle().isEmpty()) {
            update();
        }
    };
    connect(view_, &SceneView::sceneChanged, this, redraw);
    connect(view_->options(), &ViewOptions::toolsChanged, this, redraw);
    connect(&view_->transport(), &Transport::playingChanged, this, redraw);
    // A source that is read again takes the starting pose away.
    connect(&view_->document(), &Document::modelChanged, this, [this] {
        if (!handleDrag_) {
            end(false);
        }
    });
    connect(&view_->document(), &Document::aboutToBeReplaced, this, [this] { end(false); });
    connect(&view_->selection(), &Selection::handleChanged, this, &Manipulator::followHandle);
    if (window() != nullptr) {
        window()->installEventFilter(this);
    }
}

std::optional<BoneEdit> Manipulator::editOfSelection() const {
    const QList<int>& joints = view_->selection().joints();
    const rig::LocalPose* pose = poser_->pose();
    if (pose == nullptr || joints.isEmpty() || view_->selection().mask()->isPicking() ||
        std::ranges::max(joints) >= std::ssize(pose->joints)) {
        return std::nullopt;
    }
    const StageFrame& frame = *view_->stage().frame();
    const std::vector<Affine>& world = frame.rigging.unsolved ? frame.rigging.unsolved->joints : frame.rigging.joints;
    return BoneEdit(frame.body->skeleton, pose->joints, world, view_->document().definition()->data().root,
                    {joints.data(), static_cast<std::size_t>(joints.size())});
}

GizmoPlace Manipulator::placeOf(const BoneEdit& edit, ViewOptions::Tool tool) const {
    const bool isLocal = view_->options()->usesLocalAxes() || tool == ViewOptions::Scale;
    return {view_->camera().camera(), view_->camera().size(), edit.pivot(),
            isLocal ? edit.localAxes() : glm::mat3(1.0F)};
}

/// Bones are mostly turned and handles mostly moved, so each has its own choice of gizmo.
void Manipulator::followHandle() {
    ViewOptions& options = *view_->options();
    if (view_->selection().handle().isEmpty()) {
        options.setProperty("tool", std::exchange(boneTool_, std::nullopt).value_or(options.tool()));
    } else if (!boneTool_) {
        boneTool_ = options.tool();
        options.setProperty("tool", ViewOptions::Move);
    }
}

std::optional<Gizmo> Manipulator::gizmo() const {
    if (const std::optional<RigHandle> handle = view_->selectedHandle()) {
        const ViewOptions::Tool tool = toolFor(*handle, view_->options()->tool());
        return Gizmo(tool, placeOf(HandleDrag::editOf(*handle, tool == ViewOptions::Rotate), tool));
    }
    const std::optional<BoneEdit> edit = view_->transport().isPlaying() ? std::nullopt : editOfSelection();
    const ViewOptions::Tool tool = view_->options()->tool();
    return edit ? std::optional(Gizmo(tool, placeOf(*edit, tool))) : std::nullopt;
}

std::optional<Constraint> Manipulator::handleAt(QPointF position) const {
    const std::optional<Gizmo> shown = gizmo();
    return shown ? shown->handleAt(toPixels(position)) : std::nullopt;
}

std::optional<Constraint> Manipulator::press(QPointF position) {
    const std::optional<Constraint> part = handleAt(position);
    const std::optional<RigHandle> handle = part ? std::nullopt : view_->handleAt(position);
    isHandleGrabbed_ = handle.has_value();
    if (handle) {
        view_->selection().setHandle(QString::fromStdString(handle->pointer));
    }
    return handle ? Constraint() : part;
}

bool Manipulator::hover(std::optional<QPointF> position) {
    const std::optional<Constraint> handle = position ? handleAt(*position) : std::nullopt;
    if (std::exchange(lit_, handle) != handle) {
        update();
    }
    return handle || gesture_;
}

void Manipulator::start(ViewOptions::Tool tool) {
    const bool hasHandle = view_->selectedHandle().has_value();
    if (!hasHandle && !poser_->canPose()) {
        emit view_->document().noticed(tr("Posing works on a clip. Pick one in the outliner"));
    } else if (!hasHandle && view_->selection().joint() < 0) {
        emit view_->document().noticed(tr("Click a bone first"));
    } else {
        // Chosen from a menu, the gesture starts from where the pointer comes back into the picture.
        if (pointer_ && !contains({pointer_->x, pointer_->y})) {
            pointer_.reset();
        }
        begin(tool, std::nullopt);
    }
}

void Manipulator::startDrag(Constraint handle, QPointF from, const QMouseEvent& event) {
    pointer_ = toPixels(from);
    begin(isHandleGrabbed_ ? ViewOptions::Move : view_->options()->tool(), handle);
    takeMouse(event);
}

void Manipulator::begin(ViewOptions::Tool tool, std::optional<Constraint> handle) {
    std::optional<BoneEdit> edit;
    if (const std::optional<RigHandle> dragged = view_->selectedHandle()) {
        tool = toolFor(*dragged, tool);
        edit = HandleDrag::editOf(*dragged, tool == ViewOptions::Rotate);
        handleDrag_.emplace(view_->document(), view_->stage(), *dragged, tool == ViewOptions::Rotate);
        view_->stage().setSolvesClips(view_->stage().solvesClips() || dragged->pointer.starts_with("/ik/"));
    } else {
        view_->transport().pause();
        edit = editOfSelection();
    }
    if (edit) {
        gesture_.emplace(tool, *edit, placeOf(*edit, tool), view_->options()->usesLocalAxes(),
                         pointer_.value_or(glm::vec2(0.0F)), handle);
        view_->hover(std::nullopt);
        update();
        emit gestureChanged();
    }
}

bool Manipulator::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return takeMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (gesture_) {
            takeKey(*static_cast<QKeyEvent*>(event));
            return true;
        }
        return false;
    case QEvent::Wheel:
        return gesture_.has_value();
    case QEvent::FocusOut:
    case QEvent::Close:
        end(false);
        return false;
    default:
        return false;
    }
}

bool Manipulator::takeMouse(const QMouseEvent& event) {
    const QPointF position = mapFromScene(event.scenePosition());
    if (gesture_ && event.type() == QEvent::MouseMove && !pointer_) {
        if (contains(position)) {
            pointer_ = toPixels(position);
            gesture_->restartAt(*pointer_);
        }
        return true;
    }
    if (!gesture_ || pointer_) {
        pointer_ = toPixels(position);
    }
    if (!gesture_) {
        return false;
    }
    if (event.type() == QEvent::MouseMove) {
        gesture_->movePointer(toPixels(position), event.modifiers().testFlag(Qt::ShiftModifier));
        show(event.modifiers());
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (gesture_->isDrag() && event.button() == Qt::LeftButton) {
            end(true);
        }
        return false; // Whatever took the press must let go.
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        end(event.button() == Qt::LeftButton);
    }
    return true;
}

void Manipulator::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!gesture_ || (!isPress && key != Qt::Key_Control)) {
        return;
    }
    Qt::KeyboardModifiers modifiers = event.modifiers();
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
        end(key != Qt::Key_Escape);
        return;
    }
    if (key == Qt::Key_Control) {
        modifiers.setFlag(Qt::ControlModifier, isPress);
    } else if (key >= Qt::Key_X && key <= Qt::Key_Z && !event.isAutoRepeat()) {
        gesture_->cycleConstraint({key - Qt::Key_X, modifiers.testFlag(Qt::ShiftModifier)});
    } else if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus) {
        gesture_->type(QChar(key));
    } else if (key == Qt::Key_Period || key == Qt::Key_Comma) {
        gesture_->type('.');
    } else if (key == Qt::Key_Backspace) {
        gesture_->erase();
    }
    show(modifiers);
}

void Manipulator::show(Qt::KeyboardModifiers modifiers) {
    if (gesture_) {
        gesture_->setSnaps(view_->options()->snaps() != modifiers.testFlag(Qt::ControlModifier));
        handleDrag_ ? handleDrag_->show(gesture_->locals().front().second)
                    : poser_->setLocals(gesture_->locals(), gesture_->way());
        update();
        emit gestureChanged();
    }
}

void Manipulator::end(bool keeps) {
    if (const std::optional<PoseGesture> ended = std::exchange(gesture_, std::nullopt)) {
        if (const std::optional<HandleDrag> drag = std::exchange(handleDrag_, std::nullopt)) {
            drag->end(keeps);
        } else {
            keeps ? poser_->finishGesture(ended->name()) : poser_->cancelGesture();
        }
        lit_.reset();
        update();
        emit gestureChanged();
    }
}

QSGNode* Manipulator::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    OverlayMesh mesh;
    if (gesture_) {
        gesture_->draw(mesh);
    } else if (const std::optional<Gizmo> shown = gizmo()) {
        shown->draw(mesh, lit_);
    }
    QSGNode* node = mesh.toNode(old);
    isDrawn_ = node != nullptr;
    return node;
}

} // namespace sinew::editor
