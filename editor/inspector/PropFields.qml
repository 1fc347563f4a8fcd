import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of a prop.
RigFields {
    id: root

    signal fileRequested

    list: "props"

    JsonField { id: file; document: root.document; pointer: root.pointer + "/file" }
    RigField { id: shown; document: root.document; pointer: root.pointer + "/visible"; fallback: true; step: qsTr("Set Visible") }
    InspectorRow {
        visible: file.exists
        label: qsTr("File")

        BodyText {
            Layout.fillWidth: true
            text: file.text
            elide: Text.ElideLeft
        }
        IconButton {
            objectName: file.pointer
            iconName: "open"
            toolTip: qsTr("Choose Another File…")
            onClicked: root.fileRequested()
        }
    }
    RigName {
        visible: !file.exists
        document: root.document; pointer: root.pointer + "/node"
        label: qsTr("Node")
        toolTip: qsTr("The node of the model that is the prop")
        noneText: qsTr("(the one of its name)")
    }
    RigName {
        id: bone

        document: root.document; pointer: root.pointer + "/bone"
        label: qsTr("Hangs on")
        toolTip: qsTr("The bone that carries it")
        noneText: file.exists ? "" : qsTr("(its own parent)")
        apply: name => root.editor.setParentBone(root.pointer, name)

        HandleButton {
            visible: bone.current !== ""
            selection: root.editor.selection
            pointer: root.pointer
        }
    }
    RigOffset {
        visible: bone.current !== ""
        document: root.document; pointer: root.pointer
    }
    RigNumber {
        visible: file.exists
        document: root.document; pointer: root.pointer + "/scale"; fallback: 1; from: 0.0001; to: 1e6
        label: qsTr("Scale")
        toolTip: qsTr("Metres for each of its file's units")
        decimals: 4; stepPerPixel: 0.002
    }
    InspectorRow {
        CheckField {
            objectName: shown.pointer
            text: qsTr("Visible")
            checked: shown.flag
            onEdited: value => shown.put(value ? undefined : false)
        }
    }
    PropRules {
        editor: root.editor; pointer: root.pointer + "/on"
        addText: qsTr("On a clip event…")
        newText: qsTr("new event")
        choices: () => root.editor.eventNames()
    }
}
