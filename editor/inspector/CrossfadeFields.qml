import QtQuick
import QtQuick.Layouts
import Sinew

// The `crossfade` at a JSON pointer. The parts are named objectName + "Duration", "Easing", "Warp", "Sync" and "Inertialize".
ColumnLayout {
    id: root

    required property Document document
    required property string pointer
    // A transition's own fade stays in the file at 0 seconds, which is a cut.
    property bool keepsZero: false
    property bool hasCycle: true
    readonly property real seconds: duration.value
    readonly property var easings: ["linear", "easeIn", "easeOut", "easeInOut"]
    readonly property var easingLabels: [qsTr("Linear"), qsTr("Ease in"), qsTr("Ease out"), qsTr("Ease in and out")]

    spacing: Theme.unit

    JsonField {
        id: easing

        document: root.document
        pointer: root.pointer + "/easing"
        fallback: "linear"
        step: qsTr("Set Easing")
    }
    InspectorRow {
        label: qsTr("Crossfade")

        JsonNumber {
            id: duration

            objectName: root.objectName + "Duration"
            Layout.fillWidth: false
            Layout.preferredWidth: 14 * Theme.unit
            document: root.document
            pointer: root.pointer + "/duration"
            fallback: root.keepsZero ? undefined : 0
            step: qsTr("Set Crossfade")
            from: 0
            stepPerPixel: 0.005
            suffix: qsTr(" s")
            toolTip: qsTr("How long the fade in takes")
        }
        Picker {
            objectName: root.objectName + "Easing"
            Layout.fillWidth: true
            enabled: !inertialize.checked
            toolTip: qsTr("Easing")
            names: root.easingLabels
            current: root.easingLabels[root.easings.indexOf(easing.text)] ?? easing.text
            onPicked: name => easing.setText(root.easings[root.easingLabels.indexOf(name)])
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight
        spacing: 2 * Theme.unit

        JsonCheck {
            objectName: root.objectName + "Warp"
            visible: root.hasCycle || checked
            enabled: !inertialize.checked
            document: root.document
            pointer: root.pointer + "/warp"
            text: qsTr("Warp")
            toolTip: qsTr("While they fade, both sides' cycles take the same time")
        }
        JsonCheck {
            objectName: root.objectName + "Sync"
            visible: root.hasCycle || checked
            document: root.document
            pointer: root.pointer + "/sync"
            text: qsTr("Sync")
            toolTip: qsTr("The new state starts as far through its cycle as the old one is")
        }
        JsonCheck {
            id: inertialize

            objectName: root.objectName + "Inertialize"
            document: root.document
            pointer: root.pointer + "/inertialize"
            text: qsTr("Inertialize")
            toolTip: qsTr("The old side stops at once, and its difference from the new pose dies away")
        }
    }
}
