import QtQuick
import Sinew

// The background of a popup or a card.
Rectangle {
    color: Theme.header
    border.color: Theme.hover
    radius: Theme.radius
}
