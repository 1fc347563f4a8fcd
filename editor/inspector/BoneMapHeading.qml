import QtQuick
import QtQuick.Layouts
import Sinew

// What stands over one rig's column of the bone map.
RowLayout {
    id: root

    required property BoneMapColumn column
    property string title

    spacing: Theme.unit

    BodyText {
        Layout.preferredHeight: Theme.controlHeight
        text: root.title
        font.weight: Font.DemiBold
    }
    BodyText {
        objectName: root.objectName + "Missing"
        Layout.fillWidth: true
        text: root.column.missing.length > 0 ? qsTr("%1 missing").arg(root.column.missing.length) : ""
        color: Theme.error
        small: true
    }
    PushButton {
        objectName: root.objectName + "ResetAll"
        visible: root.column.corrected.length > 0
        horizontalPadding: 1.5 * Theme.unit
        flat: true
        foreground: Theme.accent
        text: qsTr("Reset")
        toolTip: qsTr("Drop every correction to this rig")
        onClicked: root.column.resetAll()
    }
}
