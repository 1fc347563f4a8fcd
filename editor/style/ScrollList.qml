import QtQuick
import QtQuick.Templates as T
import Sinew

// A clipped list with a scroll bar.
ListView {
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    // Rows made ahead in the background upset Qt 6.4 when the model is reset.
    cacheBuffer: 0
    T.ScrollBar.vertical: ThinScrollBar {}
}
