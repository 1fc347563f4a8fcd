pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One entry of the rigging: its name, its problems and, while it is open, its fields. It is named after its JSON
// pointer, and its parts after that.
InspectorCard {
    id: root

    required property RigEditor editor
    required property string list
    required property string name
    required property Component fields
    property bool isOpen: false
    readonly property string place: list + "." + name
    property var problems: []

    signal toggled

    function read() {
        reading.text = list === "ik" ? editor.reading(name) : "";
        reading.color = editor.misses(name) ? Theme.error : Theme.textDim;
    }

    function listProblems() {
        problems = editor.problemsAt(place);
    }

    lit: isOpen
    onPlaceChanged: listProblems()
    onVisibleChanged: pace.start()
    Component.onCompleted: {
        listProblems();
        pace.start();
    }

    Connections {
        target: root.editor.document.problems

        function onChanged() { root.listProblems(); }
    }
    Connections {
        target: root.editor.stage
        enabled: root.visible && root.list === "ik"

        function onFrameChanged() { pace.start(); }
    }
    // Often enough to follow, and seldom enough to read.
    Timer {
        id: pace

        interval: 100
        onTriggered: root.read()
    }
    RowLayout {
        spacing: Theme.unit

        IconButton {
            objectName: root.objectName + ":open"
            iconName: root.isOpen ? "chevron-down" : "chevron-right"
            toolTip: root.isOpen ? qsTr("Hide its fields") : qsTr("Show its fields")
            onClicked: root.toggled()
        }
        NameBox {
            objectName: root.objectName + ":name"
            value: root.name
            placeholderText: qsTr("Name")
            onCommitted: typed => root.editor.rename(root.list, root.name, typed)
        }
        IconButton {
            objectName: root.objectName + ":remove"
            iconName: "minus"
            toolTip: qsTr("Remove %1").arg(root.name)
            onClicked: root.editor.remove(root.list, root.name)
        }
    }
    BodyText {
        id: reading

        objectName: root.objectName + ":reading"
        Layout.fillWidth: true
        visible: text !== ""
        small: true
    }
    Repeated {
        model: root.problems

        FormNote {
            required property var modelData

            objectName: root.objectName + ":problem"
            text: modelData.message
            isError: modelData.isError
        }
    }
    Repeated {
        model: root.isOpen ? 1 : 0
        delegate: root.fields
    }
}
