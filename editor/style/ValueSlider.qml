import QtQuick
import QtQuick.Templates as T
import Sinew

// Bind `value`, and apply `onEdited`. Each drag or key press comes between one `started` and one `finished`.
T.Slider {
    id: root

    property color color: Theme.accent

    signal started
    signal edited(value: real)
    signal finished

    implicitWidth: 24 * Theme.unit
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    onMoved: edited(value)
    onPressedChanged: pressed ? started() : finished()

    background: Rectangle {
        y: (root.height - height) / 2
        height: Theme.unit
        radius: height / 2
        color: Theme.hover

        Rectangle {
            width: root.position * parent.width
            height: parent.height
            radius: height / 2
            color: root.enabled ? root.color : Theme.textDisabled
        }
    }
    handle: Rectangle {
        x: root.visualPosition * (root.availableWidth - width)
        y: (root.height - height) / 2
        implicitWidth: 3 * Theme.unit
        implicitHeight: implicitWidth
        radius: width / 2
        color: !root.enabled ? Theme.textDisabled : root.visualFocus || root.pressed ? root.color : Theme.text
    }
}
