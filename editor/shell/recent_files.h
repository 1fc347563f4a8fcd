#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;

/// What the user has opened or saved, newest first, in the settings.
class RecentFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// Each has a `name`, a `folder` and a `url`.
    Q_PROPERTY(QVariant entries READ entries NOTIFY changed)

public:
    explicit RecentFiles(Document& document);

    /// The one that was open last. Empty if that was the sample.
    static QString last();
    /// One that is gone stays listed, since its drive may come back.
    static QVariantList entries();
    Q_INVOKABLE void forget();

signals:
    void changed();

private:
    void remember();

    Document& document_;
};

} // namespace sinew::editor
