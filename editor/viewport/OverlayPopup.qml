pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// All that the viewport can show, in one place.
T.Popup {
    id: root

    required property ViewportCommands commands
    required property DriveCommands driving
    required property Document document
    readonly property SceneView view: commands.view
    readonly property ViewOptions options: view.options

    signal compared(clip: string)

    implicitWidth: 78 * Theme.unit
    implicitHeight: layout.implicitHeight + 2 * padding
    padding: 3 * Theme.unit
    margins: Theme.unit
    focus: true
    closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent

    background: Surface {}
    contentItem: ColumnLayout {
        id: layout

        spacing: Theme.unit

        GridLayout {
            visible: root.driving.driver.isOn
            columns: 2
            rowSpacing: 0

            OverlayCheck { Layout.fillWidth: true; command: root.driving.overlays[0] }
            OverlayCheck { Layout.fillWidth: true; command: root.driving.overlays[1] }
            OverlayCheck { command: root.driving.overlays[2] }
            OverlayCheck { command: root.driving.overlays[3] }
            OverlayCheck { command: root.driving.overlays[4] }
        }
        Rectangle { visible: root.driving.driver.isOn; Layout.fillWidth: true; implicitHeight: 1; color: Theme.line }
        GridLayout {
            columns: 3
            rowSpacing: 0

            OverlayCheck { Layout.fillWidth: true; command: root.commands.skeleton }
            OverlayCheck { Layout.fillWidth: true; command: root.commands.grid }
            OverlayCheck { command: root.commands.shadow }
            OverlayCheck { command: root.commands.wireframe }
            OverlayCheck { command: root.commands.xRay }
            OverlayCheck { command: root.commands.orthographic }
            OverlayCheck { command: root.commands.rigging }
            OverlayCheck { command: root.commands.unsolved }
            OverlayCheck { command: root.commands.solveClips }
        }
        Rectangle { Layout.fillWidth: true; implicitHeight: 1; color: Theme.line }
        GridLayout {
            Layout.topMargin: Theme.unit
            Layout.bottomMargin: Theme.unit
            columns: 3
            columnSpacing: Theme.unit
            rowSpacing: Theme.unit

            OverlayCheck { Layout.preferredWidth: 27 * Theme.unit; command: root.commands.onionSkins }
            NumberField {
                objectName: "onionCount"
                Layout.fillWidth: true
                label: qsTr("Count")
                toolTip: qsTr("Onion skins on each side: orange before the playhead, green after it")
                from: 1; to: 8; decimals: 0; stepPerPixel: 0.05
                value: root.options.onionCount
                onEdited: value => root.options.onionCount = value
            }
            NumberField {
                objectName: "onionStep"
                Layout.fillWidth: true
                label: qsTr("Step")
                toolTip: qsTr("Frames from one onion skin to the next")
                from: 1; to: 100; decimals: 0; stepPerPixel: 0.1
                value: root.options.onionStep
                onEdited: value => root.options.onionStep = value
            }
            OverlayCheck { command: root.commands.trails }
            NumberField {
                objectName: "trailReach"
                Layout.fillWidth: true
                Layout.columnSpan: 2
                label: qsTr("Frames each side")
                toolTip: qsTr("How far the selected bones' trails reach from the playhead")
                from: 1; to: 500; decimals: 0; stepPerPixel: 0.5
                value: root.options.trailReach
                onEdited: value => root.options.trailReach = value
            }
            BodyText { text: qsTr("Compare with") }
            RowLayout {
                Layout.columnSpan: 2
                spacing: 0

                Picker {
                    objectName: "comparedClip"
                    Layout.fillWidth: true
                    placeholderText: qsTr("No second clip")
                    current: root.view.comparedClip
                    onOpening: names = root.document.clipNames
                    onPicked: name => root.compared(name)
                }
                IconButton {
                    objectName: "stopComparing"
                    visible: root.view.comparedClip !== ""
                    iconName: "close"
                    toolTip: qsTr("Stop comparing")
                    onClicked: root.view.comparedClip = ""
                }
            }
            SegmentedControl {
                objectName: "compareMode"
                Layout.row: 3
                Layout.column: 1
                Layout.columnSpan: 2
                Layout.fillWidth: true
                labels: [qsTr("Ghost"), qsTr("Side by side")]
                currentIndex: root.options.comparesSideBySide ? 1 : 0
                onActivated: index => root.options.comparesSideBySide = index === 1
            }
        }
        Rectangle { Layout.fillWidth: true; implicitHeight: 1; color: Theme.line }
        GridLayout {
            Layout.topMargin: Theme.unit
            columns: 3
            columnSpacing: Theme.unit
            rowSpacing: Theme.unit

            Repeated {
                model: [[qsTr("Front"), 0, 0], [qsTr("Left"), 90, 0], [qsTr("Top"), 0, 90],
                        [qsTr("Back"), 180, 0], [qsTr("Right"), -90, 0], [qsTr("Bottom"), 0, -90]]

                PushButton {
                    required property var modelData

                    objectName: "lookFrom" + text
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    text: modelData[0]
                    checked: root.view.viewName === text
                    onClicked: root.view.lookFrom(modelData[1], modelData[2])
                }
            }
        }
    }
}
