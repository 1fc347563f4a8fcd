import QtQuick
import QtQuick.Layouts
import Sinew

Prompt {
    id: root

    required property Session session
    readonly property Preferences chosen: session.preferences
    readonly property var allScales: [100, 125, 150, 200]
    readonly property var scales: allScales.filter(percent => percent <= Math.max(chosen.scale, chosen.largestScale()))
    readonly property string systemLanguage: qsTr("The system's")

    signal shortcutsRequested

    function nameOf(language: string): string {
        return language === "" ? systemLanguage : language === "en" ? "English" : Qt.locale(language).nativeLanguageName || language;
    }

    objectName: "preferencesPrompt"
    implicitWidth: 128 * Theme.unit
    iconName: "inspector"
    iconColor: Theme.textDim
    heading: qsTr("Preferences")
    text: qsTr("They are kept for you, not in a project. Scale and language apply at the next launch.")
    form: [
        InspectorRow {
            label: qsTr("At launch")

            SegmentedControl {
                objectName: "atLaunch"
                Layout.fillWidth: true
                labels: [qsTr("The last file"), qsTr("The sample"), qsTr("Nothing")]
                currentIndex: root.chosen.atLaunch
                onActivated: index => root.chosen.atLaunch = index
            }
        },
        InspectorRow {
            label: qsTr("Scale")

            SegmentedControl {
                objectName: "interfaceScale"
                Layout.fillWidth: true
                labels: root.scales.map(percent => qsTr("%1%").arg(percent))
                currentIndex: root.scales.indexOf(root.chosen.scale)
                onActivated: index => root.chosen.scale = root.scales[index]
            }
        },
        InspectorRow {
            label: qsTr("Language")

            Picker {
                id: languages

                property var codes: []

                objectName: "language"
                Layout.fillWidth: true
                names: codes.map(code => root.nameOf(code))
                current: root.nameOf(root.chosen.language)
                onOpening: codes = ["", ...root.chosen.languages()]
                onPicked: name => root.chosen.language = languages.codes[languages.names.indexOf(name)]
            }
        },
        BlenderProgramRow {
            label: qsTr("Blender")
            link: root.session.blender
        }
    ]

    PushButton {
        objectName: "forgetRecent"
        text: qsTr("Forget Recent Files")
        enabled: root.session.files.recent.entries.length > 0
        onClicked: root.session.files.recent.forget()
    }
    PushButton {
        objectName: "editShortcuts"
        text: qsTr("Shortcuts…")
        onClicked: {
            root.close();
            root.shortcutsRequested();
        }
    }
    PushButton { objectName: "preferencesClose"; text: qsTr("Close"); primary: true; onClicked: root.accept() }
}
