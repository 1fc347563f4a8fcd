pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property ProblemJump jumper

    signal locateRequested
    signal fixRequested(row: int)

    title: qsTr("Problems")
    iconName: "warning"

    ScrollList {
        anchors.fill: parent
        model: root.document.problems

        delegate: RowButton {
            id: row

            required property int index
            required property bool isError
            required property string place
            required property string message
            required property string stateId
            required property bool isMissingTexture
            required property string fix
            readonly property bool leads: stateId !== "" || root.jumper.hasEditor(place)

            objectName: "problem" + index
            width: ListView.view.width
            implicitHeight: implicitContentHeight + 2 * verticalPadding
            horizontalPadding: 2 * Theme.unit
            verticalPadding: 1.5 * Theme.unit
            hoverEnabled: leads || isMissingTexture
            Accessible.name: place + ": " + message
            onClicked: {
                if (leads)
                    root.jumper.jump(index);
                else if (isMissingTexture)
                    root.locateRequested();
            }

            contentItem: GridLayout {
                columns: 2
                rowSpacing: 2
                columnSpacing: 2 * Theme.unit

                Icon {
                    Layout.rowSpan: row.isMissingTexture || row.fix !== "" ? 3 : 2
                    Layout.alignment: Qt.AlignTop
                    name: row.isError ? "error" : "warning"
                    color: row.isError ? Theme.error : Theme.warning
                }
                BodyText {
                    Layout.fillWidth: true
                    text: row.place
                    color: row.leads ? Theme.accent : Theme.textDim
                    font.underline: row.hovered && row.leads
                }
                BodyText {
                    Layout.fillWidth: true
                    text: row.message
                    wrapMode: Text.Wrap
                }
                PushButton {
                    objectName: "locate" + row.index
                    Layout.topMargin: Theme.unit
                    visible: row.isMissingTexture
                    text: qsTr("Locate…")
                    onClicked: root.locateRequested()
                }
                PushButton {
                    objectName: "fix" + row.index
                    Layout.topMargin: Theme.unit
                    visible: row.fix !== ""
                    text: row.fix
                    onClicked: root.fixRequested(row.index)
                }
            }
        }
    }
    EmptyState {
        visible: root.document.problems.count === 0
        text: qsTr("No problems. Whatever Sinew cannot play faithfully is listed here.")
    }
}
