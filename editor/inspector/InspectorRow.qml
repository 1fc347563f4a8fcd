import QtQuick
import QtQuick.Layouts
import Sinew

// A label, and the controls that follow it.
RowLayout {
    id: root

    property string label
    property string toolTip
    property int lineHeight: Theme.controlHeight

    Layout.fillWidth: true
    spacing: Theme.unit
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    BodyText {
        Layout.preferredWidth: 19 * Theme.unit
        Layout.preferredHeight: root.lineHeight
        Layout.alignment: Qt.AlignTop
        text: root.label
        dim: true

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.toolTip
            shown: hover.hovered
        }
    }
}
