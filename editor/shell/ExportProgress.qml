import QtQuick
import QtQuick.Layouts
import Sinew

// The export that is under way. The editor stays free meanwhile.
Surface {
    id: root

    required property ExportJob job

    objectName: "exportProgress"
    visible: job.isRunning
    width: 80 * Theme.unit
    height: layout.implicitHeight + 5 * Theme.unit
    border.color: Theme.accent

    // Keeps clicks from the panel below.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
    }
    GridLayout {
        id: layout

        anchors.centerIn: parent
        width: root.width - 6 * Theme.unit
        columns: 2
        columnSpacing: 3 * Theme.unit

        BodyText {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            text: qsTr("Exporting %1…").arg(root.job.name)
        }
        PushButton {
            objectName: "cancelExport"
            Layout.rowSpan: 3
            text: qsTr("Cancel")
            onClicked: root.job.cancel()
        }
        ProgressLine {
            Layout.fillWidth: true
            value: root.job.progress
        }
        BodyText {
            Layout.fillWidth: true
            text: root.job.stage
            dim: true
            small: true
        }
    }
}
