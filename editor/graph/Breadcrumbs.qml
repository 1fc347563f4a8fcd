pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The way from the root to the entered state. Where it is too long, its end shows.
Rectangle {
    id: root

    required property GraphView view

    visible: view.breadcrumbs.length > 0
    height: visible ? Theme.controlHeight + Theme.unit : 0
    color: Theme.panel

    Row {
        x: Math.min(Theme.unit, root.width - width)
        anchors.verticalCenter: parent.verticalCenter

        Repeated {
            model: root.view.breadcrumbs

            Row {
                id: crumb

                required property int index
                required property string modelData

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: crumb.index > 0
                    name: "chevron-right"
                    color: Theme.textDim
                }
                PushButton {
                    readonly property bool isLast: crumb.index === root.view.breadcrumbs.length - 1

                    objectName: "breadcrumb:" + crumb.modelData
                    horizontalPadding: 1.5 * Theme.unit
                    flat: true
                    text: crumb.modelData
                    foreground: isLast ? Theme.text : Theme.accent
                    toolTip: isLast ? "" : qsTr("Go back to %1").arg(crumb.modelData)
                    onClicked: {
                        root.view.forceActiveFocus();
                        root.view.leaveTo(crumb.index);
                    }
                }
            }
        }
    }
}
