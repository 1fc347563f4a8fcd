#pragma once

#include <editor/inspector/selection_form.h>

namespace sinew::editor {

/// Edits what the selected state is, and where it leads. A function that returns text returns why it was refused.
class StateEditor : public sinew::editor::SelectionForm {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY refreshed)
    Q_PROPERTY(bool isRoot MEMBER isRoot_ NOTIFY refreshed)
    /// A project::StateType.
    Q_PROPERTY(int type MEMBER type_ NOTIFY refreshed)
    Q_PROPERTY(bool isHistory MEMBER isHistory_ NOTIFY refreshed)
    Q_PROPERTY(bool hasInitial MEMBER hasInitial_ NOTIFY refreshed)
    /// The initial child's name, or the label of a history state's target.
    Q_PROPERTY(QString start MEMBER start_ NOTIFY refreshed)
    /// Among its siblings, from 0.
    Q_PROPERTY(int place MEMBER place_ NOTIFY refreshed)
    Q_PROPERTY(int siblingCount MEMBER siblingCount_ NOTIFY refreshed)
    /// Of its animation's layer, for the colour.
    Q_PROPERTY(int layerIndex MEMBER layerIndex_ NOTIFY refreshed)
    /// Those that leave it. Roles: transition (its index in the chart), trigger, targets, guard, place, listLength.
    Q_PROPERTY(sinew::editor::LiveRows* transitions MEMBER transitions_ CONSTANT)

public:
    explicit StateEditor(QObject* parent = nullptr);

    Q_INVOKABLE QString rename(const QString& name);
    Q_INVOKABLE QString setId(const QString& id);
    Q_INVOKABLE QString setType(int type);
    /// What `start` can be.
    Q_INVOKABLE QStringList starts() const;
    /// Empty takes a history state's target away.
    Q_INVOKABLE void setStart(const QString& start);
    Q_INVOKABLE void move(int by);

    /// These two select what they add. The first makes up an event, and the second has no target.
    Q_INVOKABLE void addTransitionTo(const QString& label);
    Q_INVOKABLE void addTransitionOn(const QString& event);
    Q_INVOKABLE void moveTransition(int transition, int by);
    Q_INVOKABLE void removeTransition(int transition);

private:
    std::optional<std::string> readSelection() override;
    bool concernsSelection(const Problem& problem) const override { return problem.stateId == toQString(id_); }
    void readKind(const chart::State& state);
    void listTransitions();

    std::uint32_t index_ = chart::none;
    std::string id_;
    QString name_;
    bool isRoot_ = false;
    int type_ = 0;
    bool isHistory_ = false;
    bool hasInitial_ = false;
    QString start_;
    int place_ = 0;
    int siblingCount_ = 0;
    int layerIndex_ = -1;
    LiveRows* transitions_;
};

} // namespace sinew::editor
