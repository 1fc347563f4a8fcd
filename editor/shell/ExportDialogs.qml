pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The File menu's GLB, bake and playblast: their commands, questions and progress. It lies over the whole window.
Item {
    id: root

    required property Session session
    required property SceneView view
    readonly property bool canStart: session.document.isOpen && !exports.job.isRunning

    Exporter {
        id: exports

        session: root.session
        view: root.view
        onAskToReplace: (name, isSeveral) => {
            replace.heading = isSeveral ? qsTr("Replace the files of %1?").arg(name) : qsTr("Replace %1?").arg(name);
            replace.text = isSeveral ? qsTr("The folder already has such files. Those of the same names are replaced.")
                                     : qsTr("A file of that name is already in the folder.");
            replace.open();
        }
        onWarned: (name, warnings) => {
            warned.heading = qsTr("Exported %1, with warnings").arg(name);
            warningList.model = warnings;
            warned.open();
        }
    }
    Connections {
        target: root.session.document

        function onReplaced() {
            for (const prompt of [glb, bake, playblast, replace])
                prompt.close();
        }
    }

    Command {
        objectName: "exportGlb"
        menu: Command.File; section: 3
        text: qsTr("Export GLB…"); icon: "export"; shortcuts: ["Ctrl+Shift+E"]
        enabled: root.canStart
        onTriggered: glb.open()
    }
    Command {
        objectName: "bakeRun"
        menu: Command.File; section: 3
        text: qsTr("Bake the Machine's Run…")
        enabled: root.canStart && root.session.stage.canRunMachine
        onTriggered: {
            root.session.transport.pause();
            bake.open();
        }
    }
    Command {
        objectName: "makePlayblast"
        menu: Command.File; section: 3
        text: qsTr("Playblast…"); shortcuts: ["Ctrl+F12"]
        enabled: root.canStart && root.session.selection.clip >= 0
        onTriggered: {
            // So that the viewport shows what the camera will see.
            root.session.stage.mode = Stage.Clip;
            root.session.transport.pause();
            playblast.open();
        }
    }

    OnDemand {
        id: glb

        host: root

        GlbPrompt {
            exporter: exports
            files: root.session.files
            document: root.session.document
            selection: root.session.selection
        }
    }
    OnDemand {
        id: bake

        host: root

        BakePrompt {
            exporter: exports
            files: root.session.files
            document: root.session.document
        }
    }
    OnDemand {
        id: playblast

        host: root

        PlayblastPrompt {
            exporter: exports
            stage: root.session.stage
            files: root.session.files
            transport: root.session.transport
        }
    }
    Prompt {
        id: replace

        onAccepted: exports.replace()

        PushButton { objectName: "exportReplaceCancel"; text: qsTr("Cancel"); onClicked: replace.reject() }
        PushButton { objectName: "exportReplaceConfirm"; text: qsTr("Replace"); primary: true; onClicked: replace.accept() }
    }
    Prompt {
        id: warned

        implicitWidth: 132 * Theme.unit
        text: qsTr("It is written, but these differ from the project:")
        form: ScrollList {
            id: warningList

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Math.max(count * Theme.controlHeight, contentHeight), 56 * Theme.unit)
            spacing: 2 * Theme.unit

            delegate: BodyText {
                required property string modelData

                objectName: "exportWarning"
                width: warningList.width - 3 * Theme.unit
                text: modelData
                wrapMode: Text.Wrap
            }
        }

        PushButton { objectName: "exportWarningsClose"; text: qsTr("Close"); primary: true; onClicked: warned.accept() }
    }
    ExportProgress {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: 3 * Theme.unit
        anchors.bottomMargin: 9 * Theme.unit
        job: exports.job
    }
}
