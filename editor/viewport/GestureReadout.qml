import QtQuick
import QtQuick.Layouts
import Sinew

// The amount of a move, a rotation or a scale that is under way, and the keys that work meanwhile.
Surface {
    id: root

    required property Manipulator manipulator

    visible: manipulator.readout !== ""
    width: Math.min(parent.width - 4 * Theme.unit, 68 * Theme.unit)
    height: layout.implicitHeight + 3 * Theme.unit
    color: Qt.alpha(Theme.backdrop, 0.85)

    ColumnLayout {
        id: layout

        anchors.centerIn: parent
        width: root.width - 4 * Theme.unit
        spacing: Theme.unit / 2

        BodyText {
            objectName: "gestureReadout"
            Layout.fillWidth: true
            text: root.manipulator.readout
            font.weight: Font.DemiBold
        }
        BodyText {
            Layout.fillWidth: true
            text: root.manipulator.followsPointer ? qsTr("X, Y, Z: axis · type a number · Ctrl: snap\nClick or Enter: done · Esc: cancel")
                                                  : qsTr("Ctrl: snap · Shift: fine · Esc: cancel")
            wrapMode: Text.Wrap
            dim: true
            small: true
        }
    }
}
