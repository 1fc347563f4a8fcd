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
    // With it, a name that is not listed can be picked too. It says what that makes: "new parameter".
    property string newText
    property string toolTip

    // The last moment to set `names`, for a list that is not worth keeping up to date.
    signal opening
    signal picked(name: string)

    implicitWidth: 32 * Theme.unit
    implicitHeight: Theme.controlHeight
    leftPadding: iconName === "" ? 2 * Theme.unit : 7 * Theme.unit
    rightPadding: Theme.controlHeight
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.ComboBox
    Accessible.name: toolTip !== "" ? toolTip : placeholderText
    onClicked: {
        opening();
        list.open();
    }

    contentItem: BodyText {
        text: root.current !== "" ? root.current : root.placeholderText
        color: root.foreground
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
        border.color: root.visualFocus || list.isOpen ? Theme.accent : root.hovered ? Theme.textDisabled : Theme.line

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

    Tip {
        text: root.toolTip
        shown: root.hovered && !list.isOpen
    }
    OnDemand {
        id: list

        host: root

        SearchPopup {
            id: popup

            name: root.objectName
            y: root.height + 2
            width: Math.max(root.width, 56 * Theme.unit)
            placeholderText: root.newText === "" ? qsTr("Search") : qsTr("Search, or type a %1").arg(root.newText)
            results: visible ? NameFilter.offers(root.names, query, root.newText !== "") : []
            firstIndex: visible ? Math.max(0, Array.from(root.names).indexOf(root.current)) : 0
            onChosen: index => root.picked(NameFilter.offers(root.names, query, root.newText !== "")[index])

            delegate: ListRow {
                required property int index
                required property string modelData
                readonly property bool isNew: root.newText !== "" && !root.names.includes(modelData)

                objectName: root.objectName + ":" + modelData
                text: modelData
                iconName: isNew ? "plus" : ""
                detail: isNew ? root.newText : modelData === root.current ? qsTr("current") : ""
                highlighted: ListView.isCurrentItem
                onClicked: popup.choose(index)
            }
        }
    }
}
