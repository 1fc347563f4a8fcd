#pragma once

#include <QColor>
#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// Every colour and size of the editor: `Theme.accent` in QML, `Theme::accent` in C++. Sizes are in logical pixels.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor backdrop MEMBER backdrop CONSTANT)
    Q_PROPERTY(QColor panel MEMBER panel CONSTANT)
    Q_PROPERTY(QColor header MEMBER header CONSTANT)
    Q_PROPERTY(QColor well MEMBER well CONSTANT)
    Q_PROPERTY(QColor control MEMBER control CONSTANT)
    Q_PROPERTY(QColor hover MEMBER hover CONSTANT)
    Q_PROPERTY(QColor line MEMBER line CONSTANT)
    Q_PROPERTY(QColor text MEMBER text CONSTANT)
    Q_PROPERTY(QColor textDim MEMBER textDim CONSTANT)
    Q_PROPERTY(QColor textDisabled MEMBER textDisabled CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT)
    Q_PROPERTY(QColor accentText MEMBER accentText CONSTANT)
    Q_PROPERTY(QColor selected MEMBER selected CONSTANT)
    Q_PROPERTY(QColor warning MEMBER warning CONSTANT)
    Q_PROPERTY(QColor error MEMBER error CONSTANT)
    Q_PROPERTY(int unit MEMBER unit CONSTANT)
    Q_PROPERTY(int radius MEMBER radius CONSTANT)
    Q_PROPERTY(int controlHeight MEMBER controlHeight CONSTANT)
    Q_PROPERTY(int headerHeight MEMBER headerHeight CONSTANT)
    Q_PROPERTY(int iconSize MEMBER iconSize CONSTANT)
    Q_PROPERTY(int fontSize MEMBER fontSize CONSTANT)
    Q_PROPERTY(int smallFontSize MEMBER smallFontSize CONSTANT)
    Q_PROPERTY(QFont font READ font CONSTANT)

public:
    static constexpr QColor backdrop{0x15, 0x16, 0x17}; ///< Behind and between the panels.
    static constexpr QColor panel{0x23, 0x24, 0x26};
    static constexpr QColor header{0x2C, 0x2D, 0x30}; ///< Panel headers, popups and cards.
    static constexpr QColor well{0x19, 0x1A, 0x1C};   ///< Fields, tracks and canvases.
    static constexpr QColor control{0x3A, 0x3C, 0x40};
    static constexpr QColor hover{0x48, 0x4B, 0x50};
    static constexpr QColor line{0x3F, 0x41, 0x45}; ///< Borders and rules.
    static constexpr QColor text{0xE8, 0xE9, 0xEB};
    static constexpr QColor textDim{0xB0, 0xB3, 0xB9};
    static constexpr QColor textDisabled{0x77, 0x7A, 0x81};
    static constexpr QColor accent{0x5A, 0xA5, 0xFA};
    static constexpr QColor accentText{0x0C, 0x15, 0x22}; ///< Text on the accent and on layer colours.
    static constexpr QColor selected{0x27, 0x45, 0x6B};   ///< Behind a selected row.
    static constexpr QColor warning{0xF0, 0xBC, 0x5E};
    static constexpr QColor error{0xFF, 0x8A, 0x82};

    static constexpr int unit = 4; ///< Every gap and size is a multiple of it.
    static constexpr int radius = 4;
    static constexpr int controlHeight = 24; ///< Rows and fields too.
    static constexpr int headerHeight = 32;
    static constexpr int iconSize = 16;
    static constexpr int fontSize = 12;
    static constexpr int smallFontSize = 11;

    /// By LayerHandle::index, the same in every panel. Grey for a negative index.
    Q_INVOKABLE static QColor layerColor(int layer);
    static QFont font();
};

} // namespace sinew::editor
