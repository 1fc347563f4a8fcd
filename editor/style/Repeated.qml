import QtQuick

// Use it in place of Repeater. Qt 6.4's layouts keep a pointer to a removed item until their next frame, and crash if
// they are resized before it. This has the layout let go before the item is deleted.
Repeater {
    id: root

    function settleParent(): void {
        if (root.parent)
            root.parent.ensurePolished()
    }

    onItemRemoved: Qt.callLater.call(Qt, root.settleParent)
}
