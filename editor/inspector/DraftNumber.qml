import QtQuick
import QtQuick.Layouts
import Sinew

// A NumberField for an edit that is too slow to follow a drag. Bind `settled`, and change that in `onCommitted`.
NumberField {
    id: root

    property real settled
    property real draft: NaN

    signal committed(value: real)

    Layout.fillWidth: true
    Layout.preferredWidth: 12 * Theme.unit
    from: 0
    value: isNaN(draft) ? settled : draft
    onEdited: value => draft = value
    onFinished: {
        if (!isNaN(draft))
            committed(draft);
        draft = NaN;
    }
}
