import QtQuick
import QtQuick.Templates as T
import Sinew

// A search box over a list. Give it `results` for the current `query`, and a `delegate` that calls `choose(index)`.
T.Popup {
    id: root

    property string name
    property var results: []
    property Component delegate
    property string placeholderText: qsTr("Search")
    property int visibleRows: 10
    // The row that it opens on.
    property int firstIndex: 0
    readonly property string query: search.text

    signal chosen(index: int)

    function choose(index: int) {
        if (index >= 0 && index < list.count) {
            close();
            chosen(index);
        }
    }

    implicitHeight: 2 * padding + list.y + Math.max(1, Math.min(visibleRows, list.count)) * Theme.controlHeight
    padding: Theme.unit
    margins: Theme.unit
    focus: true
    modal: true
    dim: false
    onAboutToShow: {
        search.clear();
        search.forceActiveFocus();
    }
    onOpened: {
        list.currentIndex = firstIndex;
        list.positionViewAtIndex(firstIndex, ListView.Center);
    }

    background: Surface {}
    contentItem: Item {
        SearchField {
            id: search

            objectName: root.name + "Search"
            width: parent.width
            placeholderText: root.placeholderText
            releasesFocus: false
            onCancelled: root.close()
            onAccepted: root.choose(list.currentIndex)
            Keys.onUpPressed: list.decrementCurrentIndex()
            Keys.onDownPressed: list.incrementCurrentIndex()
        }
        ScrollList {
            id: list

            y: Theme.controlHeight + Theme.unit
            width: parent.width
            height: parent.height - y
            model: root.results
            delegate: root.delegate
            onModelChanged: currentIndex = 0

            BodyText {
                anchors.centerIn: parent
                visible: list.count === 0
                text: qsTr("Nothing matches")
                dim: true
            }
        }
    }
}
