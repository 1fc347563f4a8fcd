pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A socket set and each of its points.
RigFields {
    id: root

    readonly property var pointNames: points.keys

    list: "sockets"

    RigField { id: props; document: root.document; pointer: "/props" }
    RigField { id: points; document: root.document; pointer: root.pointer + "/points"; step: qsTr("Add Socket") }
    RigName {
        document: root.document; pointer: root.pointer + "/bone"
        label: qsTr("Bone")
        toolTip: qsTr("What its sockets are on, unless they follow a node")
    }
    RigName {
        document: root.document; pointer: root.pointer + "/prop"
        label: qsTr("Prop")
        toolTip: qsTr("The prop that shows only while this set is live")
        noneText: qsTr("(none)")
        choices: () => props.keys
    }
    Repeated {
        model: root.pointNames.length

        InspectorCard {
            id: point

            required property int index
            readonly property string name: root.pointNames[index] ?? ""
            readonly property string pointer: points.pointer + points.member(name)

            objectName: pointer
            lit: grab.checked

            RowLayout {
                spacing: Theme.unit

                NameBox {
                    objectName: point.pointer + ":name"
                    value: point.name
                    placeholderText: qsTr("Socket name")
                    onCommitted: typed => root.editor.renamePoint(root.entry, point.name, typed)
                }
                HandleButton {
                    id: grab

                    selection: root.editor.selection
                    pointer: point.pointer
                }
                IconButton {
                    objectName: point.pointer + ":remove"
                    iconName: "minus"
                    toolTip: qsTr("Remove the Socket")
                    onClicked: root.editor.removePoint(root.entry, point.name)
                }
            }
            RigName {
                document: root.document; pointer: point.pointer + "/node"
                label: qsTr("Follows")
                toolTip: qsTr("A node to be on in place of the set's bone, such as an empty of a prop")
                noneText: qsTr("(the set's bone)")
            }
            RigOffset {
                document: root.document; pointer: point.pointer
            }
        }
    }
    Picker {
        objectName: points.pointer + ":add"
        Layout.fillWidth: true
        iconName: "plus"
        placeholderText: qsTr("Add a socket…")
        newText: qsTr("new socket")
        onOpening: names = Array.from(root.editor.socketNames()).filter(name => !root.pointNames.includes(name))
        onPicked: name => {
            if (!root.pointNames.includes(name))
                points.putMember(name, {});
            root.editor.selection.handle = points.pointer + points.member(name);
        }
    }
}
