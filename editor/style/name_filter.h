#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// How every search box matches: each word of the query must occur, in any order and letter case.
class NameFilter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static bool matches(const QString& name, const QString& query);
    Q_INVOKABLE static QStringList filter(QStringList names, const QString& query);
    /// As `filter`, with the name that was typed in full first. With `allowsNew`, one that is not listed comes last.
    Q_INVOKABLE static QStringList offers(const QStringList& names, const QString& query, bool allowsNew);
};

} // namespace sinew::editor
