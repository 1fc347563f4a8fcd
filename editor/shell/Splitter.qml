pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

T.SplitView {
    id: root

    signal resized

    onResizingChanged: {
        if (!resizing)
            resized();
    }

    handle: Rectangle {
        objectName: root.objectName + "Handle"
        implicitWidth: Theme.unit
        implicitHeight: Theme.unit
        color: T.SplitHandle.pressed ? Theme.accent : T.SplitHandle.hovered ? Theme.hover : Theme.backdrop
    }
}
