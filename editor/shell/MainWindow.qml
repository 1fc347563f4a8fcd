import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import QtQuick.Window
import Sinew

T.ApplicationWindow {
    id: root

    required property Session session
    readonly property Document document: session.document

    minimumWidth: 900
    minimumHeight: 520
    color: Theme.backdrop
    font: Theme.font
    // For what Qt draws itself: its file dialog, where the desktop has none.
    palette {
        window: Theme.panel; windowText: Theme.text
        base: Theme.well; alternateBase: Theme.panel; text: Theme.text; placeholderText: Theme.textDim
        button: Theme.control; buttonText: Theme.text
        highlight: Theme.selected; highlightedText: Theme.text
        light: Theme.header; midlight: Theme.control; mid: Theme.hover; dark: Theme.textDim; shadow: Theme.backdrop
        toolTipBase: Theme.backdrop; toolTipText: Theme.text
    }
    title: document.isOpen ? qsTr("%1%2 – Sinew").arg(document.title).arg(document.modified ? " *" : "") : qsTr("Sinew")
    Component.onCompleted: {
        width = session.workspace.windowSize().width;
        height = session.workspace.windowSize().height;
        session.workspace.isWindowMaximised() ? showMaximized() : show();
    }
    onClosing: close => {
        session.workspace.rememberWindow(width, height, visibility === Window.Maximized);
        close.accepted = session.files.mayQuit();
    }

    FocusScope {
        objectName: "shortcutScope"
        anchors.fill: parent
        focus: true
        Keys.onPressed: event => {
            Commands.hoveredPanel = panels.panelForKey(event.key);
            event.accepted = Commands.press(event.key, event.modifiers, event.isAutoRepeat);
        }

        ColumnLayout {
            anchors.fill: parent
            spacing: 0

            TopBar {
                id: topBar

                Layout.fillWidth: true
                session: root.session
                searchCommand: commands.search
            }
            PanelArea {
                id: panels

                Layout.fillWidth: true
                Layout.fillHeight: true
                session: root.session
                commands: sourceCommands
                visible: root.document.isOpen
                onBoneMapRequested: boneMap.open(root.session.selection.importIndex)
            }
            WelcomePage {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: !root.document.isOpen
                loading: root.document.loadingFile !== ""
                files: root.session.files
                openCommand: commands.open
                sampleCommand: commands.sample
                blenderCommand: blenderCommands.connectToBlender
            }
            StatusLine {
                Layout.fillWidth: true
                session: root.session
            }
        }
        BoneMapSheet {
            id: boneMap

            anchors.right: parent.right
            y: panels.y
            height: panels.upperHeight
            document: root.document
            selection: root.session.selection
            stage: root.session.stage
            library: root.session.library
        }
    }
    RefusalNotice {
        anchors.horizontalCenter: parent.horizontalCenter
        y: panels.y + Theme.headerHeight + 2 * Theme.unit
        document: root.document
    }
    FileDrop {
        anchors.fill: parent
        session: root.session
        outlinerWidth: panels.outlinerWidth
    }
    FileDialogs {
        id: dialogs

        document: root.document
        files: root.session.files
        onQuitAllowed: root.close()
    }
    ExportDialogs {
        anchors.fill: parent
        session: root.session
        view: panels.sceneView
    }
    CommandSearch {
        id: search
    }
    MainCommands {
        id: commands

        session: root.session
        dialogs: dialogs
        onQuitRequested: root.close()
        onSearchRequested: search.open()
    }
    SourceCommands {
        id: sourceCommands

        session: root.session
        showsBoneMap: boneMap.visible
        onBoneMapToggled: boneMap.toggle()
        onSettingsRequested: {
            root.session.selection.deselect();
            panels.showSourceSettings();
        }
    }
    BlenderCommands {
        id: blenderCommands

        session: root.session
        dialogs: dialogs
    }
    ClipCommands {
        session: root.session
        onResultWanted: panels.showEdits()
    }
    PoseCommands {
        poser: root.session.poser
    }
    ViewCommands {
        workspace: root.session.workspace
        panels: panels
        onMenusRequested: topBar.openMenus()
    }
}
