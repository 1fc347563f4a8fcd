import QtQuick
import QtQuick.Layouts
import Sinew

// One row of ClipEventList. Its parts are named after objectName.
InspectorCard {
    id: root

    required property ClipEventList list
    required property int index
    required property string name
    required property real time
    required property var end
    required property string valueText
    readonly property real shortestRange: 0.001

    function startTyping() {
        nameBox.startTyping();
    }

    objectName: "clipEvent" + index

    RowLayout {
        spacing: Theme.unit

        NameBox {
            id: nameBox

            objectName: root.objectName + ":name"
            value: root.name
            placeholderText: qsTr("Name")
            onCommitted: typed => root.list.rename(root.index, typed)
        }
        NameBox {
            objectName: root.objectName + ":value"
            value: root.valueText
            placeholderText: qsTr("No value")
            onCommitted: typed => root.list.setValue(root.index, typed)
        }
        IconButton {
            objectName: root.objectName + ":remove"
            iconName: "minus"
            toolTip: qsTr("Remove the Event")
            onClicked: root.list.remove(root.index)
        }
    }
    RowLayout {
        spacing: Theme.unit

        NumberField {
            objectName: root.objectName + ":time"
            Layout.fillWidth: true
            Layout.preferredWidth: 20 * Theme.unit
            label: qsTr("At")
            toolTip: qsTr("Seconds into the clip")
            suffix: qsTr(" s")
            decimals: 3
            trimsZeros: true
            stepPerPixel: 0.005
            from: 0
            to: root.list.duration
            value: root.time
            onEdited: value => root.list.setTime(root.index, value)
            onFinished: root.list.document.endMerge()
        }
        OptionalNumber {
            objectName: root.objectName + ":end"
            enabled: isSet || root.time + 2 * root.shortestRange <= root.list.duration
            label: qsTr("end")
            prefix: qsTr("To")
            toolTip: qsTr("The end of the range that it spans")
            suffix: qsTr(" s")
            from: root.time + root.shortestRange
            to: root.list.duration
            value: root.end
            suggestion: root.time + 0.1
            onEdited: value => root.list.setEnd(root.index, value)
            onFinished: root.list.document.endMerge()
        }
    }
}
