import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// A header over a column of rows, which scrolls when the section is given less height than it asks for.
Item {
    id: root

    default property alias rows: column.data
    property alias headerItems: header.trailing
    property alias expanded: header.expanded
    property string title
    property string detail
    property real mostHeight: Infinity

    function scrollToTop() {
        scroller.cancelFlick();
        scroller.contentY = 0;
    }

    Layout.fillWidth: true
    implicitHeight: Math.min(mostHeight, header.height + (header.expanded ? scroller.contentHeight : 0))

    // In `data` by name, because the default property is the column's.
    data: [
        SectionHeader {
            id: header

            objectName: root.objectName + "Header"
            width: parent.width
            text: root.title
            detail: root.detail
        },
        Flickable {
            id: scroller

            objectName: root.objectName + "Scroller"
            anchors.fill: parent
            anchors.topMargin: header.height
            visible: header.expanded
            contentHeight: column.implicitHeight + 2 * Theme.unit
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.vertical: ThinScrollBar {}

            ColumnLayout {
                id: column

                x: 2 * Theme.unit
                width: scroller.width - 5 * Theme.unit
                spacing: Theme.unit
            }
        }
    ]
}
