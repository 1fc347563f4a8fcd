pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One edit of the clip's stack. Its parts are named "edit:" + its index + ":" + the part.
InspectorCard {
    id: root

    required property EditList list
    required property ClipEditor clipEditor
    required property Document document
    required property int index
    required property string title
    required property string detail
    required property string warning
    required property bool muted
    required property bool isCorrection
    required property bool canEdit
    required property int heading
    required property var first
    required property var second
    readonly property string prefix: "edit:" + index + ":"

    lit: clipEditor.layer === index

    RowLayout {
        spacing: Theme.unit

        IconButton {
            objectName: root.prefix + "mute"
            iconName: root.muted ? "eye-closed" : "eye"
            foreground: root.muted || root.list.allMuted ? Theme.textDim : Theme.text
            toolTip: root.muted ? qsTr("Unmute") : qsTr("Mute")
            onClicked: root.list.setMuted(root.index, !root.muted)
        }
        BodyText {
            objectName: root.prefix + "title"
            visible: !root.isCorrection
            text: root.title
            dim: root.muted || root.list.allMuted
            font.weight: Font.DemiBold
        }
        TextBox {
            objectName: root.prefix + "name"
            Layout.preferredWidth: 26 * Theme.unit
            visible: root.isCorrection
            text: root.title
            Accessible.name: qsTr("Name of the layer")
            onCancelled: text = Qt.binding(() => root.title)
            onEditingFinished: {
                if (text !== root.title)
                    root.list.rename(root.index, text);
                text = Qt.binding(() => root.title);
            }
        }
        BodyText {
            objectName: root.prefix + "detail"
            Layout.fillWidth: true
            text: root.detail
            dim: true
        }
        IconButton {
            objectName: root.prefix + "remove"
            iconName: "close"
            foreground: hovered ? Theme.text : Theme.textDim
            toolTip: qsTr("Remove")
            onClicked: root.list.remove(root.index)
        }
    }
    RowLayout {
        visible: root.first.key !== undefined
        spacing: Theme.unit

        Repeated {
            model: 2

            NumberField {
                required property int index
                readonly property var number: index === 0 ? root.first : root.second

                objectName: root.prefix + (number.key ?? "")
                Layout.fillWidth: true
                visible: number.key !== undefined
                label: number.label ?? ""
                value: number.value ?? 0
                from: number.from ?? 0
                to: number.to ?? 0
                decimals: number.decimals ?? 0
                suffix: number.suffix ?? ""
                stepPerPixel: decimals === 0 ? 0.25 : 0.01
                onEdited: value => root.list.setNumber(root.index, number.key, value)
                onFinished: root.document.endMerge()
            }
        }
    }
    HeadingChoice {
        objectName: root.prefix + "heading"
        visible: root.heading >= 0
        currentIndex: root.heading
        onActivated: choice => {
            root.list.setNumber(root.index, "heading", choice);
            root.document.endMerge();
        }
    }
    RowLayout {
        visible: root.isCorrection
        spacing: 3 * Theme.unit

        CheckField {
            objectName: root.prefix + "takesKeys"
            enabled: root.canEdit
            text: qsTr("Takes keys")
            checked: root.lit
            onEdited: value => root.clipEditor.layer = value ? root.index : -1
        }
        CheckField {
            objectName: root.prefix + "holds"
            text: qsTr("Whole clip")
            checked: root.second.key === undefined
            onEdited: value => {
                root.list.setNumber(root.index, "falloff", value ? -1 : 0.5);
                root.document.endMerge();
            }
        }
    }
    InspectorHint {
        visible: root.isCorrection && !root.canEdit && !root.muted && !root.list.allMuted
        text: qsTr("To change its keys, mute the later edit that mirrors or retimes it.")
    }
    FormNote {
        text: root.warning
        isError: false
    }
}
