import QtQuick
import QtQuick.Layouts
import Sinew

// A number, or a parameter times a scale, at a JSON pointer. `from` and `to` bound only the plain number.
// The parts are named objectName + "Number", "Parameter" and "Undrive".
RowLayout {
    id: root

    required property Document document
    property alias pointer: driven.pointer
    property alias step: driven.step
    property real from: -Infinity
    property real to: Infinity
    property string toolTip
    readonly property bool isDriven: driven.parameter !== ""

    Layout.fillWidth: true
    spacing: Theme.unit

    DrivenValue {
        id: driven

        document: root.document
        fallback: 1
    }
    NumberField {
        objectName: root.objectName + "Number"
        Layout.preferredWidth: 14 * Theme.unit
        from: root.isDriven ? -Infinity : root.from
        to: root.isDriven ? Infinity : root.to
        suffix: root.isDriven ? " ×" : ""
        toolTip: root.isDriven ? qsTr("What the parameter is multiplied by") : root.toolTip
        value: driven.factor
        onEdited: value => driven.setFactor(value)
        onFinished: root.document.endMerge()
    }
    ParameterPicker {
        objectName: root.objectName + "Parameter"
        Layout.fillWidth: true
        document: root.document
        placeholderText: qsTr("Drive by…")
        toolTip: qsTr("A parameter that it follows")
        current: driven.parameter
        onPicked: name => driven.driveBy(name)
    }
    IconButton {
        objectName: root.objectName + "Undrive"
        visible: root.isDriven
        iconName: "close"
        toolTip: qsTr("Stop Following the Parameter")
        onClicked: driven.reset()
    }
}
