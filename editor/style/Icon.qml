import QtQuick
import Sinew

// A file of resources/icons, by its name without ".svg", in one colour.
Image {
    property string name
    property color color: enabled ? Theme.text : Theme.textDisabled
    property int size: Theme.iconSize

    source: name === "" ? "" : "image://icon/" + name + "/" + String(color).substring(1)
    sourceSize.width: size
    sourceSize.height: size
    fillMode: Image.Pad
}
