import QtQuick
import Sinew

// Renames a clip in place. A name that is refused stays in the box, with the reason below it.
TextBox {
    id: root

    required property Library library
    property int clipIndex: -1
    property string refusal

    // The keyboard went elsewhere, and the name was refused.
    signal abandoned(reason: string)

    function start(index: int, name: string) {
        clipIndex = index;
        text = name;
        forceActiveFocus();
        selectAll();
    }

    function stop() {
        clipIndex = -1;
        refusal = "";
        focus = false;
    }

    function submit() {
        refusal = library.renameClip(clipIndex, text);
        if (refusal === "")
            stop();
    }

    objectName: "clipName"
    visible: clipIndex >= 0
    Accessible.name: qsTr("Clip name")
    Keys.onReturnPressed: submit()
    Keys.onEnterPressed: submit()
    onCancelled: stop()
    onTextEdited: refusal = ""
    onActiveFocusChanged: {
        if (!activeFocus && clipIndex >= 0) {
            submit();
            if (refusal !== "")
                abandoned(refusal);
            stop();
        }
    }

    TipPopup {
        x: 0
        text: root.refusal
        shown: true
        delay: 0
    }
}
