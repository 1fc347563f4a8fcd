import QtQuick
import QtQuick.Layouts
import Sinew

// The root of every panel: a header over a clipped body. Children go in the body. `headerItems` go in a RowLayout that
// fills the header between the title and the maximise button.
Rectangle {
    id: root

    default property alias content: body.data
    property alias headerItems: tools.data
    property string title
    property string iconName

    // The shell's.
    property bool maximised: false
    property bool outlined: false

    signal maximiseRequested

    color: Theme.panel
    clip: true
    Accessible.role: Accessible.Pane
    Accessible.name: title

    // In `data` by name, because the default property is the body's.
    data: [
        Item {
            id: body

            anchors.fill: parent
            anchors.topMargin: Theme.headerHeight
            clip: true
        },
        Rectangle {
            width: parent.width
            height: Theme.headerHeight
            color: Theme.header

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 2 * Theme.unit
                anchors.rightMargin: Theme.unit + maximise.width + Theme.unit
                spacing: 1.5 * Theme.unit
                clip: true

                Icon {
                    visible: root.iconName !== ""
                    name: root.iconName
                    color: Theme.textDim
                }
                BodyText {
                    // In a narrow panel the tools matter more, and the icon still names it.
                    visible: root.width >= implicitWidth + tools.implicitWidth + 17 * Theme.unit
                    rightPadding: Theme.unit
                    text: root.title
                    font.weight: Font.DemiBold
                }
                RowLayout {
                    id: tools

                    Layout.fillWidth: true
                    Layout.maximumWidth: Infinity
                    spacing: Theme.unit
                }
            }
            IconButton {
                id: maximise

                objectName: root.objectName + "Maximise"
                x: parent.width - width - Theme.unit
                y: Theme.unit
                iconName: root.maximised ? "restore" : "maximise"
                foreground: hovered || root.maximised ? Theme.text : Theme.textDim
                toolTip: Commands.keymap.tip(root.maximised ? qsTr("Restore Panels") : qsTr("Maximise Panel"), "maximisePanel")
                onClicked: root.maximiseRequested()
            }
        },
        Rectangle {
            anchors.fill: parent
            visible: root.outlined
            color: "transparent"
            border.color: Theme.accent
        }
    ]
}
