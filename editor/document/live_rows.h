#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

/// A short list that is rewritten often. Rows change in place, so a delegate lives on through a drag or a hover.
class LiveRows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whatever fills it owns it")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    LiveRows(QByteArrayList roles, QObject* parent);

    /// Each row has a value for each role, in the constructor's order.
    void assign(const QList<QVariantList>& rows);
    int count() const { return static_cast<int>(rows_.size()); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    QByteArrayList roles_;
    QList<QVariantList> rows_;
};

} // namespace sinew::editor
