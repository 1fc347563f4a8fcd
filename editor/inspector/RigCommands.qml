import QtQuick
import QtQuick.Dialogs
import Sinew

// The Rig menu's entries that add to the rigging, from the selected bone.
Item {
    id: root

    required property RigEditor editor
    readonly property bool isOpen: editor.document.isOpen
    readonly property var chains: [limb, lookAt]
    readonly property var sockets: [socket, socketSet]
    readonly property var props: [propFile, propNode]
    readonly property var springs: [springBones]
    readonly property var colliders: [collider]

    // For that prop, or with no name for a new one.
    function chooseFile(prop: string) {
        dialog.prop = prop;
        dialog.currentFolder = editor.folder();
        dialog.open();
    }

    Command {
        id: limb

        objectName: "addTwoBoneChain"
        menu: Command.Rig; section: 0; enabled: root.isOpen
        text: qsTr("Add Two-Bone Chain")
        onTriggered: root.editor.addLimb()
    }
    Command {
        id: lookAt

        objectName: "addLookAt"
        menu: Command.Rig; section: 0; enabled: root.isOpen
        text: qsTr("Add Look-At")
        onTriggered: root.editor.addLookAt()
    }
    Command {
        id: socket

        objectName: "addSocket"
        menu: Command.Rig; section: 1; enabled: root.isOpen
        text: qsTr("Add Socket")
        onTriggered: root.editor.addSocket()
    }
    Command {
        id: socketSet

        objectName: "addSocketSet"
        menu: Command.Rig; section: 1; enabled: root.isOpen
        text: qsTr("Add Socket Set")
        onTriggered: root.editor.addSocketSet()
    }
    Command {
        id: propFile

        objectName: "addPropFromFile"
        menu: Command.Rig; section: 2; enabled: root.isOpen
        text: qsTr("Add Prop from File…")
        onTriggered: {
            if (root.editor.requireBone())
                root.chooseFile("");
        }
    }
    Command {
        id: propNode

        objectName: "addPropFromNode"
        menu: Command.Rig; section: 2; enabled: root.isOpen
        text: qsTr("Add Prop from Selected Node")
        onTriggered: root.editor.addProp()
    }
    Command {
        id: springBones

        objectName: "addSpringBones"
        menu: Command.Rig; section: 3; enabled: root.isOpen
        text: qsTr("Add Spring Bones")
        onTriggered: root.editor.addSprings()
    }
    Command {
        id: collider

        objectName: "addCollider"
        menu: Command.Rig; section: 3; enabled: root.isOpen
        text: qsTr("Add Collider")
        onTriggered: root.editor.addCollider()
    }
    FileDialog {
        id: dialog

        property string prop

        objectName: "propFileDialog"
        title: qsTr("Choose a Prop")
        nameFilters: root.editor.propFilters()
        onAccepted: prop === "" ? root.editor.addPropFile(selectedFile) : root.editor.setPropFile(prop, selectedFile)
    }
}
