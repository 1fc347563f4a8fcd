#pragma once

#include <editor/document/live_rows.h>
#include <editor/inspector/json_field.h>

namespace sinew::editor {

/// A state's `blendTree`. It shows and edits one tree at a time: that one, or one nested in it that was entered.
class TreeEditor : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    /// The shown tree's pointer.
    Q_PROPERTY(QString here READ here NOTIFY changed)
    /// The labels of the trees that were entered, outermost first.
    Q_PROPERTY(QStringList trail MEMBER trail_ NOTIFY changed)
    Q_PROPERTY(Type type READ type NOTIFY changed)
    /// Of a 1D or 2D tree.
    Q_PROPERTY(QString xParameter READ xParameter NOTIFY changed)
    Q_PROPERTY(QString yParameter READ yParameter NOTIFY changed)
    Q_PROPERTY(bool matchesEvents READ matchesEvents NOTIFY changed)
    /// Empty for all that the clips share.
    Q_PROPERTY(QStringList matchedEvents READ matchedEvents NOTIFY changed)
    /// Roles: label, isTree, place (a point), parameter, sync.
    Q_PROPERTY(sinew::editor::LiveRows* branches MEMBER branches_ CONSTANT)

public:
    /// As project::TreeType.
    enum Type { OneD, TwoD, Direct };
    Q_ENUM(Type)

    explicit TreeEditor(QObject* parent = nullptr);

    QString here() const { return pointer().isEmpty() ? QString() : pointer() + QString::fromStdString(path_); }
    Type type() const;
    QString xParameter() const;
    QString yParameter() const;
    bool matchesEvents() const;
    QStringList matchedEvents() const;

    Q_INVOKABLE void enter(int child);
    Q_INVOKABLE void leave();

    /// `type` is a Type.
    Q_INVOKABLE void setType(int type);
    /// `axis` is 0 or 1, or a direct tree's child. A new name makes a parameter.
    Q_INVOKABLE void setAxis(int axis, const QString& parameter);
    Q_INVOKABLE void setMatchesEvents(bool matches);
    Q_INVOKABLE void setMatched(const QString& event, bool isMatched);

    Q_INVOKABLE void addClip(const QString& clip);
    /// Adds a tree that starts with this clip, and enters it.
    Q_INVOKABLE void addTree(const QString& clip);
    Q_INVOKABLE void remove(int child);
    Q_INVOKABLE void setClip(int child, const QString& clip);
    Q_INVOKABLE void setSync(int child, bool sync);
    /// The calls up to Document::endMerge are one step.
    Q_INVOKABLE void moveChild(int child, double x, double y);

private:
    void refresh() override;
    const nlohmann::ordered_json& tree() const { return jsonAt(value(), path_); }
    std::string childPath(int child) const { return path_ + "/children/" + std::to_string(child); }
    void add(const nlohmann::ordered_json& child, const QString& step);

    std::vector<int> entered_;
    std::string path_; ///< From the outermost tree to the shown one.
    QStringList trail_;
    LiveRows* branches_;
};

} // namespace sinew::editor
