pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Chooses some of the clips. Its parts are named objectName + "Search", "All" and ":" + a clip's name.
ColumnLayout {
    id: root

    required property var names
    // Indices into `names`.
    property var chosen: []
    property real mostRows: 6.5
    readonly property var listed: Array.from(names, (name, index) => index).filter(index => NameFilter.matches(names[index], search.text))
    readonly property bool hasAll: listed.length > 0 && listed.every(index => chosen.includes(index))

    function start(index: int) {
        search.clear();
        chosen = index < 0 ? [] : [index];
        list.forceLayout();
        list.positionViewAtIndex(index, ListView.Contain);
    }

    function startWithAll() {
        start(-1);
        chosen = listed;
    }

    function chosenNames(): var {
        return chosen.map(index => names[index]);
    }

    function choose(indices: var, on: bool) {
        chosen = chosen.filter(index => !indices.includes(index)).concat(on ? indices : []).sort((a, b) => a - b);
    }

    Layout.fillWidth: true
    spacing: Theme.unit

    RowLayout {
        visible: root.names.length > 1
        spacing: 2 * Theme.unit

        CheckField {
            objectName: root.objectName + "All"
            text: search.length > 0 ? qsTr("All found") : qsTr("All")
            checked: root.hasAll
            onEdited: on => root.choose(root.listed, on)
        }
        SearchField {
            id: search

            objectName: root.objectName + "Search"
            Layout.fillWidth: true
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(root.names.length, root.mostRows) * Theme.controlHeight
        model: root.listed
        delegate: CheckField {
            required property int modelData

            objectName: root.objectName + ":" + text
            width: ListView.view.width
            text: root.names[modelData] ?? ""
            checked: root.chosen.includes(modelData)
            onEdited: on => root.choose([modelData], on)
        }
    }
}
