import QtQuick
import QtQuick.Layouts
import Sinew

// A collapsible part of a form, whose one child exists only while it is open. Its header is named objectName + "Header".
ColumnLayout {
    id: root

    default property Component content
    property alias title: header.text
    property alias detail: header.detail
    property alias expanded: header.expanded

    Layout.fillWidth: true
    spacing: 0

    // In `data` by name, because the default property is the content.
    data: [
        SectionHeader {
            id: header

            objectName: root.objectName + "Header"
            Layout.fillWidth: true
            leftPadding: 0
            rightPadding: 0
            expanded: false
        },
        ColumnLayout {
            Layout.bottomMargin: Theme.unit
            visible: header.expanded

            // Qt 6.4's Loader cannot make a bound component.
            Repeated {
                model: header.expanded ? 1 : 0
                delegate: root.content
            }
        }
    ]
}
