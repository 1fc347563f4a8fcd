pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The selected clip's stack of edits, from the source down to what plays.
InspectorPage {
    id: root

    required property Document document
    required property ClipEditor clipEditor
    required property EditList list
    required property string clipName

    function show(name: string) {
        reveal(cards.itemAt(clipEditor.layer >= 0 ? clipEditor.layer : cards.count - 1));
    }

    objectName: "editsPage"

    PageHeading {
        text: root.clipName

        IconButton {
            objectName: "muteAllEdits"
            enabled: cards.count > 0
            iconName: root.list.allMuted ? "eye-closed" : "eye"
            checked: root.list.allMuted
            toolTip: root.list.allMuted ? qsTr("Play the Edits Again") : qsTr("Mute All Edits, to See the Source")
            onClicked: root.list.allMuted = !root.list.allMuted
        }
        IconButton {
            objectName: "revertAllEdits"
            enabled: cards.count > 0
            iconName: "restart"
            toolTip: qsTr("Revert to the Source")
            onClicked: root.list.revert()
        }
        PushButton {
            objectName: "addCorrectionLayer"
            enabled: root.clipEditor.hasClip
            iconName: "plus"
            text: qsTr("Correction")
            toolTip: qsTr("Add a Correction Layer: a few keys on top of the motion")
            onClicked: {
                root.list.addCorrection();
                root.show("");
            }
        }
    }
    InspectorHint {
        visible: cards.count === 0
        text: root.clipEditor.hasClip ? qsTr("No edits yet. Keys that you set or move, corrections and the tools of the Clip menu are listed here. The source file is never changed.")
                                      : qsTr("There is no clip yet. Start one with Clip > New Clip.")
    }
    Repeated {
        id: cards

        model: root.list.rows

        EditCard {
            list: root.list
            clipEditor: root.clipEditor
            document: root.document
        }
    }
}
