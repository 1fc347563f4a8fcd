import QtQuick
import QtQuick.Layouts
import Sinew

// The fields that only a two-bone chain has.
RigFields {
    id: root

    required property string bone
    required property bool isAnchored

    list: "ik"

    RigNumber {
        visible: root.isAnchored
        document: root.document; pointer: root.pointer + "/anchorPin"; fallback: 0; to: 1
        label: qsTr("Pin")
        toolTip: qsTr("Outside any span, pulls the hand from its animated offset onto the socket itself")
    }
    RigNumber {
        visible: root.isAnchored
        document: root.document; pointer: root.pointer + "/anchorTime"; fallback: 0.05; to: 1000
        label: qsTr("Smoothing")
        toolTip: qsTr("The halflife of a change of socket")
        suffix: qsTr(" s"); stepPerPixel: 0.001
    }
    FollowedFields {
        visible: !root.isAnchored
        editor: root.editor; chain: root.entry; key: "pole"
        label: qsTr("Pole")
        toolTip: qsTr("What the elbow or knee points at")
        noneText: qsTr("(as animated)")
    }
    FollowedFields {
        id: turn

        visible: !root.isAnchored
        editor: root.editor; chain: root.entry; key: "rotation"
        label: qsTr("Rotation")
        toolTip: qsTr("The tip's orientation. Turning the target with the gizmo sets it")
        noneText: qsTr("(as animated)")
    }
    RigNumber {
        visible: root.isAnchored || turn.exists
        document: root.document; pointer: root.pointer + "/rotationWeight"; fallback: 1; to: 1
        label: qsTr("Turn weight")
        toolTip: qsTr("How far the rotation or the socket turns the tip. It multiplies the weight")
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/softness"; fallback: 0; to: 1
        label: qsTr("Softness")
        toolTip: qsTr("The last share of the limb's length, over which it eases into full reach")
        stepPerPixel: 0.002
    }
    JsonField {
        id: skipped

        document: root.document
        pointer: root.pointer + "/skip"
        step: qsTr("Set Skipped Bones")
    }
    NameChips {
        objectName: skipped.pointer
        names: skipped.texts
        onRemoved: name => skipped.setListed(name, false)
    }
    Picker {
        objectName: skipped.pointer + ":add"
        Layout.fillWidth: true
        iconName: "plus"
        placeholderText: qsTr("Skip a twist bone…")
        onOpening: names = root.editor.bonesAbove(root.bone)
        onPicked: name => skipped.setListed(name, true)
    }
}
