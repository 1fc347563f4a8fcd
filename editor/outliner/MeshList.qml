pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The model's meshes. A click anywhere on a row hides or shows it.
ScrollList {
    id: root

    required property ModelSettings settings

    model: settings.meshes

    delegate: ListRow {
        required property string name
        required property bool shown

        objectName: "mesh:" + name
        text: name
        dim: !shown
        detail: shown ? "" : qsTr("hidden")
        iconName: shown ? "eye" : "eye-closed"
        iconColor: shown ? Theme.text : Theme.textDisabled
        Accessible.name: shown ? qsTr("Hide %1").arg(name) : qsTr("Show %1").arg(name)
        onClicked: root.settings.toggleMesh(name)
    }
}
