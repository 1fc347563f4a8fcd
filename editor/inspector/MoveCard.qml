pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// One entry of a locomotion set. It is named after its JSON pointer, and its parts after that.
InspectorCard {
    id: root

    required property MoveSetEditor editor
    required property int role
    required property var model
    property bool isOpen

    signal toggled

    objectName: model.pointer
    lit: isOpen

    RowLayout {
        spacing: 0

        T.AbstractButton {
            id: head

            objectName: root.objectName + ":open"
            Layout.fillWidth: true
            implicitHeight: lines.implicitHeight
            leftPadding: Theme.iconSize + Theme.unit
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            Accessible.name: title.text
            onClicked: root.toggled()

            indicator: Icon {
                name: root.isOpen ? "chevron-down" : "chevron-right"
                color: head.hovered || head.visualFocus ? Theme.accent : Theme.textDim
            }
            contentItem: Column {
                id: lines

                BodyText {
                    id: title

                    width: head.availableWidth
                    elide: Text.ElideMiddle
                    text: (root.model.gait !== "" ? root.model.gait + " · " : "") + (root.model.clip !== "" ? root.model.clip : qsTr("No clip"))
                }
                BodyText {
                    objectName: root.objectName + ":measured"
                    width: head.availableWidth
                    text: root.model.measured
                    wrapMode: Text.Wrap
                    dim: true
                    small: true
                }
                BodyText {
                    objectName: root.objectName + ":overrides"
                    width: head.availableWidth
                    visible: root.model.overrides !== ""
                    text: qsTr("Overrides: %1").arg(root.model.overrides)
                    color: Theme.accent
                    small: true
                }
            }

            Tip {
                text: title.text
                shown: head.hovered && title.truncated
            }
        }
        IconButton {
            objectName: root.objectName + ":remove"
            Layout.alignment: Qt.AlignTop
            implicitWidth: Theme.iconSize
            implicitHeight: Theme.iconSize
            iconName: "minus"
            toolTip: qsTr("Take %1 out of the set").arg(root.model.clip)
            onClicked: root.editor.remove(root.model.pointer)
        }
    }
    Repeated {
        model: root.isOpen ? 1 : 0

        MoveFields {
            editor: root.editor
            role: root.role
            pointer: root.model.pointer
            clipName: root.model.clip
            gait: root.model.gait
        }
    }
}
