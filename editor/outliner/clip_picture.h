#pragma once

#include <editor/outliner/clip_thumbnails.h>

#include <QPainter>
#include <QPointer>
#include <QQuickPaintedItem>

namespace sinew::editor {

/// Shows one clip's thumbnail.
class ClipPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::ClipThumbnails* thumbnails READ thumbnails WRITE setThumbnails NOTIFY sourceChanged)
    Q_PROPERTY(QString clipName MEMBER clipName_ NOTIFY sourceChanged)

public:
    explicit ClipPicture(QQuickItem* parent = nullptr) : QQuickPaintedItem(parent) {
        connect(this, &ClipPicture::sourceChanged, this, &ClipPicture::refresh);
    }

    ClipThumbnails* thumbnails() const { return thumbnails_; }
    void setThumbnails(ClipThumbnails* thumbnails) {
        thumbnails_ = thumbnails;
        if (thumbnails != nullptr) {
            connect(thumbnails, &ClipThumbnails::changed, this, &ClipPicture::refresh);
        }
        emit sourceChanged();
    }
    const QImage& image() const { return image_; }

    void paint(QPainter* painter) override {
        if (!image_.isNull()) {
            // A painter's own scaling skips pixels.
            const QSize pixels = painter->deviceTransform().mapRect(boundingRect()).size().toSize();
            painter->drawImage(boundingRect(), image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }

signals:
    void sourceChanged();

private:
    void refresh() {
        const QImage next = thumbnails_ ? thumbnails_->picture(clipName_) : QImage();
        if (next.cacheKey() != image_.cacheKey()) {
            image_ = next;
            update();
        }
    }

    QPointer<ClipThumbnails> thumbnails_;
    QString clipName_;
    QImage image_;
};

} // namespace sinew::editor
