pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A map of names to numbers from 0 to 1, at a JSON pointer. Its parts are named after that.
ColumnLayout {
    id: root

    required property Document document
    required property string pointer
    // Asked when the list opens.
    required property var choices
    property alias addText: adder.placeholderText
    property string step
    property real firstShare: 1
    property int most: 1000
    readonly property var names: map.keys

    spacing: Theme.unit

    RigField {
        id: map

        document: root.document
        pointer: root.pointer
        step: root.step
    }
    Repeated {
        model: root.names.length

        RowLayout {
            id: row

            required property int index
            readonly property string name: root.names[index] ?? ""

            spacing: Theme.unit

            JsonField {
                id: share

                document: root.document
                pointer: root.pointer + map.member(row.name)
                step: root.step
            }
            BodyText {
                Layout.preferredWidth: 19 * Theme.unit
                text: row.name
            }
            SliderField {
                objectName: share.pointer
                Layout.fillWidth: true
                label: row.name
                isBounded: true
                value: share.number
                onEdited: value => share.setNumber(value)
                onFinished: root.document.endMerge()
            }
            IconButton {
                objectName: share.pointer + ":remove"
                iconName: "close"
                foreground: Theme.textDim
                toolTip: qsTr("Remove %1").arg(row.name)
                onClicked: map.putMember(row.name, undefined)
            }
        }
    }
    Picker {
        id: adder

        objectName: root.pointer + ":add"
        Layout.fillWidth: true
        visible: root.names.length < root.most
        iconName: "plus"
        onOpening: names = Array.from(root.choices.call(root)).filter(name => !root.names.includes(name))
        onPicked: name => map.putMember(name, root.firstShare)
    }
}
