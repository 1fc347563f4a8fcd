pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Edits the machine's parameters and named guards.
InspectorPage {
    id: root

    required property ParameterList list
    property string litName

    function add(kind: int) {
        list.add(kind);
        const card = cards.itemAt(cards.count - 1) as ParameterCard;
        card?.startTyping();
        reveal(card);
    }

    function show(name: string) {
        litName = name;
        let found = guards;
        for (let index = 0; index < cards.count; ++index) {
            if ((cards.itemAt(index) as ParameterCard).lit)
                found = cards.itemAt(index);
        }
        reveal(found);
    }

    function askToRemove(name: string) {
        prompt.name = name;
        prompt.users = list.statesUsing(name);
        if (prompt.users.length > 0)
            prompt.open();
        else
            list.remove(name);
    }

    objectName: "parametersPage"

    RowLayout {
        enabled: root.list.document.hasMachine
        spacing: Theme.unit

        Repeated {
            model: [qsTr("Number"), qsTr("Boolean"), qsTr("Text")]

            PushButton {
                required property int index
                required property string modelData

                objectName: "addParameter" + index
                Layout.fillWidth: true
                horizontalPadding: Theme.unit
                iconName: "plus"
                text: modelData
                toolTip: qsTr("Add a parameter of this type")
                onClicked: root.add(index)
            }
        }
    }
    InspectorHint {
        visible: cards.count === 0
        text: root.list.document.hasMachine ? qsTr("A game sets parameters; guards and blend trees read them.")
                                            : qsTr("Parameters belong to a machine. Create one in the state graph.")
    }
    Repeated {
        id: cards

        model: root.visible ? root.list.parameters : null

        ParameterCard {
            list: root.list
            lit: name === root.litName
            onRemoveRequested: root.askToRemove(name)
        }
    }
    PageHeading {
        id: guards

        visible: root.list.document.hasMachine
        text: qsTr("Named guards")
    }
    GuardFields {
        visible: root.list.document.hasMachine
        document: root.list.document
    }
    Prompt {
        id: prompt

        property string name
        property var users: []

        objectName: "removeParameter"
        heading: qsTr("Remove %1?").arg(name)
        text: qsTr("These states use it, and will have errors until they are changed:\n%1").arg(users.join("\n"))
        onAccepted: root.list.remove(name)

        PushButton {
            objectName: "removeParameterCancel"
            text: qsTr("Cancel")
            onClicked: prompt.reject()
        }
        PushButton {
            objectName: "removeParameterConfirm"
            text: qsTr("Remove")
            primary: true
            onClicked: prompt.accept()
        }
    }
}
