import QtQuick
import QtQuick.Layouts
import Sinew

// What becomes of the way that the body faces when its travel is taken out.
SegmentedControl {
    Layout.fillWidth: true
    labels: [qsTr("As it is"), qsTr("Forward"), qsTr("No turns")]
    toolTips: [qsTr("The body faces and turns as it does now"),
               qsTr("The clip starts at the origin and faces forward, and keeps its turns"),
               qsTr("The turning is taken out of the body together with the travel")]
}
