pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The model's meshes. A click on a row hides or shows it, and its button chooses how it is skinned.
ScrollList {
    id: root

    required property ModelSettings settings

    model: settings.meshes

    delegate: ListRow {
        id: row

        required property string name
        required property bool shown
        required property bool skinned
        required property bool dual

        objectName: "mesh:" + name
        text: name
        dim: !shown
        detail: shown ? "" : qsTr("hidden")
        iconName: shown ? "eye" : "eye-closed"
        iconColor: shown ? Theme.text : Theme.textDisabled
        Accessible.name: shown ? qsTr("Hide %1").arg(name) : qsTr("Show %1").arg(name)
        rightPadding: (skinning.visible ? skinning.width : 0) + 3 * Theme.unit
        onClicked: root.settings.toggleMesh(name)

        PushButton {
            id: skinning

            objectName: "skinning:" + row.name
            x: row.width - width - 2 * Theme.unit
            visible: row.skinned && row.shown
            flat: true
            horizontalPadding: 1.5 * Theme.unit
            foreground: row.dual ? Theme.accent : Theme.textDim
            text: row.dual ? qsTr("Dual") : qsTr("Linear")
            toolTip: row.dual ? qsTr("Skinned with dual quaternions. Click for linear skinning")
                              : qsTr("Skinned linearly. Click for dual quaternions, which keep the volume of a twisted limb")
            onClicked: root.settings.toggleSkinning(row.name)
        }
    }
}
