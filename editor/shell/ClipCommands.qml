pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The Clip menu.
Item {
    id: root

    required property Session session
    readonly property EditList edits: session.editList

    // The selected clip has a new edit, which is worth showing.
    signal resultWanted

    function showResult() {
        session.stage.mode = Stage.Clip;
        resultWanted();
    }

    Command {
        objectName: "newClip"
        menu: Command.Clip; enabled: root.session.document.isOpen
        text: qsTr("New Clip…"); icon: "plus"; shortcuts: ["Ctrl+Shift+N"]
        onTriggered: newClip.open()
    }
    Command {
        objectName: "addCorrection"
        menu: Command.Clip; enabled: root.session.clipEditor.hasClip
        text: qsTr("Add a Correction Layer"); icon: "layers"
        onTriggered: {
            root.edits.addCorrection();
            root.showResult();
        }
    }
    ClipToolCommand { objectName: "trimClip"; section: 1; session: root.session; dialog: tools; tool: ClipTools.Trim }
    ClipToolCommand { objectName: "splitClip"; section: 1; session: root.session; dialog: tools; tool: ClipTools.Split }
    ClipToolCommand { objectName: "retimeClip"; section: 1; session: root.session; dialog: tools; tool: ClipTools.Retime }
    ClipToolCommand { objectName: "reverseClip"; section: 1; session: root.session; dialog: tools; tool: ClipTools.Reverse }
    ClipToolCommand { objectName: "mirrorClip"; section: 1; session: root.session; dialog: tools; tool: ClipTools.Mirror }
    ClipToolCommand { objectName: "makeLoop"; section: 2; session: root.session; dialog: tools; tool: ClipTools.Loop; icon: "loop" }
    ClipToolCommand { objectName: "makeInPlace"; section: 2; session: root.session; dialog: tools; tool: ClipTools.InPlace }
    ClipToolCommand { objectName: "extractRoot"; section: 2; session: root.session; dialog: tools; tool: ClipTools.ExtractRoot }
    ClipToolCommand { objectName: "smoothClip"; section: 3; session: root.session; dialog: tools; tool: ClipTools.Smooth }
    ClipToolCommand { objectName: "reduceKeys"; section: 3; session: root.session; dialog: tools; tool: ClipTools.Reduce }
    Command {
        objectName: "muteEdits"
        menu: Command.Clip; section: 4; enabled: root.edits.rows.count > 0
        text: qsTr("Mute Edits"); checkable: true; checked: root.edits.allMuted
        onTriggered: root.edits.allMuted = !root.edits.allMuted
    }
    Command {
        objectName: "revertClip"
        menu: Command.Clip; section: 4; enabled: root.edits.rows.count > 0
        text: qsTr("Revert to the Source"); icon: "restart"
        onTriggered: root.edits.revert()
    }
    OnDemand {
        id: tools

        host: root

        ClipToolDialog {
            session: root.session
            onApplied: root.showResult()
        }
    }
    NewClipDialog {
        id: newClip

        session: root.session
        onApplied: root.showResult()
    }
}
