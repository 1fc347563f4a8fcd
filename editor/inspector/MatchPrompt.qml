import QtQuick
import QtQuick.Layouts
import Sinew

// Adds many takes to a locomotion set's `match`.
Prompt {
    id: root

    required property MoveSetEditor editor

    objectName: "matchPrompt"
    iconName: "locomotion"
    iconColor: Theme.accent
    heading: qsTr("Add Takes to Match")
    text: takes.names.length > 0 ? qsTr("Motion matching searches these takes for the pose and the path that suit the stick.")
                                 : qsTr("The set matches every clip already.")
    onAboutToShow: {
        takes.names = editor.unmatchedClips();
        takes.startWithAll();
    }
    onAccepted: editor.addTakes(takes.chosenNames(), mirror.checked)

    form: [
        ClipChecklist {
            id: takes

            objectName: "matchClips"
            names: []
        },
        CheckField {
            id: mirror

            objectName: "matchMirror"
            Layout.fillWidth: true
            text: qsTr("Search their mirror images too")
            onEdited: value => checked = value
        }
    ]

    PushButton { objectName: "matchCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton {
        objectName: "matchApply"
        enabled: takes.chosen.length > 0
        text: qsTr("Add %1").arg(takes.chosen.length)
        primary: true
        onClicked: root.accept()
    }
}
