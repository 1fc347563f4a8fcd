#pragma once

#include <editor/document/live_rows.h>
#include <editor/document/selection.h>
#include <editor/inspector/json_field.h>

#include <QPointer>
#include <QSet>

namespace sinew::editor {

/// A `boneMask` as a tree of the model's bones. While it is `shown`, the viewport tints them and can pick them.
class MaskTree : public sinew::editor::JsonField {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::Selection* selection READ selection WRITE setSelection NOTIFY viewChanged REQUIRED)
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY viewChanged)
    Q_PROPERTY(bool picking READ isPicking WRITE setPicking NOTIFY pickingChanged)
    /// While it is not empty, the rows are the bones that match it.
    Q_PROPERTY(QString query MEMBER query_ NOTIFY viewChanged)
    /// Roles: bone, depth, hasChildren, isFolded, mark (a Mark), weight, hasOwnWeight.
    Q_PROPERTY(sinew::editor::LiveRows* rows MEMBER rows_ CONSTANT)
    /// The names as the mask has them, those that the model lacks too.
    Q_PROPERTY(QStringList included READ included NOTIFY changed)
    Q_PROPERTY(QStringList excluded READ excluded NOTIFY changed)
    Q_PROPERTY(QStringList weighted READ weighted NOTIFY changed)

public:
    enum Mark { Inherited, Included, Excluded };
    Q_ENUM(Mark)

    explicit MaskTree(QObject* parent = nullptr);
    ~MaskTree() override;

    Selection* selection() const { return selection_; }
    void setSelection(Selection* selection);
    bool isShown() const { return isShown_; }
    void setShown(bool isShown);
    bool isPicking() const;
    void setPicking(bool isPicking);
    QStringList included() const;
    QStringList excluded() const;
    QStringList weighted() const;

    /// `mark` is a Mark.
    Q_INVOKABLE void setMark(const QString& bone, int mark);
    /// The weight that the bone has anyway is left out of the file.
    Q_INVOKABLE void setWeight(const QString& bone, double weight);
    Q_INVOKABLE void resetWeight(const QString& bone);
    Q_INVOKABLE void toggleFold(const QString& bone);

signals:
    void viewChanged();
    void pickingChanged();

private:
    void refresh() override;
    void listRows(const rig::Skeleton& skeleton);
    BoneMask mask() const;
    /// None without a mask, or an open editor would colour the whole character for every state.
    std::vector<float> tints() const { return exists() ? weights_ : std::vector<float>(); }
    Mark markOf(const QString& bone) const;
    void pick(int joint, bool excludes);

    QPointer<Selection> selection_;
    bool isShown_ = false;
    QString query_;
    QSet<QString> folded_;
    std::vector<float> weights_;
    LiveRows* rows_;
};

} // namespace sinew::editor
