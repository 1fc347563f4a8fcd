pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// Picks one of `names` from a searchable list. Bind `current` to the truth and change that in `onPicked`.
// Its search box is named objectName + "Search", and each row objectName + ":" + its name.
T.Button {
    id: root

    property var names: []
    property string current
    property string placeholderText: qsTr("Choose…")
    property string iconName
    property color foreground: !enabled ? Theme.textDisabled : current === "" ? Theme.textDim : Theme.text

    signal picked(name: string)

    implicitWidth: 32 * Theme.unit
    implicitHeight: Theme.controlHeight
    leftPadding: iconName === "" ? 2 * Theme.unit : 7 * Theme.unit
    rightPadding: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.ComboBox
    Accessible.name: placeholderText
    onClicked: popup.open()

    contentItem: BodyText {
        text: root.current !== "" ? root.current : root.placeholderText
        color: root.foreground
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
        border.color: root.visualFocus || popup.visible ? Theme.accent : root.hovered ? Theme.textDisabled : Theme.line

        Icon {
            x: 1.5 * Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            name: root.iconName
            color: root.current === "" ? root.foreground : Theme.textDim
        }
        Icon {
            x: parent.width - width - Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            name: "chevron-down"
            color: Theme.textDim
        }
    }

    SearchPopup {
        id: popup

        name: root.objectName
        y: root.height + 2
        width: Math.max(root.width, 56 * Theme.unit)
        results: visible ? NameFilter.filter(root.names, query) : []
        onChosen: index => root.picked(NameFilter.filter(root.names, query)[index])

        delegate: ListRow {
            required property int index
            required property string modelData

            objectName: root.objectName + ":" + modelData
            text: modelData
            detail: modelData === root.current ? qsTr("current") : ""
            highlighted: ListView.isCurrentItem
            onClicked: popup.choose(index)
        }
    }
}
