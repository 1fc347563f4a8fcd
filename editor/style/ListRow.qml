import QtQuick
import QtQuick.Layouts
import Sinew

// A row of a list: an icon, `text`, and a dim `detail` at the right. `highlighted` shows it as selected.
RowButton {
    id: root

    property string iconName
    property color iconColor: highlighted ? Theme.text : Theme.textDim
    property string detail
    // Otherwise the name comes first where there is no room for both.
    property bool keepsDetail: false
    property bool dim: false

    width: ListView.view ? ListView.view.width : implicitWidth
    implicitHeight: Theme.controlHeight
    leftPadding: 2 * Theme.unit
    rightPadding: 3 * Theme.unit
    hoverEnabled: true
    Accessible.name: text

    contentItem: RowLayout {
        spacing: 1.5 * Theme.unit

        Icon {
            visible: root.iconName !== ""
            name: root.iconName
            color: root.iconColor
        }
        BodyText {
            id: label

            Layout.fillWidth: true
            text: root.text
            dim: root.dim
            elide: Text.ElideMiddle
        }
        BodyText {
            objectName: root.objectName + ":detail"
            visible: root.keepsDetail || label.implicitWidth + implicitWidth + 7 * Theme.unit <= root.availableWidth
            text: root.detail
            dim: true
            small: true
        }
    }

    Tip {
        text: root.text
        shown: root.hovered && label.truncated
    }
}
