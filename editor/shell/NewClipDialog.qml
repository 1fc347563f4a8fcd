import QtQuick
import QtQuick.Layouts
import Sinew

// Asks for the name, length and rate of a clip that starts without keys.
Prompt {
    id: root

    required property Session session

    objectName: "newClipDialog"
    iconName: "clip"
    iconColor: Theme.textDim
    heading: qsTr("New Clip")
    text: qsTr("It starts in the rest pose. Pose a bone, and press I to set a key.")
    onOpened: {
        name.text = qsTr("Clip");
        name.forceActiveFocus();
        name.selectAll();
    }
    onAccepted: {
        // 23.976, 29.97 and 59.94 stand for rates that have no short decimal.
        const broadcast = Math.round(rate.value) * 1000 / 1001;
        const isBroadcast = Math.abs(rate.value - broadcast) < 0.002 && rate.value % 1 !== 0;
        if (session.clipTools.addClip(name.text, frames.value, isBroadcast ? broadcast : rate.value)) {
            session.transport.goToFrame(0);
            applied();
        }
    }
    form: [
        InspectorRow {
            label: qsTr("Name")

            TextBox {
                id: name

                objectName: "newClipName"
                Layout.fillWidth: true
                releasesFocus: false
            }
        },
        InspectorRow {
            label: qsTr("Length")

            ToolNumber { id: frames; objectName: "newClipFrames"; value: 60; from: 1; to: 80000; decimals: 0; suffix: qsTr(" frames") }
            ToolNumber { id: rate; objectName: "newClipRate"; value: 30; from: 1; to: 1000; decimals: 3; suffix: qsTr(" fps") }
        }
    ]

    PushButton { objectName: "newClipCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton { objectName: "newClipAdd"; text: qsTr("Add"); primary: true; onClicked: root.accept() }
}
