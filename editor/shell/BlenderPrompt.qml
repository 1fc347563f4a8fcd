pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Lists the running Blenders to connect to, and sets Blender up.
Prompt {
    id: root

    required property BlenderLink link
    readonly property var running: link.running
    property int chosen: 0
    property string outcome
    property bool hasFailed: false

    objectName: "blenderPrompt"
    implicitWidth: 128 * Theme.unit
    iconName: "link"
    iconColor: Theme.textDim
    heading: qsTr("Connect to Blender")
    text: running.length > 0 ? qsTr("Sinew reads the scene once, follows your edits, and sets Blender's frame when the playhead comes to rest.")
        : outcome !== "" && !hasFailed ? qsTr("Start Blender, or restart it: it will appear here.")
        : qsTr("No Blender with the Sinew add-on is running. Install the add-on, then start Blender: it will appear here.")
    onAboutToShow: {
        outcome = "";
        link.findRunning();
    }
    onRunningChanged: chosen = 0
    onAccepted: {
        if (running.length > 0)
            link.connectTo(running[chosen].id);
    }
    form: [
        Column {
            Layout.fillWidth: true

            Repeated {
                model: root.running

                ListRow {
                    required property int index
                    required property var modelData

                    objectName: "runningBlender" + index
                    width: parent.width
                    iconName: "link"
                    text: modelData.name
                    detail: modelData.detail
                    highlighted: index === root.chosen
                    onClicked: root.chosen = index
                    onDoubleClicked: root.accept()
                }
            }
            Timer {
                interval: 500
                repeat: true
                running: root.visible
                onTriggered: root.link.findRunning()
            }
            Connections {
                target: root.link

                function onInstalled(ok: bool, message: string) {
                    root.hasFailed = !ok;
                    root.outcome = message;
                }
            }
        },
        BlenderProgramRow {
            label: qsTr("Program")
            link: root.link
        },
        BodyText {
            objectName: "addOnOutcome"
            Layout.fillWidth: true
            visible: text !== ""
            text: root.link.isInstalling ? qsTr("Installing…") : root.outcome
            color: root.hasFailed && !root.link.isInstalling ? Theme.error : Theme.text
            wrapMode: Text.Wrap
        }
    ]

    PushButton {
        objectName: "installAddOn"
        enabled: !root.link.isInstalling
        text: qsTr("Install the Add-on")
        onClicked: root.link.installAddOn()
    }
    PushButton { objectName: "blenderCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton {
        objectName: "blenderConnect"
        enabled: root.running.length > 0
        primary: true
        text: qsTr("Connect")
        onClicked: root.accept()
    }
}
