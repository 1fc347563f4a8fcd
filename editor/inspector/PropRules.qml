pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A map of names to what becomes of a prop, at a JSON pointer: a state's by prop, or a prop's by clip event.
ColumnLayout {
    id: root

    required property RigEditor editor
    required property string pointer
    // Asked when the list opens.
    required property var choices
    property alias addText: adder.placeholderText
    property alias newText: adder.newText
    readonly property var names: map.keys

    spacing: Theme.unit

    RigField {
        id: map

        document: root.editor.document
        pointer: root.pointer
        step: qsTr("Set Prop Rule")
    }
    Repeated {
        model: root.names.length

        InspectorCard {
            id: card

            required property int index
            readonly property string name: root.names[index] ?? ""
            readonly property string pointer: root.pointer + map.member(name)

            RigField {
                id: showing

                document: root.editor.document
                pointer: card.pointer + "/visible"
                step: map.step
            }
            RowLayout {
                spacing: Theme.unit

                BodyText {
                    Layout.fillWidth: true
                    text: card.name
                }
                SegmentedControl {
                    objectName: showing.pointer
                    Layout.preferredWidth: 33 * Theme.unit
                    compact: true
                    labels: [qsTr("Show"), qsTr("Hide"), qsTr("As is")]
                    currentIndex: !showing.exists ? 2 : showing.flag ? 0 : 1
                    onActivated: index => showing.put([true, false, undefined][index])
                }
                IconButton {
                    objectName: card.pointer + ":remove"
                    iconName: "close"
                    foreground: Theme.textDim
                    toolTip: qsTr("Remove the Rule")
                    onClicked: map.putMember(card.name, undefined)
                }
            }
            RigName {
                id: bone

                document: root.editor.document; pointer: card.pointer + "/bone"
                label: qsTr("Move to")
                toolTip: qsTr("The bone that the prop then hangs on")
                noneText: qsTr("(stays where it is)")
                apply: name => root.editor.setParentBone(card.pointer, name)
            }
            RigOffset {
                visible: bone.current !== ""
                document: root.editor.document; pointer: card.pointer
            }
        }
    }
    Picker {
        id: adder

        objectName: root.pointer + ":add"
        Layout.fillWidth: true
        iconName: "plus"
        onOpening: names = Array.from(root.choices.call(root)).filter(name => !root.names.includes(name))
        onPicked: name => map.putMember(name, {visible: true})
    }
}
