#include <editor/document/live_rows.h>

namespace sinew::editor {

LiveRows::LiveRows(QByteArrayList roles, QObject* parent) : QAbstractListModel(parent), roles_(std::move(roles)) {}

void LiveRows::assign(const QList<QVariantList>& rows) {
    const int before = count();
    const int after = static_cast<int>(rows.size());
    // Rows come and go above the tail that stays the same, so that its delegates need not change.
    const auto tail = std::mismatch(rows_.crbegin(), rows_.crend(), rows.crbegin(), rows.crend()).first;
    const int at = std::min(before, after) - static_cast<int>(tail - rows_.crbegin());
    if (after < before) {
        beginRemoveRows({}, at, at + before - after - 1);
        rows_.remove(at, before - after);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, at, at + after - before - 1);
        rows_ = rows_.first(at) + rows.sliced(at, after - before) + rows_.sliced(at);
        endInsertRows();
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
