import QtQuick
import QtQuick.Layouts
import Sinew

// A slider with its number. Unless it `isBounded`, the number can be dragged or typed past the slider's ends.
// The parts are named objectName + "Slider" and objectName + "Number".
RowLayout {
    id: root

    property string label
    property real value: 0
    property real from: 0
    property real to: 1
    property bool isBounded: false
    readonly property int decimals: to - from > 100 ? 0 : to - from < 0.5 ? 3 : 2

    signal edited(value: real)
    signal finished

    spacing: 2 * Theme.unit

    ValueSlider {
        objectName: root.objectName + "Slider"
        Layout.fillWidth: true
        from: root.from
        to: root.to
        value: root.value
        Accessible.name: root.label
        onEdited: value => root.edited(Number(value.toFixed(root.decimals)))
        onFinished: root.finished()
    }
    NumberField {
        objectName: root.objectName + "Number"
        Layout.preferredWidth: 14 * Theme.unit
        from: root.isBounded ? root.from : -Infinity
        to: root.isBounded ? root.to : Infinity
        decimals: root.decimals
        toolTip: root.label
        value: root.value
        // Fixed for the drag, which can stretch the slider's range.
        onStarted: stepPerPixel = (root.to - root.from) / 200
        onEdited: value => root.edited(value)
        onFinished: root.finished()
    }
}
