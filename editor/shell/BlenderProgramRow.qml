import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sinew

InspectorRow {
    id: root

    required property BlenderLink link

    toolTip: qsTr("The Blender that reads .blend files in the background, and that gets the add-on")

    BodyText {
        objectName: "blenderProgram"
        Layout.fillWidth: true
        text: root.link.program !== "" ? root.link.program : qsTr("Blender was not found")
        elide: Text.ElideLeft
    }
    PushButton {
        objectName: "chooseBlender"
        text: qsTr("Choose…")
        onClicked: dialog.open()

        FileDialog {
            id: dialog

            title: qsTr("Choose Blender's Program")
            onAccepted: root.link.setProgram(selectedFile)
        }
    }
}
