import QtQuick
import QtQuick.Layouts
import Sinew

Item {
    id: root

    required property Session session
    readonly property Document document: session.document
    readonly property ProblemList problems: document.problems

    implicitHeight: Theme.controlHeight + Theme.unit

    Connections {
        target: root.document

        function onNoticed(text: string) {
            notice.text = text;
            noticeShown.restart();
        }
    }
    Timer {
        id: noticeShown

        interval: 4000
    }
    RowLayout {
        anchors.fill: parent
        anchors.rightMargin: 3 * Theme.unit
        spacing: 4 * Theme.unit
        visible: root.document.isOpen

        PushButton {
            objectName: "problemCount"
            flat: true
            iconName: root.problems.errorCount > 0 ? "error" : root.problems.count > 0 ? "warning" : "check"
            foreground: root.problems.errorCount > 0 ? Theme.error
                                                     : root.problems.count > 0 ? Theme.warning : Theme.textDim
            text: root.problems.count === 0 ? qsTr("No problems")
                : root.problems.count === 1 ? qsTr("1 problem") : qsTr("%1 problems").arg(root.problems.count)
            toolTip: Commands.keymap.tip(qsTr("Show or hide the problems"), "show:problems")
            onClicked: root.session.workspace.setShown("problems", !root.session.workspace.shown.includes("problems"))
        }
        RowLayout {
            Layout.fillWidth: false
            visible: root.document.activity !== "" && root.document.loadingFile === ""
            spacing: 2 * Theme.unit

            IconButton {
                objectName: "cancelReading"
                iconName: "close"
                toolTip: qsTr("Stop reading")
                onClicked: root.document.cancelReading()
            }
            ProgressLine {
                value: root.document.progress
            }
            BodyText {
                Layout.maximumWidth: root.width / 3
                text: root.document.activity
                dim: true
            }
        }
        BodyText {
            id: notice

            objectName: "notice"
            Layout.maximumWidth: root.width / 3
            visible: noticeShown.running
        }
        BodyText {
            objectName: "linkStatus"
            Layout.maximumWidth: root.width * 0.6
            visible: root.session.blender.isLive && !root.session.blender.isConnected
            color: Theme.warning
            text: root.session.blender.status
        }
        BodyText {
            Layout.fillWidth: true
            color: Theme.error
            text: !root.document.hasErrors ? ""
                : root.session.stage.canRunMachine ? qsTr("The last version without errors is running.")
                                                   : qsTr("Only clips play until the errors are fixed.")
        }
        BodyText {
            objectName: "frameStatus"
            dim: true
            text: qsTr("frame %1, host %2").arg(root.session.transport.frame).arg(root.session.transport.hostFrame)
        }
        BodyText {
            objectName: "hostCallStatus"
            dim: true
            text: qsTr("host calls %1").arg(root.document.hostCalls)
        }
        BodyText {
            objectName: "poseStatus"
            Layout.preferredWidth: 21 * Theme.unit
            dim: true
            text: qsTr("pose %1 ms").arg(root.session.stage.poseMilliseconds.toFixed(2))
        }
    }
}
