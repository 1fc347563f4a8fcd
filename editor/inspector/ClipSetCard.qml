pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One row of ClipSetList. Its parts are named after objectName.
InspectorCard {
    id: root

    required property ClipSetList list
    required property string name
    required property var clips
    required property var replacements
    readonly property var clipNames: list.document.clipNames

    function startTyping() {
        nameBox.startTyping();
    }

    objectName: "clipSet:" + name

    RowLayout {
        spacing: Theme.unit

        NameBox {
            id: nameBox

            objectName: root.objectName + ":name"
            value: root.name
            placeholderText: qsTr("Clip set name")
            onCommitted: typed => root.list.rename(root.name, typed)
        }
        PushButton {
            objectName: root.objectName + ":use"
            enabled: root.list.stage.canRunMachine
            checked: root.list.running === root.name
            text: checked ? qsTr("In use") : qsTr("Use")
            toolTip: qsTr("Switches the running character, not the project")
            onClicked: root.list.use(checked ? "" : root.name)
        }
        IconButton {
            objectName: root.objectName + ":remove"
            iconName: "minus"
            toolTip: qsTr("Remove the Set")
            onClicked: root.list.remove(root.name)
        }
    }
    Repeated {
        // A count, so that a row outlives the edit that its picker makes.
        model: root.clips.length

        RowLayout {
            id: row

            required property int index
            readonly property string clipName: root.clips[index] ?? ""

            spacing: 2

            Picker {
                objectName: root.objectName + ":clip" + row.index
                Layout.fillWidth: true
                toolTip: qsTr("In place of %1").arg(current)
                names: root.clipNames
                current: row.clipName
                onPicked: picked => root.list.setClip(root.name, row.clipName, picked)
            }
            BodyText {
                text: "→"
                dim: true
            }
            Picker {
                objectName: root.objectName + ":with" + row.index
                Layout.fillWidth: true
                toolTip: qsTr("The set plays %1").arg(current)
                names: root.clipNames
                current: root.replacements[row.index] ?? ""
                onPicked: picked => root.list.replace(root.name, row.clipName, picked)
            }
            IconButton {
                objectName: root.objectName + ":drop" + row.index
                iconName: "close"
                foreground: Theme.textDim
                toolTip: qsTr("Remove the Row")
                onClicked: root.list.replace(root.name, row.clipName, "")
            }
        }
    }
    Picker {
        objectName: root.objectName + ":add"
        Layout.fillWidth: true
        iconName: "plus"
        placeholderText: qsTr("Replace a clip…")
        onOpening: names = root.clipNames.filter(clip => !root.clips.includes(clip))
        onPicked: picked => root.list.replace(root.name, picked, picked)
    }
}
