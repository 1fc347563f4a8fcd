import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// A heading and a few sentences. Its children go at its right.
T.ItemDelegate {
    id: root

    required property string heading
    required property string words
    default property alias buttons: extras.data
    // A click on it goes somewhere.
    property bool leads: false
    property int headingWidth: 22 * Theme.unit
    property color headingColor: leads ? Theme.accent : Theme.text
    property string toolTip

    Layout.fillWidth: true
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    verticalPadding: Theme.unit / 2
    horizontalPadding: Theme.unit
    hoverEnabled: leads
    focusPolicy: leads ? Qt.TabFocus : Qt.NoFocus
    text: words
    Accessible.name: heading + ": " + words

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered || root.visualFocus ? Theme.control : "transparent"

        Tip {
            text: root.toolTip
            shown: root.hovered
        }
    }
    contentItem: RowLayout {
        spacing: 2 * Theme.unit

        BodyText {
            Layout.preferredWidth: root.headingWidth
            Layout.fillWidth: root.words === ""
            Layout.alignment: Qt.AlignTop
            text: root.heading
            color: root.headingColor
            font.weight: Font.DemiBold
        }
        BodyText {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            visible: root.words !== ""
            text: root.words
            wrapMode: Text.Wrap
        }
        Row {
            id: extras

            Layout.alignment: Qt.AlignTop
            spacing: Theme.unit
        }
    }
}
