#include <editor/outliner/outline_model.h>

#include <editor/style/name_filter.h>
#include <sinew/author/edit/edited_clip.h>

namespace sinew::editor {

OutlineModel::OutlineModel(QObject* parent) : QAbstractListModel(parent) {
    connect(this, &OutlineModel::sourceChanged, this, &OutlineModel::rebuild);
}

void OutlineModel::setDocument(Document* document) {
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::replaced, this, [this] {
            collapsed_.clear();
            rebuild();
        });
        connect(document, &Document::modelChanged, this, &OutlineModel::followModel);
    }
    emit sourceChanged();
}

int OutlineModel::deepest() const {
    return rows_.empty() ? 0 : std::ranges::max_element(rows_, {}, &Row::depth)->depth;
}

void OutlineModel::toggle(int joint) {
    const int row = rowOf(joint);
    if (row < 0 || !rows_[row].branch) {
        return;
    }
    if (collapsed_.erase(joint) == 0) {
        collapsed_.insert(joint);
    }
    // Not a reset, which would scroll the list to its top.
    std::vector<Row> next = jointRows(*document_->model());
    const int added = static_cast<int>(std::ssize(next) - std::ssize(rows_));
    if (added > 0) {
        beginInsertRows({}, row + 1, row + added);
        rows_ = std::move(next);
        endInsertRows();
    } else {
        beginRemoveRows({}, row + 1, row - added);
        rows_ = std::move(next);
        endRemoveRows();
    }
    emit dataChanged(index(row), index(row));
}

int OutlineModel::reveal(int item) {
    if (listsJoints_ && item >= 0 && query_.isEmpty() && rowOf(item) < 0) {
        const std::vector<rig::Joint>& joints = document_->model()->skeleton.joints;
        for (int above = joints[item].parent; above != rig::absent; above = joints[above].parent) {
            collapsed_.erase(above);
        }
        rebuild();
    }
    return rowOf(item);
}

int OutlineModel::itemAt(int row) const {
    return row >= 0 && row < std::ssize(rows_) ? rows_[row].item : -1;
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_.at(index.row());
    switch (role) {
    case Item:
        return row.item;
    case Name:
        return row.name;
    case Note:
        return row.note;
    case Kind:
        return row.kind;
    case Depth:
        return row.depth;
    case Branch:
        return row.branch;
    case Expanded:
        return !collapsed_.contains(row.item);
    case Edits:
        return row.edits;
    default:
        return {};
    }
}

QHash<int, QByteArray> OutlineModel::roleNames() const {
    return {{Item, "item"},   {Name, "name"},     {Note, "note"},         {Kind, "kind"},
            {Depth, "depth"}, {Branch, "branch"}, {Expanded, "expanded"}, {Edits, "edits"}};
}

void OutlineModel::rebuild() {
    beginResetModel();
    model_ = document_ != nullptr ? document_->model() : nullptr;
    rows_ = currentRows();
    endResetModel();
    emit rebuilt();
}

/// The rows change in place, so that the list keeps its scroll and a row that is being renamed lives on.
void OutlineModel::followModel() {
    const rig::ModelPtr old = std::exchange(model_, document_->model());
    if (old == model_) {
        return;
    }
    for (const int joint : std::exchange(collapsed_, {})) {
        for (const std::size_t found : model_->skeleton.findAll(old->skeleton.joints[joint].label)) {
            collapsed_.insert(static_cast<int>(found));
        }
    }
    std::vector<Row> next = currentRows();
    if (next == rows_) {
        return;
    }
    const int before = rowCount({});
    const int after = static_cast<int>(next.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        rows_ = std::move(next);
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        rows_ = std::move(next);
        endRemoveRows();
    } else {
        rows_ = std::move(next);
    }
    if (after > 0) {
        emit dataChanged(index(0), index(after - 1));
    }
    emit rebuilt();
}

std::vector<OutlineModel::Row> OutlineModel::currentRows() const {
    if (!model_) {
        return {};
    }
    std::vector<Row> rows = listsJoints_ ? jointRows(*model_) : clipRows(*model_);
    std::erase_if(rows, [this](const Row& row) { return !NameFilter::matches(row.name, query_); });
    return rows;
}

std::vector<OutlineModel::Row> OutlineModel::clipRows(const rig::Model& model) const {
    std::vector<Row> rows;
    rows.reserve(model.clips.size());
    for (const rig::Clip& clip : model.clips) {
        rows.push_back({static_cast<int>(rows.size()), QString::fromStdString(clip.name),
                        tr("%1 s").arg(clip.duration, 0, 'f', 2), "clip"});
        const author::Assembly& assembly = document_->assembly();
        const auto edited = assembly.model.get() == &model ? assembly.edited.at(rows.size() - 1) : nullptr;
        if (edited && !edited->stack.edits.empty()) {
            rows.back().edits = edited->stack.muted ? "muted" : "edited";
        }
    }
    return rows;
}

std::vector<OutlineModel::Row> OutlineModel::jointRows(const rig::Model& model) const {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    const bool isTree = query_.isEmpty();
    std::vector<int> depths(joints.size());
    std::vector<Row> rows;
    for (int at = 0; at < std::ssize(joints); ++at) {
        const rig::Joint& joint = joints[at];
        depths[at] = isTree && joint.parent != rig::absent ? depths[joint.parent] + 1 : 0;
        const bool branch = isTree && at + 1 < std::ssize(joints) && joints[at + 1].parent == at;
        const bool isShared = !joint.name.empty() && joint.name != joint.label;
        const char* plainKind = model.instanceOn(at) != nullptr ? "mesh" : "node";
        rows.push_back({at, QString::fromStdString(isShared ? joint.name : joint.label),
                        isShared ? QString::fromStdString(joint.label) : QString(), joint.isBone ? "bone" : plainKind,
                        depths[at], branch});
        if (branch && collapsed_.contains(at)) {
            at = static_cast<int>(model.skeleton.subtreeEnd(at)) - 1;
        }
    }
    return rows;
}

int OutlineModel::rowOf(int item) const {
    const auto found = std::ranges::find(rows_, item, &Row::item);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

} // namespace sinew::editor
