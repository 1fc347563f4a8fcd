import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of a collider.
RigFields {
    id: root

    list: "colliders"

    RigField { id: end; document: root.document; pointer: root.pointer + "/end"; step: qsTr("Set Shape") }
    SegmentedControl {
        objectName: root.pointer + ":shape"
        Layout.fillWidth: true
        labels: [qsTr("Sphere"), qsTr("Capsule")]
        currentIndex: end.exists ? 1 : 0
        onActivated: index => {
            if (index !== currentIndex)
                end.put(index === 0 ? undefined : [start.numbers[0], Number((start.numbers[1] + 0.15).toFixed(4)), start.numbers[2]]);
        }
    }
    RigName {
        document: root.document; pointer: root.pointer + "/bone"
        label: qsTr("Bone")

        HandleButton {
            selection: root.editor.selection
            pointer: root.pointer
        }
    }
    RigVector {
        id: start

        document: root.document; pointer: root.pointer + "/position"
        label: qsTr("Position")
    }
    RigVector {
        visible: end.exists
        document: root.document; pointer: end.pointer
        label: qsTr("End")
    }
    RigNumber {
        document: root.document; pointer: root.pointer + "/radius"; fallback: 0.1; to: 1e6
        label: qsTr("Radius")
        suffix: qsTr(" m"); stepPerPixel: 0.001
    }
}
