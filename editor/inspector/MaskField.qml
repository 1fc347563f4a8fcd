pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One of a bone mask's two lists. Its picker is named objectName + "Add", and a bone's button objectName + ":" + bone.
InspectorRow {
    id: root

    required property AnimationEditor animation
    property bool excludes: false
    readonly property var bones: excludes ? animation.excluded : animation.included

    ColumnLayout {
        spacing: Theme.unit

        Repeater {
            model: root.bones

            RowLayout {
                id: entry

                required property string modelData

                spacing: Theme.unit

                Icon {
                    Layout.leftMargin: 1.5 * Theme.unit
                    name: "bone"
                    color: Theme.textDim
                }
                BodyText {
                    Layout.fillWidth: true
                    text: entry.modelData
                    elide: Text.ElideMiddle
                }
                IconButton {
                    objectName: root.objectName + ":" + entry.modelData
                    iconName: "minus"
                    toolTip: qsTr("Remove from the Mask")
                    onClicked: root.animation.setMasked(root.excludes, entry.modelData, false)
                }
            }
        }
        Picker {
            objectName: root.objectName + "Add"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: root.excludes || root.bones.length > 0 ? qsTr("Add a bone…") : qsTr("All bones; pick one…")
            names: root.animation.boneNames
            onPicked: name => root.animation.setMasked(root.excludes, name, true)
        }
    }
}
