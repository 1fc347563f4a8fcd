#pragma once

#include <editor/inspector/inspector_part.h>

namespace sinew::editor {

/// Which bone plays each humanoid role in one rig, and the project's corrections to that. A role is given by its index.
class BoneMapColumn : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    /// -1 for the model's own rig.
    Q_PROPERTY(int importIndex MEMBER import_ NOTIFY rigChanged)
    Q_PROPERTY(QStringList roleKeys READ roleKeys CONSTANT)
    /// What a picker offers: the entries for "automatic" and "no bone", then the rig's bones.
    Q_PROPERTY(QStringList choices MEMBER choices_ NOTIFY refreshed)
    /// For each role: its bone's label, or nothing.
    Q_PROPERTY(QStringList bones MEMBER bones_ NOTIFY refreshed)
    // The keys of roles.
    Q_PROPERTY(QStringList corrected MEMBER corrected_ NOTIFY refreshed)
    Q_PROPERTY(QStringList missing MEMBER missing_ NOTIFY refreshed)
    /// What is wrong with the corrections, a line for each fault.
    Q_PROPERTY(QString faults MEMBER faults_ NOTIFY refreshed)

public:
    using InspectorPart::InspectorPart;

    static QStringList roleKeys();
    /// "Upper arm".
    Q_INVOKABLE static QString roleTitle(int role);
    /// The group's name, for its first role only.
    Q_INVOKABLE static QString groupStartingAt(int role);
    Q_INVOKABLE static bool isRequired(int role);

    /// `choice` is one of `choices`.
    Q_INVOKABLE void choose(int role, const QString& choice);
    Q_INVOKABLE void reset(int role);
    Q_INVOKABLE void resetAll();

signals:
    void rigChanged();

private:
    void follow() override;
    void refresh() override;
    std::string pointer() const;

    int import_ = -1;
    rig::ModelPtr rig_;
    project::BoneMap corrections_;
    QStringList choices_;
    QStringList bones_;
    QStringList corrected_;
    QStringList missing_;
    QString faults_;
};

} // namespace sinew::editor
