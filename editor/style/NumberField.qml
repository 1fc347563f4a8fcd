import QtQuick
import Sinew

// A number: drag sideways to change it (Shift for fine steps), or click and type. Bind `value` to the truth and change
// that in `onEdited`. Each drag or typed entry comes between one `started` and one `finished`.
Rectangle {
    id: root

    property real value: 0
    property real from: -Infinity
    property real to: Infinity
    property real stepPerPixel: 0.01
    property int decimals: 2
    property bool trimsZeros: false
    property string valueText: trimsZeros ? String(Number(value.toFixed(decimals))) : value.toFixed(decimals)
    // From typed text to a number, or to NaN if it is none.
    property var parse: text => parseFloat(text.replace(",", "."))
    property string label
    property string suffix
    property string toolTip

    signal started
    signal edited(value: real)
    signal finished

    function offer(wanted: real) {
        const next = Math.min(to, Math.max(from, Number(wanted.toFixed(decimals))));
        if (next !== value)
            edited(next);
    }

    function startTyping() {
        input.shownText = valueText;
        input.text = input.shownText;
        input.visible = true;
        input.forceActiveFocus();
        input.selectAll();
    }

    function stopTyping() {
        if (!input.visible)
            return;
        input.visible = false;
        input.focus = false;
        const typed = input.text === input.shownText ? NaN : parse.call(root, input.text);
        if (isFinite(typed)) {
            started();
            offer(typed);
            finished();
        }
    }

    implicitWidth: 18 * Theme.unit
    implicitHeight: Theme.controlHeight
    radius: Theme.radius
    color: enabled && (area.containsMouse || area.pressed) ? Theme.hover : Theme.control
    activeFocusOnTab: !input.visible || activeFocus
    Accessible.role: Accessible.SpinBox
    Accessible.name: toolTip !== "" ? toolTip : label
    onActiveFocusChanged: {
        if (activeFocus)
            startTyping();
    }

    BodyText {
        anchors.fill: parent
        leftPadding: 2 * Theme.unit
        text: root.label
        dim: true
    }
    BodyText {
        anchors.fill: parent
        rightPadding: root.label === "" ? 0 : 2 * Theme.unit
        horizontalAlignment: root.label === "" ? Text.AlignHCenter : Text.AlignRight
        text: root.valueText + root.suffix
    }
    MouseArea {
        id: area

        property real lastX: 0
        property real unrounded: 0
        property bool dragging: false

        function endDrag() {
            if (dragging)
                root.finished();
            dragging = false;
        }

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.SizeHorCursor
        onPressed: mouse => {
            lastX = mouse.x;
            unrounded = root.value;
        }
        onPositionChanged: mouse => {
            if (!pressed || (!dragging && Math.abs(mouse.x - lastX) < Theme.unit))
                return;
            if (!dragging)
                root.started();
            dragging = true;
            const step = root.stepPerPixel * (mouse.modifiers & Qt.ShiftModifier ? 0.1 : 1);
            unrounded = Math.min(root.to, Math.max(root.from, unrounded + (mouse.x - lastX) * step));
            lastX = mouse.x;
            root.offer(unrounded);
        }
        onReleased: dragging ? endDrag() : root.startTyping()
        onCanceled: endDrag()
    }
    TextBox {
        id: input

        property string shownText

        objectName: root.objectName + "Input"
        anchors.fill: parent
        visible: false
        horizontalAlignment: TextInput.AlignHCenter
        Accessible.name: root.Accessible.name
        onCancelled: text = shownText
        onEditingFinished: root.stopTyping()
        // Taken here, so that a dialog around the field is not accepted too.
        Keys.onReturnPressed: root.stopTyping()
        Keys.onEnterPressed: root.stopTyping()
    }
    Tip {
        text: root.toolTip
        shown: area.containsMouse && !area.pressed && !input.visible
    }
}
