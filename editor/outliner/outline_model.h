#pragma once

#include <editor/document/document.h>

#include <set>

namespace sinew::editor {

/// The rows of one of the outliner's lists: the clips, or the skeleton as a flattened tree.
///
/// Roles: item (the clip's or joint's index), name, note, kind (an icon's name), depth, branch, expanded,
/// edits (of a clip: "edited", "muted" or empty).
class OutlineModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Document* document MEMBER document_ WRITE setDocument NOTIFY sourceChanged)
    Q_PROPERTY(bool listsJoints MEMBER listsJoints_ NOTIFY sourceChanged)
    /// While it is not empty, the rows are the matches, with no tree.
    Q_PROPERTY(QString query MEMBER query_ NOTIFY sourceChanged)
    Q_PROPERTY(int deepest READ deepest NOTIFY rebuilt)

public:
    explicit OutlineModel(QObject* parent = nullptr);

    void setDocument(Document* document);
    int deepest() const;
    Q_INVOKABLE void toggle(int joint);
    /// Opens the branches above the item, and returns its row: -1 if the search leaves it out.
    Q_INVOKABLE int reveal(int item);
    /// -1 for a row that does not exist.
    Q_INVOKABLE int itemAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sourceChanged();
    void rebuilt();

private:
    enum Role { Item = Qt::UserRole, Name, Note, Kind, Depth, Branch, Expanded, Edits };
    struct Row {
        int item = 0;
        QString name;
        QString note;
        QString kind;
        int depth = 0;
        bool branch = false;
        QString edits;

        bool operator==(const Row&) const = default;
    };

    void rebuild();
    void followModel();
    std::vector<Row> currentRows() const;
    std::vector<Row> clipRows(const rig::Model& model) const;
    std::vector<Row> jointRows(const rig::Model& model) const;
    int rowOf(int item) const;

    Document* document_ = nullptr;
    bool listsJoints_ = false;
    QString query_;
    rig::ModelPtr model_; ///< What the rows are of.
    std::set<int> collapsed_;
    std::vector<Row> rows_;
};

} // namespace sinew::editor
