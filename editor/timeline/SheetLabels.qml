pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The column at the left of the track: the filter, and the name of each row.
Item {
    id: root

    required property KeyEditor editor
    required property TimelineTrack track
    required property KeyCommands keyCommands
    required property RangeCommands ranges
    readonly property KeySheet sheet: editor.sheet
    readonly property real scroll: list.contentY - list.originY

    function scrollBy(pixels: real) {
        list.contentY = list.originY + Math.max(0, Math.min(scroll + pixels, list.contentHeight - list.height));
    }

    function startSearch() {
        search.forceActiveFocus();
        search.selectAll();
    }

    Connections {
        target: root.sheet

        function onRowWanted(row: int) {
            list.forceLayout();
            list.positionViewAtIndex(row, root.sheet.showsCurves ? ListView.Beginning : ListView.Contain);
        }
    }
    Connections {
        target: root.editor.document

        function onReplaced() {
            list.positionViewAtBeginning();
        }
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.leftMargin: Theme.unit
            Layout.rightMargin: Theme.unit
            Layout.fillHeight: false
            Layout.preferredHeight: root.track.rulerHeight
            spacing: Theme.unit

            SearchField {
                id: search

                objectName: "keySearch"
                Layout.fillWidth: true
                implicitHeight: root.track.rulerHeight - 2
                placeholderText: qsTr("Bone or channel")
                onTextChanged: root.sheet.search = text
            }
            CommandButton {
                implicitHeight: search.implicitHeight
                implicitWidth: Theme.controlHeight
                command: root.keyCommands.onlySelectedBones
            }
            CommandButton {
                visible: root.sheet.hasOriginals && !root.sheet.showsCurves
                implicitHeight: search.implicitHeight
                implicitWidth: Theme.controlHeight
                command: root.keyCommands.blendersKeys
            }
        }
        Repeated {
            model: [
                { title: qsTr("Bookmarks"), commands: [root.ranges.listBookmarks, root.ranges.addBookmark] },
                { title: qsTr("Events"), commands: [root.keyCommands.addEventHere] }
            ]

            BodyText {
                id: marksRow

                required property var modelData

                Layout.fillWidth: true
                Layout.preferredHeight: root.track.rowHeight
                leftPadding: 3 * Theme.unit
                text: modelData.title
                dim: true

                Row {
                    x: parent.width - width - Theme.unit

                    Repeated {
                        model: marksRow.modelData.commands

                        CommandButton {
                            required property Command modelData

                            width: Theme.controlHeight
                            height: root.track.rowHeight
                            command: modelData
                        }
                    }
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: root.track.rowHeight
            color: Theme.header

            BodyText {
                objectName: "summaryRow"
                anchors.fill: parent
                leftPadding: 3 * Theme.unit
                visible: !numbers.visible
                elide: Text.ElideMiddle
                font.weight: Font.DemiBold
                text: root.editor.clipEditor.hasClip ? root.editor.transport.clipName : qsTr("No clips")
            }
            KeyNumbers {
                id: numbers

                anchors.fill: parent
                visible: root.sheet.showsCurves && !isNaN(root.editor.keyFrame)
                editor: root.editor
                track: root.track
            }
        }
        ScrollList {
            id: list

            objectName: "keyRows"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.sheet.labels

            delegate: SheetLabel {
                width: list.width
                height: root.track.rowHeight
                sheet: root.sheet
            }
        }
        RowLayout {
            Layout.margins: Theme.unit
            visible: numbers.visible && !(isNaN(root.editor.slopeIn) && isNaN(root.editor.slopeOut))
            spacing: 2

            SlopeField { Layout.fillWidth: true; editor: root.editor; leaves: false }
            SlopeField { Layout.fillWidth: true; editor: root.editor; leaves: true }
        }
    }
}
