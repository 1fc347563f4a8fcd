import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// The title of a part of a panel. If it is `collapsible`, a click flips `expanded`: bind the part's `visible` to that.
// Its children go at its right.
T.AbstractButton {
    id: root

    default property alias trailing: extras.data
    property string detail
    property bool collapsible: true
    property bool expanded: true

    implicitHeight: 7 * Theme.unit
    leftPadding: collapsible ? Theme.unit : 2 * Theme.unit
    rightPadding: 2 * Theme.unit
    focusPolicy: collapsible ? Qt.TabFocus : Qt.NoFocus
    Accessible.name: text
    onClicked: expanded = !collapsible || !expanded

    background: Rectangle {
        color: root.visualFocus ? Theme.control : "transparent"

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.backdrop
        }
    }
    contentItem: RowLayout {
        spacing: Theme.unit

        Icon {
            visible: root.collapsible
            name: root.expanded ? "chevron-down" : "chevron-right"
            color: Theme.textDim
        }
        BodyText {
            text: root.text
            font.weight: Font.DemiBold
        }
        BodyText {
            Layout.fillWidth: true
            leftPadding: Theme.unit
            text: root.detail
            dim: true
            small: true
        }
        Row {
            id: extras

            spacing: Theme.unit
        }
    }
}
