#include <editor/shell/keyboard_focus.h>

#include <editor/shell/workspace.h>
#include <editor/style/commands.h>
#include <editor/style/theme.h>

#include <QQuickItem>
#include <QQuickWindow>

namespace sinew::editor {
namespace {

bool isInAPopup(const QQuickItem* item) {
    return item != nullptr && (item->inherits("QQuickPopupItem") || isInAPopup(item->parentItem()));
}

/// With a row to spare, so that a list has made the next one before Tab asks for it.
void scrollIntoView(const QQuickItem& item) {
    for (QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        if (view->inherits("QQuickFlickable")) {
            const QRectF area = item.mapRectToItem(view, item.boundingRect());
            const double above = area.top() - Theme::controlHeight;
            const double below = area.bottom() + Theme::controlHeight - view->height();
            const double first = view->property("originY").toDouble();
            const double last = first + std::max(view->property("contentHeight").toDouble() - view->height(), 0.0);
            const double wanted = view->property("contentY").toDouble() + std::min(above, std::max(below, 0.0));
            view->setProperty("contentY", std::clamp(wanted, first, last));
        }
    }
}

} // namespace

KeyboardFocus::KeyboardFocus(QQuickWindow& window, Workspace& workspace) : window_(window), workspace_(workspace) {
    window.installEventFilter(this);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, &KeyboardFocus::followFocus);
}

bool KeyboardFocus::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        workspace_.setPointer(static_cast<QMouseEvent*>(event)->scenePosition());
    } else if (event->type() == QEvent::MouseButtonPress) {
        isTabbing_ = false;
        QQuickItem* field = focusedTextField();
        const QPointF position = static_cast<QMouseEvent*>(event)->scenePosition();
        if (field != nullptr && !field->contains(field->mapFromScene(position))) {
            field->setFocus(false);
        }
        releaseControl();
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        isTabbing_ = key == Qt::Key_Tab || key == Qt::Key_Backtab;
        if (key == Qt::Key_Escape) {
            releaseControl();
        }
    }
    return false;
}

void KeyboardFocus::followFocus() {
    if (const QQuickItem* focus = window_.activeFocusItem(); isTabbing_ && focus != nullptr) {
        scrollIntoView(*focus);
        if (!isInAPopup(focus)) {
            workspace_.setPointer(focus->mapToScene(focus->boundingRect().center()));
        }
    }
}

void KeyboardFocus::releaseControl() const {
    QQuickItem* item = window_.activeFocusItem();
    if (item == nullptr || !item->property("visualFocus").toBool() || isInAPopup(item)) {
        return;
    }
    // From each scope around it too, since a list that has the keyboard takes the arrows.
    for (; item != nullptr && item->objectName() != "shortcutScope"; item = item->parentItem()) {
        item->setFocus(false);
    }
}

} // namespace sinew::editor
