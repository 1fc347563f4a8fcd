import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of a chain.
RigFields {
    id: root

    readonly property bool looks: type.text === "lookAt"

    list: "ik"

    JsonField { id: type; document: root.document; pointer: root.pointer + "/type" }
    RowLayout {
        spacing: 2 * Theme.unit

        SegmentedControl {
            objectName: type.pointer
            Layout.fillWidth: true
            labels: [qsTr("Two-bone"), qsTr("Look-at")]
            currentIndex: root.looks ? 1 : 0
            onActivated: index => root.editor.setLooks(root.entry, index === 1)
        }
        JsonCheck {
            objectName: pointer
            document: root.document; pointer: root.pointer + "/enabled"; fallback: true
            text: qsTr("Enabled")
        }
    }
    RigName {
        id: bone

        document: root.document; pointer: root.pointer + "/bone"
        label: root.looks ? qsTr("Bone") : qsTr("Tip")
        toolTip: root.looks ? qsTr("The bone that looks") : qsTr("The hand or foot. The two joints above it bend")
        apply: name => root.editor.setChainBone(root.entry, name)
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/weight"; fallback: 1; to: 1
        label: qsTr("Weight")
        toolTip: qsTr("0 leaves the pose as it is animated. A state can set another")
    }
    RigName {
        id: anchor

        visible: !root.looks
        document: root.document; pointer: root.pointer + "/anchor"
        label: qsTr("Anchor")
        toolTip: qsTr("The socket that holds the hand outside a clip's spans, in place of a target")
        noneText: qsTr("(none)")
        choices: () => root.editor.socketNames()
        apply: name => root.editor.setAnchor(root.entry, name)
    }
    FollowedFields {
        visible: root.looks || anchor.current === ""
        editor: root.editor; chain: root.entry; key: "target"
        label: qsTr("Target")
        toolTip: qsTr("What it reaches for or looks at: a place in the world, or a node to follow")
        noneText: qsTr("(none: the game sets it)")
    }
    LimbFields {
        visible: !root.looks
        editor: root.editor; entry: root.entry
        bone: bone.current
        isAnchored: anchor.current !== ""
    }
    ColumnLayout {
        visible: root.looks
        spacing: Theme.unit

        RigVector {
            document: root.document; pointer: root.pointer + "/axis"; fallback: [0, 0, -1]
            label: qsTr("Forward axis")
            unit: qsTr("the bone's own space")
        }
        InspectorRow {
            PushButton {
                objectName: root.pointer + ":detect"
                Layout.fillWidth: true
                text: qsTr("Detect the Axis")
                toolTip: qsTr("Takes the bone's own axis that points forward at rest")
                onClicked: root.editor.detectAxis(root.entry)
            }
        }
        RigNumber {
            document: root.document; pointer: root.pointer + "/limit"; fallback: 80; to: 180
            label: qsTr("Limit")
            toolTip: qsTr("The most that it may turn from the clip's pose")
            suffix: "°"; decimals: 1; stepPerPixel: 0.5
        }
        ShareList {
            document: root.document; pointer: root.pointer + "/spread"
            step: qsTr("Set Spread")
            addText: qsTr("Spread the turn to a bone…")
            choices: () => root.editor.bonesAbove(bone.current)
            firstShare: 0.2
            most: 4
        }
    }
}
