#include <editor/outliner/clip_thumbnails.h>

#include <sinew/author/edit/motion.h>
#include <sinew/character/definition_data.h>
#include <sinew/render/thumbnail.h>

#include <QSettings>

namespace sinew::editor {
namespace {

constexpr int thumbnailSide = 128;
constexpr const char* thumbnailsKey = "outliner/thumbnails";

std::size_t fingerprintOf(const rig::Clip& clip, std::size_t seed) {
    std::size_t hash = qHash(clip.duration, seed);
    for (const rig::Curve& curve : clip.curves) {
        hash = qHashMulti(hash, curve.joint, static_cast<int>(curve.channel), static_cast<int>(curve.interpolation));
        hash = qHashBits(curve.times.data(), std::span(curve.times).size_bytes(), hash);
        hash = qHashBits(curve.values.data(), std::span(curve.values).size_bytes(), hash);
    }
    return hash;
}

} // namespace

ClipThumbnails::ClipThumbnails(QObject* parent)
    : QObject(parent), isShown_(QSettings().value(thumbnailsKey, true).toBool()) {
    connect(this, &ClipThumbnails::shownChanged, this, [this] { QSettings().setValue(thumbnailsKey, isShown_); });
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::IdlePriority);
    pause_.setInterval(300);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ClipThumbnails::changed);
}

ClipThumbnails::~ClipThumbnails() {
    worker_.clear();
}

void ClipThumbnails::setDocument(Document* document) {
    document_ = document;
    connect(document, &Document::replaced, this, [this] {
        entries_.clear();
        emit changed();
    });
    connect(document, &Document::definitionChanged, this, [this] {
        worker_.clear();
        ++version_;
        const auto& editRig = document_->assembly().editRig;
        const std::pair figure(editRig ? editRig->model : nullptr, document_->project().space);
        figureVersion_ += std::exchange(figure_, figure) != figure ? 1 : 0;
        pause_.start();
    });
}

QImage ClipThumbnails::picture(const QString& clip) {
    const DefinitionPtr& definition = document_->definition();
    const ClipHandle handle = definition ? definition->findClip(clip.toStdString()) : ClipHandle();
    if (!handle) {
        return {};
    }
    Entry& entry = entries_[clip];
    if (entry.version != version_ && !pause_.isActive()) {
        entry.version = version_;
        worker_.start([this, definition, handle, clip, next = entry, seed = figureVersion_]() mutable {
            const std::size_t fingerprint = fingerprintOf(definition->data().model->clips[handle.index], seed);
            if (std::exchange(next.fingerprint, fingerprint) == fingerprint) {
                return;
            }
            const rig::Image drawn = render::drawThumbnail(definition, handle, thumbnailSide);
            next.image = QImage(drawn.rgba.data(), thumbnailSide, thumbnailSide, QImage::Format_RGBA8888)
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied);
            const auto keep = [this, clip, next] {
                if (next.version == version_) {
                    entries_[clip] = next;
                    emit changed();
                }
            };
            QMetaObject::invokeMethod(this, keep, Qt::QueuedConnection);
        });
    }
    return entry.image;
}

} // namespace sinew::editor
