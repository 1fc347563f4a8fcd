import QtQuick
import QtQuick.Layouts
import Sinew

// What a state does to chains and props. `pointer` leads to its `meta`.
ColumnLayout {
    id: root

    required property RigEditor editor
    required property string pointer
    // A chain's weight fades with the state's animation, so it needs one.
    required property bool hasAnimation

    spacing: Theme.unit

    RigField { id: chains; document: root.editor.document; pointer: "/ik" }
    RigField { id: props; document: root.editor.document; pointer: "/props" }
    ShareList {
        id: weights

        visible: root.hasAnimation && (chains.exists || names.length > 0)
        document: root.editor.document; pointer: root.pointer + "/animation/ik"
        step: qsTr("Set Chain Weight")
        addText: qsTr("Set a chain's weight…")
        choices: () => chains.keys
        firstShare: 0
    }
    PropRules {
        id: rules

        visible: props.exists || names.length > 0
        editor: root.editor; pointer: root.pointer + "/props"
        addText: qsTr("Show, hide or move a prop…")
        choices: () => props.keys
    }
    InspectorHint {
        visible: !weights.visible && (chains.exists || !rules.visible)
        text: chains.exists ? qsTr("A state that plays something can set a chain's weight, which fades with it.")
                            : qsTr("Add chains and props on the IK page, and a state can weigh, show, hide or move them.")
    }
}
