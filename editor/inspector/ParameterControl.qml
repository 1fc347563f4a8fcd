import QtQuick
import QtQuick.Layouts
import Sinew

// The control that suits a parameter's type. A line under a slider shows a smoothed value that lags.
Item {
    id: root

    // The control's objectName.
    required property string controlName
    required property string label
    required property int kind
    required property var value
    property real smoothed: number
    property real least: 0
    property real most: 1
    readonly property real number: kind === ParameterList.Number ? Number(value) || 0 : 0

    signal edited(value: var)
    signal finished

    Layout.fillWidth: true
    implicitHeight: Theme.controlHeight

    SliderField {
        id: slider

        objectName: root.controlName
        anchors.fill: parent
        visible: root.kind === ParameterList.Number
        label: root.label
        from: root.least
        to: root.most
        value: root.number
        onEdited: value => root.edited(value)
        onFinished: root.finished()
    }
    Rectangle {
        readonly property real span: Math.max(root.most - root.least, 1e-9)

        objectName: root.controlName + "Smoothed"
        y: root.height - height
        width: Math.max(2, (root.width - 16 * Theme.unit) * Math.min(1, (root.smoothed - root.least) / span))
        height: 2
        visible: slider.visible && Math.abs(root.smoothed - root.number) > 0.002 * span
        color: Theme.warning
    }
    CheckField {
        objectName: root.controlName
        anchors.fill: parent
        visible: root.kind === ParameterList.Boolean
        text: checked ? qsTr("true") : qsTr("false")
        checked: root.value === 1
        Accessible.name: root.label
        onEdited: value => {
            root.edited(value);
            root.finished();
        }
    }
    NameBox {
        objectName: root.controlName
        anchors.fill: parent
        visible: root.kind === ParameterList.Text
        value: root.kind === ParameterList.Text ? root.value : ""
        placeholderText: qsTr("Empty text")
        onCommitted: typed => {
            root.edited(typed);
            root.finished();
        }
    }
}
