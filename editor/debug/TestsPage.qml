pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

InspectorPage {
    id: root

    required property TestList tests
    required property Recording recording
    readonly property string takeName: name.text

    onVisibleChanged: tests.refresh()

    RowLayout {
        spacing: Theme.unit

        TextBox {
            id: name

            objectName: "takeName"
            Layout.fillWidth: true
            placeholderText: qsTr("Name")
        }
        PushButton {
            objectName: "saveAsTest"
            text: qsTr("Save as Test")
            toolTip: qsTr("Write the range as a take, in the project's tests")
            onClicked: root.tests.saveAsTest(name.text)
        }
        PushButton {
            objectName: "report"
            text: qsTr("Report")
            toolTip: qsTr("Write the range as a take, a video and a summary")
            onClicked: root.tests.report(name.text)
        }
    }
    TextBox {
        objectName: "takeNotes"
        Layout.fillWidth: true
        placeholderText: qsTr("Notes: what goes wrong, or what this checks")
        text: root.recording.notes
        onTextEdited: root.recording.notes = text
    }
    InspectorHint {
        objectName: "takeRange"
        text: root.tests.activity !== "" ? root.tests.activity : root.tests.rangeText
    }
    DebugRow {
        objectName: "reportFolder"
        visible: words !== ""
        heading: qsTr("Report")
        headingWidth: 14 * Theme.unit
        words: root.tests.reportFolder
        leads: true
        toolTip: qsTr("Open the folder")
        onClicked: Qt.openUrlExternally("file://" + words.split("/").map(encodeURIComponent).join("/"))
    }
    PageHeading {
        text: root.tests.rows.count === 0 ? qsTr("No tests yet") : qsTr("Tests")

        PushButton {
            objectName: "runTests"
            enabled: root.tests.rows.count > 0
            iconName: "play"
            text: qsTr("Run All")
            onClicked: root.tests.runAll()
        }
    }
    Repeated {
        model: root.tests.rows

        DebugRow {
            id: row

            required property int index
            required property string result

            objectName: "test" + index
            leads: true
            headingColor: result === "" || result === "passed" ? Theme.accent : Theme.error
            toolTip: qsTr("Rewind to its first difference")
            onClicked: root.tests.show(index)

            PushButton {
                objectName: row.objectName + ":accept"
                visible: row.result === "failed"
                horizontalPadding: 2 * Theme.unit
                text: qsTr("Accept")
                toolTip: qsTr("Make today's result the expected one. It rewrites the take")
                onClicked: root.tests.accept(row.index)
            }
        }
    }
}
