import QtQuick
import QtQuick.Layouts
import Sinew

// One of the numbers of locomotion's warp.
NumberField {
    required property LocomotionOptions options
    // A LocomotionOptions.WarpNumber.
    required property int number

    Layout.fillWidth: true
    from: 0
    stepPerPixel: suffix === "°" ? 0.2 : 0.005
    decimals: suffix === "°" ? 1 : 2
    trimsZeros: true
    suffix: " ×"
    value: options.warp[number]
    onEdited: value => options.setWarp(number, value)
    onFinished: options.document.endMerge()
}
