import QtQuick
import Sinew

// A TextEntry that shares a row, and can be given the keyboard when its entry has just been made.
TextEntry {
    function startTyping() {
        box.forceActiveFocus();
        box.selectAll();
    }

    box.implicitWidth: 12 * Theme.unit
}
