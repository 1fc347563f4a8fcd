pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// In place of the panels while nothing is open.
Rectangle {
    id: root

    required property bool loading
    required property FileFlow files
    required property Command openCommand
    required property Command sampleCommand
    required property Command blenderCommand

    color: Theme.panel

    EmptyState {
        id: invitation

        anchors.verticalCenterOffset: -recent.height / 2
        visible: !root.loading
        iconName: "sinew"
        title: qsTr("Nothing is open")
        text: qsTr("Drop a glTF, FBX, BVH or Blender file or a Sinew project here.")

        PushButton {
            objectName: "welcomeOpen"
            primary: true
            text: root.openCommand.text
            toolTip: root.openCommand.toolTip
            onClicked: root.openCommand.trigger()
        }
        PushButton {
            objectName: "welcomeSample"
            text: root.sampleCommand.text
            onClicked: root.sampleCommand.trigger()
        }
        PushButton {
            objectName: "welcomeBlender"
            text: root.blenderCommand.text
            onClicked: root.blenderCommand.trigger()
        }
    }
    ScrollList {
        id: recent

        anchors.horizontalCenter: parent.horizontalCenter
        y: invitation.y + invitation.height + 6 * Theme.unit
        width: 128 * Theme.unit
        height: Math.min(count, 8) * Theme.controlHeight
        visible: !root.loading
        model: root.files.recent.entries

        delegate: RecentRow {
            onClicked: root.files.open(modelData.url)
        }
    }
}
