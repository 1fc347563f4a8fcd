import Sinew

// A square, flat button: give it `iconName` and `toolTip`.
PushButton {
    flat: true
}
