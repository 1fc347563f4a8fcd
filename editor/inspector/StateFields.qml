import QtQuick
import QtQuick.Layouts
import Sinew

// What the selected state is in the statechart.
ColumnLayout {
    id: root

    required property StateEditor editor
    readonly property Document document: editor.document
    readonly property var types: [qsTr("Normal"), qsTr("Parallel"), qsTr("Final"), qsTr("Shallow history"), qsTr("Deep history")]

    spacing: Theme.unit

    JsonField {
        id: ownId

        document: root.document
        pointer: root.editor.pointer + "/id"
    }
    JsonField {
        id: tags

        document: root.document
        pointer: root.editor.pointer + "/tags"
        step: qsTr("Set Tags")
    }
    InspectorRow {
        label: qsTr("Type")

        Picker {
            objectName: "stateType"
            Layout.fillWidth: true
            toolTip: qsTr("The state's type")
            names: root.editor.isRoot ? root.types.slice(0, 2) : root.types
            current: root.types[root.editor.type]
            onPicked: name => root.editor.setType(root.types.indexOf(name))
        }
    }
    InspectorRow {
        visible: root.editor.hasInitial || root.editor.isHistory
        label: root.editor.isHistory ? qsTr("Target") : qsTr("Initial")
        toolTip: root.editor.isHistory ? qsTr("Where it leads while it remembers nothing") : qsTr("The child that is entered first")

        Picker {
            objectName: "stateStart"
            Layout.fillWidth: true
            placeholderText: root.editor.isHistory ? qsTr("The initial state") : qsTr("Choose a child…")
            current: root.editor.start
            onOpening: names = root.editor.starts()
            onPicked: name => root.editor.setStart(name)
        }
        IconButton {
            objectName: "resetStart"
            visible: root.editor.isHistory && root.editor.start !== ""
            iconName: "close"
            toolTip: qsTr("Lead to the Initial State")
            onClicked: root.editor.setStart("")
        }
    }
    InspectorRow {
        visible: root.editor.siblingCount > 1
        label: qsTr("Order")
        toolTip: qsTr("Its place in the file. Regions take events in this order")

        BodyText {
            Layout.fillWidth: true
            text: qsTr("%1 of %2").arg(root.editor.place + 1).arg(root.editor.siblingCount)
        }
        OrderButtons {
            objectName: "stateOrder"
            place: root.editor.place
            length: root.editor.siblingCount
            onMoved: by => root.editor.move(by)
        }
    }
    InspectorRow {
        visible: !root.editor.isRoot
        label: qsTr("Id")
        toolTip: qsTr("What the game calls it. An id of its own stays when the state is renamed or moved")

        TextEntry {
            objectName: "stateId"
            subject: root.editor.pointer
            placeholderText: ownId.exists ? qsTr("None of its own") : root.editor.selection.state
            value: ownId.text
            onCommitted: text => refusal = root.editor.setId(text)
        }
    }
    DescriptionRow {
        objectName: "state"
        document: root.document
        pointer: root.editor.pointer
    }
    InspectorRow {
        label: qsTr("Tags")
        toolTip: qsTr("The game can ask whether any active state has a tag")

        ColumnLayout {
            spacing: Theme.unit

            NameChips {
                objectName: "stateTags"
                names: tags.texts
                onRemoved: name => tags.setListed(name, false)
            }
            Picker {
                objectName: "addTag"
                Layout.fillWidth: true
                iconName: "plus"
                placeholderText: qsTr("Add a tag…")
                newText: qsTr("new tag")
                onOpening: names = MachineNames.tags(root.document)
                onPicked: name => tags.setListed(name, true)
            }
        }
    }
}
