import QtQuick.Layouts
import Sinew

// A number that belongs to no project, and so keeps its own value.
NumberField {
    Layout.fillWidth: true
    implicitWidth: 32 * Theme.unit
    suffix: qsTr(" s")
    from: 0
    onEdited: typed => value = typed
}
