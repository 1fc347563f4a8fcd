import QtQuick
import QtQuick.Layouts
import Sinew

// A number of a dialog, which holds its own value.
NumberField {
    Layout.fillWidth: true
    from: 0
    trimsZeros: true
    stepPerPixel: decimals === 0 ? 0.25 : 0.01
    onEdited: wanted => value = wanted
}
