#include <editor/viewport/drive_input.h>

#include <editor/style/commands.h>
#include <editor/transport/driver.h>

#include <QCursor>
#include <QQmlEngine>
#include <QQuickWindow>

namespace sinew::editor {
namespace {

/// To the right of the picture, and into it. Zero for any other key.
glm::dvec2 wayOfKey(int key) {
    const auto is = [&](int letter, int arrow) { return key == letter || key == arrow ? 1.0 : 0.0; };
    return {is(Qt::Key_D, Qt::Key_Right) - is(Qt::Key_A, Qt::Key_Left),
            is(Qt::Key_W, Qt::Key_Up) - is(Qt::Key_S, Qt::Key_Down)};
}

} // namespace

DriveInput::DriveInput(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &DriveInput::alwaysAimsChanged, this, &DriveInput::steer);
}

void DriveInput::componentComplete() {
    QQuickItem::componentComplete();
    connect(&driver(), &Driver::switched, this, &DriveInput::followSwitch);
    connect(&view_->camera(), &ViewCamera::moved, this, &DriveInput::steer);
    // A hidden viewport takes no keys.
    connect(this, &QQuickItem::visibleChanged, this, &DriveInput::releaseAll);
}

void DriveInput::followSwitch() {
    pointer_.reset();
    releaseAll();
    setProperty("alwaysAims", false);
    setAcceptedMouseButtons(driver().isOn() ? Qt::RightButton : Qt::NoButton);
    if (window() != nullptr) {
        driver().isOn() ? window()->installEventFilter(this) : window()->removeEventFilter(this);
    }
}

bool DriveInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        return !isKeyboardElsewhere() && press(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat() && held_.remove(key->key())) {
            steer();
        }
        return false;
    case QEvent::MouseMove:
        if (const QPointF position = mapFromScene(static_cast<QMouseEvent*>(event)->scenePosition());
            isButtonHeld_ || contains(position)) {
            pointer_ = position;
            steer();
        }
        return false;
    case QEvent::FocusOut:
        releaseAll();
        return false;
    default:
        return false;
    }
}

bool DriveInput::isKeyboardElsewhere() const {
    for (const QQuickItem* item = window()->activeFocusItem(); item != nullptr; item = item->parentItem()) {
        if (item->inherits("QQuickPopupItem")) {
            return true;
        }
    }
    return !isVisible() || focusedTextField() != nullptr;
}

bool DriveInput::press(const QKeyEvent& event) {
    const int key = event.key();
    const bool isChord = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    // A W that is being held must not become Ctrl+W.
    if (held_.contains(key) || (!isChord && (key == Qt::Key_Shift || wayOfKey(key) != glm::dvec2(0.0)))) {
        // A repeat presses nothing: the D that began the drive may still be down.
        if (!event.isAutoRepeat()) {
            held_.insert(key);
            steer();
        }
        return true;
    }
    if (!isChord && key >= Qt::Key_1 && key <= Qt::Key_9) {
        driver().setGait(driver().gaits().value(key - Qt::Key_1));
        return true;
    }
    return key != Qt::Key_Tab && key != Qt::Key_Backtab && Commands::of(*qmlEngine(this)).pressInMode("drive", event);
}

void DriveInput::mousePressEvent(QMouseEvent* event) {
    isButtonHeld_ = true;
    pointer_ = event->position();
    steer();
}

void DriveInput::mouseUngrabEvent() {
    isButtonHeld_ = false;
    steer();
}

void DriveInput::releaseAll() {
    held_.clear();
    mouseUngrabEvent();
}

/// Toward the point of the character's level that is under the pointer, or under the sky toward the horizon.
std::optional<double> DriveInput::aim() const {
    if (!pointer_ || (!isButtonHeld_ && !alwaysAims_)) {
        return std::nullopt;
    }
    const render::Ray ray = view_->camera().camera().rayThrough({pointer_->x(), pointer_->y()}, view_->camera().size());
    const glm::dvec3 eye = glm::dvec3(ray.origin) - view_->stage().character()->placement().position;
    const glm::dvec3 direction(ray.direction);
    return Bearing(direction.y * eye.y < -1e-6 ? eye - direction * (eye.y / direction.y) : direction).degrees;
}

void DriveInput::steer() {
    if (!driver().isOn() || view_->stage().character() == nullptr) {
        unsetCursor();
        return;
    }
    glm::dvec2 way(0.0);
    for (const int key : std::as_const(held_)) {
        way += wayOfKey(key);
    }
    way = glm::clamp(way, -1.0, 1.0);
    const glm::dvec2 ahead = -alongHeading(view_->camera().camera().heading);
    const glm::dvec2 stick = way.x * glm::dvec2(-ahead.y, ahead.x) + way.y * ahead;
    const std::optional<double> before = driver().controls().aim;
    driver().setControls({stick / std::max(glm::length(stick), 1.0), aim(), held_.contains(Qt::Key_Shift)});
    if (const bool aims = driver().controls().aim.has_value(); aims != before.has_value()) {
        aims ? setCursor(Qt::CrossCursor) : unsetCursor();
    }
}

} // namespace sinew::editor
