#pragma once

#include <QQuickItem>

namespace sinew::test {

/// It and all below it that are visible, in the order of the tree.
inline QList<QQuickItem*> shownItems(QQuickItem* top) {
    QList<QQuickItem*> all;
    if (top->isVisible()) {
        all.append(top);
        for (QQuickItem* child : top->childItems()) {
            all += shownItems(child);
        }
    }
    return all;
}

/// A button, a slider or a field that can be used now.
inline bool isControl(const QQuickItem* item) {
    const bool takesInput = item->inherits("QQuickAbstractButton") || item->inherits("QQuickSlider") ||
                            item->inherits("QQuickTextInput") || item->activeFocusOnTab();
    return takesInput && item->isEnabled() && !item->size().isEmpty();
}

/// Its objectName, or else its type, after that of the nearest named item above it.
inline QString placeOf(const QQuickItem* item) {
    if (!item->objectName().isEmpty() || item->parentItem() == nullptr) {
        return item->objectName();
    }
    return placeOf(item->parentItem()) + '/' + QString(item->metaObject()->className()).section('_', 0, 0);
}

} // namespace sinew::test
