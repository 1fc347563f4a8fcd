import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("State graph")
    iconName: "graph"
    headerItems: [
        Item {
            Layout.fillWidth: true
        },
        BodyText {
            objectName: "graphZoom"
            elide: Text.ElideNone
            visible: !canvas.empty
            text: qsTr("%1%").arg(Math.round(canvas.zoom * 100))
            color: Theme.textDim
        },
        CommandButton { command: commands.add },
        CommandButton { command: commands.find },
        CommandButton { command: commands.arrange },
        CommandButton { command: commands.fit }
    ]

    GraphCommands {
        id: commands

        view: canvas
        document: root.document
        onFindRequested: popups.find()
        onConnectRequested: popups.chooseTarget()
        onImportRequested: files.chooseImport()
        onExportRequested: files.chooseExport()
    }
    MachineFiles {
        id: files

        editor: canvas.editor
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: breadcrumbs.height
        color: Theme.well

        GraphView {
            id: canvas

            objectName: "graphView"
            anchors.fill: parent
            document: root.document
            selection: root.selection
            stage: root.stage
            menuIsOpen: menu.visible
            Accessible.role: Accessible.Chart
            Accessible.name: root.title
            Keys.onPressed: event => event.accepted = Commands.pressInGraph(event.key, event.modifiers, event.isAutoRepeat)
            onEventRefused: event => notice.flash(qsTr("%1 was not taken: its guard is false").arg(event))
            onMenuWanted: (position, isOnEmptyRoom) => {
                menu.commands = (isOnEmptyRoom ? commands.forEmptyRoom : commands.forSelection).filter(each => each?.enabled);
                menu.popup(canvas, position);
            }

            Item {
                x: canvas.toolTipAnchor.x
                y: canvas.toolTipAnchor.y

                Tip {
                    text: canvas.toolTip
                    shown: !textBox.visible && !popups.isOpen
                }
            }
        }
        GraphEmptyStates {
            anchors.fill: parent
            view: canvas
            document: root.document
            importCommand: commands.importMachine
            opacity: clipDrop.containsDrag ? 0.3 : 1
        }
        Minimap {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: 2 * Theme.unit
            view: canvas
            visible: commands.showsMinimap && !canvas.showsAll
        }
        DropArea {
            id: clipDrop

            anchors.fill: parent
            keys: ["sinew/clip"]
            onEntered: drag => canvas.hoverClip(Qt.point(drag.x, drag.y))
            onPositionChanged: drag => canvas.hoverClip(Qt.point(drag.x, drag.y))
            onExited: canvas.feedback.clear()
            onDropped: drop => canvas.dropClip((drop.source as DraggedClip).name, Qt.point(drop.x, drop.y))
        }
        DragOverlay {
            anchors.fill: parent
            feedback: canvas.feedback
        }
        GraphTextBox {
            id: textBox

            view: canvas
        }
        GraphPopups {
            id: popups

            anchors.fill: parent
            view: canvas
            document: root.document
            selection: root.selection
        }
        ContextMenu {
            id: menu
        }
    }
    Breadcrumbs {
        id: breadcrumbs

        width: parent.width
        view: canvas
    }
    GraphNotice {
        id: notice

        standingText: canvas.empty ? "" : canvas.behind ? qsTr("Laying out the machine…")
                    : !root.document.hasErrors ? ""
                    : root.stage.canRunMachine ? qsTr("Errors: the last machine without any plays on")
                    : qsTr("Errors: it plays once they are mended")
    }
}
