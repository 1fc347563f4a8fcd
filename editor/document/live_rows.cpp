#include <editor/document/live_rows.h>

namespace sinew::editor {

LiveRows::LiveRows(QByteArrayList roles, QObject* parent) : QAbstractListModel(parent), roles_(std::move(roles)) {}

void LiveRows::assign(const QList<QVariantList>& rows) {
    const int before = count();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row) {
        QList<int> changed;
        for (int role = 0; role < roles_.size(); ++role) {
            if (rows_[row][role] != rows[row][role]) {
                changed.append(Qt::UserRole + role);
            }
        }
        if (!changed.isEmpty()) {
            rows_[row] = rows[row];
            emit dataChanged(index(row), index(row), changed);
        }
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_ = rows;
        endInsertRows();
    }
    if (after != before) {
        emit countChanged();
    }
}

QVariant LiveRows::data(const QModelIndex& index, int role) const {
    return rows_.value(index.row()).value(role - Qt::UserRole);
}

QHash<int, QByteArray> LiveRows::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < roles_.size(); ++role) {
        names.insert(Qt::UserRole + role, roles_[role]);
    }
    return names;
}

} // namespace sinew::editor
