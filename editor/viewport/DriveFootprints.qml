pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// Over the canvas: the slide of the last footprints, and what their colours and bars mean.
Item {
    id: root

    required property DriveReport report

    clip: true

    Repeated {
        model: root.report.footprints

        ViewportLabel {
            required property int index
            required property string words
            required property point pixel
            required property color tint

            objectName: "footprintSlide" + index
            x: Math.round(pixel.x - width / 2)
            y: Math.round(pixel.y - height / 2)
            height: 3.5 * Theme.unit
            leftPadding: Theme.unit
            rightPadding: Theme.unit
            text: words
            color: tint
            small: true
        }
    }
    Rectangle {
        objectName: "slideLegend"
        x: 2 * Theme.unit
        y: parent.height - height - 2 * Theme.unit
        width: legend.width + 3 * Theme.unit
        height: 5 * Theme.unit
        radius: Theme.radius
        color: Qt.alpha(Theme.backdrop, 0.85)

        Row {
            id: legend

            anchors.centerIn: parent
            spacing: 2 * Theme.unit

            BodyText { text: qsTr("Slide, cm/s"); dim: true; small: true }
            Repeated {
                model: root.report.legend

                BodyText {
                    id: grade

                    required property string words
                    required property color tint
                    required property int bars

                    leftPadding: 5 * Theme.unit
                    text: words
                    small: true

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: 4 * Theme.unit
                        height: 2 * Theme.unit
                        radius: Theme.unit
                        color: grade.tint

                        Row {
                            anchors.centerIn: parent
                            spacing: 3

                            Repeated {
                                model: grade.bars

                                Rectangle { width: 2; height: 2 * Theme.unit; color: Theme.backdrop }
                            }
                        }
                    }
                }
            }
        }
    }
}
