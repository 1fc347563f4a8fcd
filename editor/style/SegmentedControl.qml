pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One choice out of a few. Bind `currentIndex` to the truth and change that in `onActivated`.
// A segment's objectName is this one's followed by its index.
Rectangle {
    id: root

    property var labels: []
    property var toolTips: []
    property var disabledIndices: []
    property int currentIndex: 0
    property bool compact: false
    // The least room on each side of a label.
    property int padding: 3 * Theme.unit

    signal activated(index: int)

    implicitWidth: row.implicitWidth
    implicitHeight: Theme.controlHeight
    radius: Theme.radius
    color: Theme.well

    RowLayout {
        id: row

        anchors.fill: parent
        spacing: 0

        Repeated {
            model: root.labels.length

            PushButton {
                required property int index

                objectName: root.objectName + index
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: root.compact ? Theme.controlHeight : implicitWidth
                horizontalPadding: root.padding
                text: root.labels[index] ?? ""
                toolTip: root.toolTips[index] ?? ""
                flat: true
                enabled: !root.disabledIndices.includes(index)
                checked: index === root.currentIndex
                foreground: !enabled ? Theme.textDisabled : checked || hovered ? Theme.text : Theme.textDim
                onClicked: root.activated(index)
            }
        }
    }
}
