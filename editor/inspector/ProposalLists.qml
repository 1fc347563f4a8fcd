pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A proposed locomotion set: its moves, what it does not cover, and the clips that gave nothing.
ColumnLayout {
    id: root

    required property LocomotionBuilder builder
    property int view: 0

    spacing: 2 * Theme.unit
    onViewChanged: page.contentY = 0

    SegmentedControl {
        objectName: "proposalView"
        Layout.fillWidth: true
        labels: [qsTr("Found (%1)").arg(root.builder.found.count), qsTr("Not covered (%1)").arg(root.builder.gapCount),
                 qsTr("Unused clips (%1)").arg(root.builder.unused.length)]
        currentIndex: root.view
        onActivated: index => root.view = index
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.preferredHeight: 66 * Theme.unit
        radius: Theme.radius
        color: Theme.well

        InspectorPage {
            id: page

            anchors.fill: parent

            Repeated {
                model: root.view === 0 ? root.builder.found : null

                InspectorRow {
                    id: row

                    required property var model

                    label: model.kind
                    lineHeight: 4 * Theme.unit

                    BodyText {
                        objectName: "proposed:" + row.label
                        Layout.fillWidth: true
                        text: row.model.clip
                        elide: Text.ElideMiddle
                    }
                    BodyText {
                        text: row.model.measured
                        dim: true
                        small: true
                    }
                }
            }
            GapList {
                objectName: "proposalGaps"
                visible: root.view === 1
                gaps: root.builder.gaps
            }
            InspectorHint {
                visible: root.view === 2
                text: root.builder.unused.length === 0 ? qsTr("Every clip gave a move.")
                    : qsTr("These hold no move, or only one that another clip does better. They can still be added to Match.")
            }
            BodyText {
                objectName: "unusedClips"
                Layout.fillWidth: true
                visible: root.view === 2
                text: root.builder.unused.join("\n")
                lineHeight: 1.2
            }
        }
    }
}
