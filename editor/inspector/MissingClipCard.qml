import QtQuick
import QtQuick.Layouts
import Sinew

InspectorCard {
    id: root

    required property MissingClips list
    required property string modelData

    InspectorHint {
        text: qsTr("%1 is missing. The project keeps what it had: %2.").arg(root.modelData).arg(root.list.contentsOf(root.modelData))
    }
    RowLayout {
        spacing: Theme.unit

        Picker {
            objectName: "missingClip:" + root.modelData
            Layout.fillWidth: true
            placeholderText: qsTr("Give it to another clip…")
            names: root.list.document.clipNames
            onPicked: name => root.list.handTo(root.modelData, name)
        }
        IconButton {
            objectName: "forgetClip:" + root.modelData
            iconName: "minus"
            toolTip: qsTr("Forget the Missing Clip")
            onClicked: root.list.remove(root.modelData)
        }
    }
}
