import QtQuick
import QtQuick.Layouts
import Sinew

// A chain's target, pole or rotation: none, a world value, or a node with an offset.
ColumnLayout {
    id: root

    required property RigEditor editor
    required property string chain
    required property string key
    property alias label: row.label
    property alias toolTip: row.toolTip
    property string noneText: qsTr("(none)")
    readonly property string worldText: qsTr("(in the world)")
    readonly property bool turns: key === "rotation"
    readonly property bool exists: field.exists
    readonly property string pointer: "/ik" + field.member(chain) + "/" + key

    spacing: Theme.unit

    RigField {
        id: field

        document: root.editor.document
        pointer: root.pointer
        step: qsTr("Remove %1").arg(root.label)
    }
    InspectorRow {
        id: row

        Picker {
            objectName: root.pointer
            Layout.fillWidth: true
            toolTip: root.toolTip
            placeholderText: root.noneText
            current: !field.exists ? "" : field.node !== "" ? field.node : root.worldText
            onOpening: names = [root.noneText, root.worldText, ...root.editor.document.jointLabels]
            onPicked: name => {
                if (name === root.noneText)
                    field.put(undefined);
                else if (name !== current)
                    root.editor.setFollowed(root.chain, root.key, name === root.worldText ? "" : name);
            }
        }
        HandleButton {
            visible: field.exists && !root.turns
            selection: root.editor.selection
            pointer: root.pointer
        }
    }
    RigVector {
        visible: field.exists
        document: root.editor.document; pointer: root.pointer
        label: field.node !== "" ? qsTr("Offset") : root.turns ? qsTr("Angles") : qsTr("Position")
        turns: root.turns
    }
}
