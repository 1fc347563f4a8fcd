pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The project's named guards. The names of a guard's controls end in its index.
ColumnLayout {
    id: root

    required property Document document

    spacing: Theme.unit

    GuardList {
        id: guards

        document: root.document
    }
    InspectorHint {
        visible: guards.rows.count === 0
        text: qsTr("Name a condition once, and use that name in any guard.")
    }
    Repeated {
        model: guards.rows

        GridLayout {
            id: guard

            required property int index
            required property string name
            required property string expression

            Layout.bottomMargin: Theme.unit
            columns: 3
            columnSpacing: Theme.unit
            rowSpacing: Theme.unit

            TextEntry {
                objectName: "guardName" + guard.index
                Layout.columnSpan: 2
                placeholderText: qsTr("The guard's name")
                value: guard.name
                onCommitted: text => refusal = guards.rename(guard.name, text)
            }
            IconButton {
                objectName: "removeGuard" + guard.index
                Layout.alignment: Qt.AlignTop
                iconName: "minus"
                toolTip: qsTr("Remove the Guard")
                onClicked: guards.remove(guard.name)
            }
            BodyText {
                Layout.preferredHeight: Theme.controlHeight
                Layout.alignment: Qt.AlignTop
                leftPadding: 2 * Theme.unit
                text: "="
                dim: true
            }
            ExpressionField {
                objectName: "guardExpression" + guard.index
                Layout.columnSpan: 2
                document: root.document
                subject: guard.name
                placeholderText: qsTr("A condition")
                value: guard.expression
                onCommitted: text => guards.setExpression(guard.name, text)
            }
        }
    }
    PushButton {
        objectName: "addGuard"
        Layout.fillWidth: true
        iconName: "plus"
        text: qsTr("Add a Guard")
        onClicked: guards.add()
    }
}
