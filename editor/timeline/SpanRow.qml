pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One anchored hand: its chain and the clip's donor, and its spans as bars on the track's time.
Rectangle {
    id: root

    required property int index
    required property SpanEditor editor
    required property TimelineTrack track
    readonly property var row: editor.rows[index] ?? ({ chain: "", bone: "", donor: "", spans: [] })
    readonly property string usualDonor: qsTr("(usual donor)")
    property real firstX: 0
    property real pixelsPerFrame: 1

    signal editWanted(span: int, x: real)

    function xOf(frame: real): real {
        return Math.round(firstX + frame * pixelsPerFrame);
    }

    function frameAt(x: real): int {
        return Math.round((x - firstX) / pixelsPerFrame);
    }

    // The bar under the pointer, or else one whose end is beside it. -1 for none.
    function spanAt(x: real): int {
        const within = reach => row.spans.findIndex(span => x >= xOf(span.first) - reach && x <= xOf(span.last) + reach);
        return within(0) >= 0 ? within(0) : within(Theme.unit);
    }

    function gripAt(span: int, x: real): int {
        const left = xOf(row.spans[span].first);
        const right = xOf(row.spans[span].last);
        const reach = Math.min(1.5 * Theme.unit, (right - left) / 3);
        return x <= left + reach ? SpanEditor.Start : x >= right - reach ? SpanEditor.End : SpanEditor.Whole;
    }

    function edit(span: int) {
        if (span >= 0)
            editWanted(span, track.x + Math.max(0, xOf(row.spans[span].first)));
    }

    function followView() {
        firstX = track.xOfFrame(0);
        pixelsPerFrame = track.xOfFrame(1) - firstX;
    }

    height: Theme.controlHeight + 2
    color: Theme.header
    Component.onCompleted: followView()

    Connections {
        target: root.track

        function onViewChanged() { root.followView(); }
    }
    RowLayout {
        width: root.track.x - Theme.unit
        height: parent.height
        spacing: Theme.unit

        BodyText {
            Layout.fillWidth: true
            leftPadding: 3 * Theme.unit
            text: root.row.chain
            dim: true
        }
        Picker {
            objectName: "spanDonor:" + root.row.chain
            implicitWidth: 28 * Theme.unit
            implicitHeight: root.track.rowHeight
            toolTip: qsTr("The donor: the socket set that this clip was made for")
            placeholderText: qsTr("Donor")
            names: [root.usualDonor, ...root.editor.socketSets]
            current: root.row.donor
            onPicked: name => root.editor.setDonor(root.index, name === root.usualDonor ? "" : name)
        }
        IconButton {
            objectName: "addSpan:" + root.row.chain
            implicitHeight: root.track.rowHeight
            iconName: "plus"
            toolTip: qsTr("Add a span in which another socket holds %1, or drag along the row").arg(root.row.bone)
            onClicked: root.edit(root.editor.add(root.index))
        }
    }
    Rectangle {
        x: root.track.x
        y: 1
        width: root.track.width
        height: parent.height - y
        color: Theme.well
        clip: true

        Repeated {
            // A count, so that the bars are kept during a drag.
            model: root.row.spans.length

            Rectangle {
                id: bar

                required property int index
                readonly property var span: root.row.spans[index] ?? ({ first: 0, last: 0, socket: "", pin: 0 })
                readonly property string name: span.socket !== "" ? span.socket : qsTr("free")

                objectName: "span:" + root.row.chain + ":" + index
                x: root.xOf(span.first)
                y: 3
                width: Math.max(2, root.xOf(span.last) - x)
                height: root.height - 1 - 2 * y
                radius: 2
                color: span.socket !== "" ? Theme.selected : Theme.control
                border.color: span.socket !== "" ? Theme.accent : Theme.textDisabled

                BodyText {
                    anchors.fill: parent
                    leftPadding: 2 * Theme.unit + Math.max(0, -bar.x)
                    text: bar.span.pin > 0 ? qsTr("%1 · pin %2").arg(bar.name).arg(bar.span.pin) : bar.name
                    small: true
                }
            }
        }
        Rectangle {
            x: root.track.playheadX
            width: 1
            height: parent.height
            color: Theme.accent
        }
        MouseArea {
            readonly property int hovered: root.spanAt(mouseX)
            property real pressX: 0
            property int span: -1
            property int grip: SpanEditor.Whole
            property bool isDragging: false
            property bool isCancelled: false

            function cancel() {
                isCancelled = true;
                root.editor.cancelDrag();
            }

            objectName: "spanRow:" + root.row.chain
            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            preventStealing: true
            cursorShape: hovered < 0 ? Qt.ArrowCursor
                : root.gripAt(hovered, mouseX) === SpanEditor.Whole ? Qt.OpenHandCursor : Qt.SizeHorCursor
            Keys.onEscapePressed: cancel()
            onPressed: mouse => {
                if (mouse.buttons !== mouse.button) {
                    cancel();
                    return;
                }
                forceActiveFocus();
                pressX = mouse.x;
                span = root.spanAt(mouse.x);
                grip = span < 0 ? SpanEditor.Whole : root.gripAt(span, mouse.x);
                isDragging = isCancelled = false;
            }
            onPositionChanged: mouse => {
                if (mouse.buttons !== Qt.LeftButton || isCancelled
                        || (!isDragging && Math.abs(mouse.x - pressX) < Theme.unit))
                    return;
                isDragging = true;
                if (span < 0)
                    root.editor.draw(root.index, root.frameAt(pressX), root.frameAt(mouse.x));
                else
                    root.editor.drag(root.index, span, grip, Math.round((mouse.x - pressX) / root.pixelsPerFrame));
            }
            onReleased: {
                root.track.forceActiveFocus();
                if (isCancelled)
                    return;
                if (isDragging)
                    root.editor.finishDrag();
                else
                    root.edit(span);
            }
            onCanceled: cancel()
        }
    }
}
