pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The imported files, each with what became of it.
ScrollList {
    id: root

    required property Library library
    required property int selected
    readonly property int rowHeight: 9 * Theme.unit

    signal picked(index: int)
    signal removeRequested(index: int)

    model: library.imports

    delegate: RowButton {
        id: row

        required property int index
        required property string name
        required property string file
        required property string status
        required property bool failed

        objectName: "import:" + name
        width: root.width
        height: root.rowHeight
        horizontalPadding: 2 * Theme.unit
        hoverEnabled: true
        highlighted: index === root.selected
        Accessible.name: name + ", " + status
        onClicked: root.picked(index)

        contentItem: RowLayout {
            spacing: 1.5 * Theme.unit

            Icon {
                name: row.failed ? "error" : "import"
                color: row.failed ? Theme.error : Theme.textDim
            }
            Column {
                Layout.fillWidth: true

                BodyText {
                    width: parent.width
                    text: row.name
                    elide: Text.ElideMiddle
                }
                BodyText {
                    objectName: "importStatus:" + row.name
                    width: parent.width
                    text: row.status
                    color: row.failed ? Theme.error : Theme.textDim
                    small: true
                }
            }
            IconButton {
                objectName: "removeImport:" + row.name
                visible: row.hovered || row.highlighted || row.failed
                iconName: "close"
                foreground: hovered ? Theme.text : Theme.textDim
                Accessible.name: qsTr("Remove %1").arg(row.name)
                onClicked: root.removeRequested(row.index)
            }
        }

        Tip {
            text: row.file
            shown: row.hovered
        }
    }
}
