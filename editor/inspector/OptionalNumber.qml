import QtQuick
import QtQuick.Layouts
import Sinew

// A number that can be left out. Its parts are named objectName + "Add", "Number" and "Clear".
RowLayout {
    id: root

    // Undefined while it is left out.
    property var value
    property real suggestion: 0
    property string label
    property alias prefix: number.label
    property alias from: number.from
    property alias to: number.to
    property alias suffix: number.suffix
    property alias toolTip: number.toolTip
    readonly property bool isSet: value !== undefined

    signal edited(value: var)
    signal finished

    function choose(chosen: var) {
        edited(chosen);
        finished();
    }

    Layout.fillWidth: true
    Layout.preferredWidth: 20 * Theme.unit
    spacing: 0

    PushButton {
        objectName: root.objectName + "Add"
        Layout.fillWidth: true
        visible: !root.isSet
        iconName: "plus"
        text: root.label
        toolTip: root.toolTip
        foreground: Theme.textDim
        onClicked: root.choose(root.suggestion)
    }
    NumberField {
        id: number

        objectName: root.objectName + "Number"
        Layout.fillWidth: true
        visible: root.isSet
        decimals: 3
        trimsZeros: true
        value: root.value ?? 0
        onEdited: value => root.edited(value)
        onFinished: root.finished()
    }
    IconButton {
        objectName: root.objectName + "Clear"
        visible: root.isSet
        iconName: "close"
        foreground: Theme.textDim
        toolTip: qsTr("Remove the %1").arg(root.label)
        onClicked: root.choose(undefined)
    }
}
