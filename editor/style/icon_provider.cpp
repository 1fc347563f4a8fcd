#include <editor/style/icon_provider.h>

#include <QImageReader>
#include <QPainter>

namespace sinew::editor {

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    QImageReader reader(":/icons/" + id.section('/', 0, 0) + ".svg");
    if (!requestedSize.isEmpty()) {
        reader.setScaledSize(requestedSize);
    }
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor::fromString(QString('#' + id.section('/', 1))));
    }
    *size = image.size();
    return image;
}

} // namespace sinew::editor
