import QtQuick
import QtQuick.Layouts
import Sinew

// What looks wrong about the size or axes of the model or an import, with its fix.
Surface {
    id: root

    required property ModelSettings settings

    objectName: "advice"
    visible: settings.finding !== "" && !settings.isAdviceDismissed
    implicitHeight: layout.implicitHeight + 4 * Theme.unit
    border.color: Qt.alpha(Theme.warning, 0.6)

    // Keeps clicks from the viewport below.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
    GridLayout {
        id: layout

        x: 3 * Theme.unit
        y: 2 * Theme.unit
        width: root.width - 5 * Theme.unit
        columns: 3
        columnSpacing: 2 * Theme.unit
        rowSpacing: 1.5 * Theme.unit

        Icon {
            Layout.rowSpan: 2
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: Theme.unit
            name: "warning"
            color: Theme.warning
        }
        BodyText {
            objectName: "adviceText"
            Layout.fillWidth: true
            Layout.topMargin: Theme.unit
            text: root.settings.finding
            wrapMode: Text.Wrap
        }
        IconButton {
            objectName: "adviceDismiss"
            Layout.rowSpan: 2
            Layout.alignment: Qt.AlignTop
            iconName: "close"
            toolTip: qsTr("Leave it as it is")
            onClicked: root.settings.dismissAdvice()
        }
        PushButton {
            objectName: "adviceFix"
            Layout.bottomMargin: Theme.unit
            text: root.settings.fix
            primary: true
            onClicked: root.settings.followAdvice()
        }
    }
}
