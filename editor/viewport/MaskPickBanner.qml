import QtQuick
import QtQuick.Layouts
import Sinew

// Says that clicks go to the mask that is being edited, and how to stop.
Surface {
    id: root

    required property EditedMask mask

    objectName: "maskPickBanner"
    visible: mask.picking
    implicitHeight: layout.implicitHeight + 4 * Theme.unit
    border.color: Theme.accent

    Command {
        id: stop

        objectName: "stopPickingBones"
        menu: Command.Edit; section: 8; enabled: root.mask.picking
        text: qsTr("Stop Picking Bones"); shortcuts: ["Esc"]
        onTriggered: root.mask.picking = false
    }
    RowLayout {
        id: layout

        x: 3 * Theme.unit
        y: 2 * Theme.unit
        width: root.width - 5 * Theme.unit
        spacing: 2 * Theme.unit

        BodyText {
            Layout.fillWidth: true
            text: qsTr("Click a bone or the body to include it and all below it. Click again, or with Shift, to exclude.")
            wrapMode: Text.Wrap
        }
        PushButton {
            objectName: "maskPickDone"
            text: qsTr("Done")
            toolTip: stop.toolTip
            primary: true
            onClicked: stop.trigger()
        }
    }
}
