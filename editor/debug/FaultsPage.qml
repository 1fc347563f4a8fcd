pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

InspectorPage {
    id: root

    required property FaultList faults
    required property Document document
    required property Recording recording

    RowLayout {
        spacing: 3 * Theme.unit

        PushButton {
            objectName: "explore"
            enabled: !root.faults.isExploring
            text: enabled ? qsTr("Explore") : qsTr("Exploring…")
            toolTip: qsTr("Record two minutes of random inputs, steered toward what is not yet covered")
            onClicked: root.faults.explore()
        }
        CheckField {
            objectName: "showCoverage"
            text: qsTr("Show what was never reached")
            checked: root.recording.showsCoverage
            onEdited: value => root.recording.showsCoverage = value
        }
    }
    InspectorHint {
        objectName: "noFaults"
        visible: root.faults.count === 0
        text: qsTr("No pop, sliding or sunken foot, missed target, flicker or broken number in this recording.")
    }
    Repeated {
        model: root.faults.findings

        DebugRow {
            required property int index

            objectName: "finding" + index
            headingWidth: 14 * Theme.unit
            leads: true
            onClicked: root.faults.showFinding(index)
        }
    }
    InspectorHint {
        objectName: "coverage"
        visible: text !== ""
        text: root.faults.coverage
    }
    Repeated {
        model: root.faults.gaps

        DebugRow {
            required property int index

            objectName: "gap" + index
            headingWidth: 14 * Theme.unit
            leads: true
            onClicked: root.faults.showGap(index)
        }
    }
    FormSection {
        objectName: "thresholds"
        title: qsTr("Thresholds")
        detail: qsTr("0 turns one off")

        ColumnLayout {
            spacing: Theme.unit

            Threshold { key: "pop"; label: qsTr("Pop"); usual: 15; suffix: qsTr("° in a tick") }
            Threshold { key: "footSlide"; label: qsTr("Foot slide"); usual: 0.1; suffix: qsTr(" m/s") }
            Threshold { key: "underGround"; label: qsTr("Sunken foot"); usual: 0.02; suffix: qsTr(" m") }
            Threshold { key: "ikMiss"; label: qsTr("Limb miss"); usual: 0.02; suffix: qsTr(" m") }
            Threshold { key: "lookMiss"; label: qsTr("Look miss"); usual: 0; suffix: qsTr("°") }
            Threshold { key: "flicker"; label: qsTr("Flicker"); usual: 4; suffix: qsTr(" entries a second") }
        }
    }

    component Threshold: InspectorRow {
        id: row

        required property string key
        required property real usual
        required property string suffix

        JsonNumber {
            objectName: "threshold:" + row.key
            Accessible.name: row.label
            document: root.document
            pointer: "/detectors/" + row.key
            step: qsTr("Set Threshold")
            fallback: row.usual
            suffix: row.suffix
            from: 0
            decimals: 3
            trimsZeros: true
            stepPerPixel: (row.usual || 15) / 100
        }
    }
}
