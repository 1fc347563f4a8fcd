import QtQuick
import QtQuick.Window
import Sinew

// A clip on its way from one panel to another. A DropArea with the key "sinew/clip" gets it as the drag's source.
Item {
    id: root

    property string name
    readonly property bool carrying: tag.Drag.active
    // From a press until the clip is dropped, or Escape is pressed.
    property bool held: false

    // `position` is in the window.
    function carry(clip: string, position: point) {
        name = clip;
        tag.parent = root.Window.contentItem;
        tag.x = position.x - tag.Drag.hotSpot.x;
        tag.y = position.y - tag.Drag.hotSpot.y;
        tag.Drag.active = true;
        forceActiveFocus();
    }

    function drop() {
        held = false;
        focus = false;
        tag.Drag.drop();
    }

    function cancel() {
        held = false;
        focus = false;
        tag.Drag.cancel();
    }

    Keys.onEscapePressed: cancel()

    Surface {
        id: tag

        z: 1
        width: label.implicitWidth + 4 * Theme.unit
        height: Theme.controlHeight
        visible: root.carrying
        opacity: 0.9
        border.color: Theme.accent
        Drag.source: root
        Drag.keys: ["sinew/clip"]
        Drag.hotSpot: Qt.point(-3 * Theme.unit, height / 2)

        BodyText {
            id: label

            anchors.centerIn: parent
            text: root.name
        }
    }
}
