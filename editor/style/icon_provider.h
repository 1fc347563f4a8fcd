#pragma once

#include <QQuickImageProvider>

namespace sinew::editor {

/// Serves `image://icon/NAME/COLOUR`: resources/icons/NAME.svg in one colour, given as hex digits without the "#".
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace sinew::editor
