import QtQuick
import QtQuick.Templates as T

// Makes the popup inside it when that is first wanted. Making them all would slow the launch.
QtObject {
    required property Item host
    default required property Component content
    // Null until then.
    property T.Popup popup
    readonly property bool isOpen: popup?.visible ?? false

    function made(): T.Popup {
        if (!popup)
            popup = content.createObject(host) as T.Popup;
        return popup;
    }

    function open() { made().open(); }
    function close() { popup?.close(); }
}
