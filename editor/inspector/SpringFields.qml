import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of some spring bones.
RigFields {
    id: root

    list: "springs"

    RigField { id: all; document: root.document; pointer: "/colliders" }
    RigField { id: chosen; document: root.document; pointer: root.pointer + "/colliders"; step: qsTr("Set Colliders") }
    JsonField { id: tip; document: root.document; pointer: root.pointer + "/tip"; step: qsTr("Set Tip Length") }
    RigName {
        document: root.document; pointer: root.pointer + "/bone"
        label: qsTr("From")
        toolTip: qsTr("This bone swings, and all below it")
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/stiffness"; fallback: 80; to: 1e6
        label: qsTr("Stiffness")
        toolTip: qsTr("How hard it is pulled back to the animated pose")
        decimals: 1; stepPerPixel: 1
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/damping"; fallback: 6; to: 1e4
        label: qsTr("Damping")
        toolTip: qsTr("How soon a swing dies down")
        decimals: 2; stepPerPixel: 0.1
    }
    RigVector {
        document: root.document; pointer: root.pointer + "/gravity"
        label: qsTr("Gravity")
        unit: qsTr("m/s²: the Earth's is −9.8 along Y")
        stepPerPixel: 0.05
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/limit"; fallback: 60; to: 180
        label: qsTr("Limit")
        toolTip: qsTr("How far each bone can swing from its animated direction")
        suffix: "°"; decimals: 1; stepPerPixel: 0.5
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/radius"; fallback: 0.02; to: 1e6
        label: qsTr("Radius")
        toolTip: qsTr("How far each bone's end keeps from colliders")
        suffix: qsTr(" m"); stepPerPixel: 0.001
    }
    InspectorRow {
        label: qsTr("Last bone")

        OptionalNumber {
            objectName: tip.pointer
            label: qsTr("Length")
            toolTip: qsTr("The length of the last bones. Without it, that of the bone before")
            from: 0; suffix: qsTr(" m"); suggestion: 0.1
            value: tip.exists ? tip.number : undefined
            onEdited: value => value === undefined ? tip.reset() : tip.setNumber(value)
            onFinished: root.document.endMerge()
        }
    }
    InspectorRow {
        label: qsTr("Colliders")

        SegmentedControl {
            objectName: chosen.pointer
            Layout.fillWidth: true
            labels: [qsTr("All"), qsTr("Chosen")]
            currentIndex: chosen.exists ? 1 : 0
            onActivated: index => chosen.put(index === 0 ? undefined : Array.from(chosen.texts))
        }
    }
    NameChips {
        objectName: chosen.pointer
        names: chosen.texts
        onRemoved: name => chosen.put(Array.from(chosen.texts).filter(other => other !== name))
    }
    Picker {
        objectName: chosen.pointer + ":add"
        Layout.fillWidth: true
        visible: chosen.exists
        iconName: "plus"
        placeholderText: qsTr("Collide with…")
        onOpening: names = all.keys
        onPicked: name => chosen.setListed(name, true)
    }
}
