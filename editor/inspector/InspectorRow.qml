import QtQuick
import QtQuick.Layouts
import Sinew

// A label, and the controls that follow it.
RowLayout {
    id: root

    property string label
    property string toolTip
    // The label is a name of the user's, which can be long and differ from the next only at its end.
    property bool isName: false
    property int lineHeight: Theme.controlHeight

    Layout.fillWidth: true
    spacing: Theme.unit
    Accessible.role: Accessible.Grouping
    Accessible.name: label

    BodyText {
        Layout.preferredWidth: Math.max(19 * Theme.unit, root.isName ? Math.min(implicitWidth + Theme.unit, 32 * Theme.unit) : 0)
        elide: root.isName ? Text.ElideMiddle : Text.ElideRight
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
