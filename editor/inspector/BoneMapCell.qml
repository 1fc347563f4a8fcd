import QtQuick
import Sinew

// One rig's bone for one role. A corrected one is in the accent colour, and has a button to make it automatic again.
Item {
    id: root

    required property BoneMapColumn column
    required property int role
    readonly property string key: column.roleKeys[role]
    readonly property var corrected: column.corrected
    readonly property var missing: column.missing
    readonly property bool isCorrected: corrected.includes(key)
    readonly property bool isMissing: missing.includes(key)

    implicitHeight: Theme.controlHeight

    Picker {
        objectName: root.objectName + ":" + root.key
        width: root.width - (reset.visible ? reset.width : 0)
        enabled: root.column.choices.length > 0
        names: root.column.choices
        current: root.column.bones[root.role] ?? ""
        placeholderText: root.isMissing ? qsTr("Missing") : qsTr("None")
        iconName: root.isMissing ? "error" : ""
        foreground: root.isMissing ? Theme.error : root.isCorrected ? Theme.accent
                                                 : current === "" ? Theme.textDisabled : Theme.text
        Accessible.name: root.key
        onPicked: name => root.column.choose(root.role, name)
    }
    IconButton {
        id: reset

        objectName: root.objectName + "Reset:" + root.key
        anchors.right: parent.right
        visible: root.isCorrected
        iconName: "undo"
        foreground: Theme.accent
        toolTip: qsTr("Corrected by hand. Click to make it automatic")
        onClicked: root.column.reset(root.role)
    }
}
