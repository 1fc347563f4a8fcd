#pragma once

#include <editor/document/document.h>

#include <QImage>
#include <QThreadPool>
#include <QTimer>

namespace sinew::editor {

/// Small pictures of the document's clips. Each is drawn when first asked for, on another thread, and again once its
/// clip has changed and the edits have paused.
class ClipThumbnails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ WRITE setDocument REQUIRED)
    /// The user's choice, which is remembered between launches.
    Q_PROPERTY(bool isShown MEMBER isShown_ NOTIFY shownChanged)

public:
    explicit ClipThumbnails(QObject* parent = nullptr);
    ~ClipThumbnails() override;

    void setDocument(Document* document);
    /// Null, or out of date, until `changed`.
    QImage picture(const QString& clip);

signals:
    /// A picture is ready, or they may be out of date: those that show should ask again.
    void changed();
    void shownChanged();

private:
    struct Entry {
        QImage image;
        std::size_t fingerprint = 0; ///< Of what the image shows.
        int version = -1;            ///< Of the document, when that was last checked.
    };

    Document* document_ = nullptr;
    QHash<QString, Entry> entries_;
    bool isShown_ = true;
    int version_ = 0;
    std::pair<rig::ModelPtr, project::Space> figure_;
    std::size_t figureVersion_ = 0; ///< Counts the changes of that, after which every picture is out of date.
    QTimer pause_;
    QThreadPool worker_;
};

} // namespace sinew::editor
