import QtQuick
import QtQuick.Layouts
import Sinew

// Says that the pose will go when the playhead moves, and offers to keep it.
Surface {
    id: root

    required property Poser poser

    objectName: "unkeyedBanner"
    implicitWidth: layout.implicitWidth + 3 * Theme.unit
    implicitHeight: layout.implicitHeight + 2 * Theme.unit
    border.color: Qt.alpha(Theme.warning, 0.6)

    // Keeps clicks from the viewport below.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
    RowLayout {
        id: layout

        x: 2 * Theme.unit
        y: Theme.unit
        spacing: Theme.unit

        BodyText {
            rightPadding: Theme.unit
            text: qsTr("Pose not keyed")
            color: Theme.warning
        }
        PushButton {
            objectName: "unkeyedKey"
            text: Commands.keymap.tip(qsTr("Key"), "setKey")
            primary: true
            onClicked: root.poser.setKey()
        }
        PushButton {
            objectName: "unkeyedDiscard"
            text: qsTr("Discard")
            onClicked: root.poser.discard()
        }
    }
}
