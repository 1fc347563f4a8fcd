#pragma once

#include <editor/inspector/json_place.h>
#include <editor/inspector/selection_form.h>

namespace sinew::editor {

/// Edits where the selected transition leads, and when. States go by their stateLabel. A function that returns text
/// returns why it was refused.
class TransitionEditor : public sinew::editor::SelectionForm {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString source MEMBER source_ NOTIFY refreshed)
    Q_PROPERTY(QString sourceId MEMBER sourceId_ NOTIFY refreshed)
    /// Whether its source has states within it, and so can be done.
    Q_PROPERTY(bool canFinish MEMBER canFinish_ NOTIFY refreshed)
    Q_PROPERTY(QStringList targets MEMBER targets_ NOTIFY refreshed)
    Q_PROPERTY(Trigger trigger MEMBER trigger_ NOTIFY refreshed)
    /// Or the delay.
    Q_PROPERTY(QString event MEMBER event_ NOTIFY refreshed)
    /// Its event is no wildcard.
    Q_PROPERTY(bool canSend MEMBER canSend_ NOTIFY refreshed)
    /// As an expression, however it is written.
    Q_PROPERTY(QString guard MEMBER guard_ NOTIFY refreshed)
    /// In its guarded list, from 0.
    Q_PROPERTY(int place MEMBER place_ NOTIFY refreshed)
    Q_PROPERTY(int listLength MEMBER listLength_ NOTIFY refreshed)

public:
    /// As project::Trigger.
    enum Trigger { Event, Always, After, Done };
    Q_ENUM(Trigger)

    using SelectionForm::SelectionForm;

    Q_INVOKABLE void setSource(const QString& label);
    /// In place of the target at `index`, or after the last. An empty label removes it.
    Q_INVOKABLE void setTarget(int index, const QString& label);
    /// `trigger` is a Trigger. It starts with an event or a delay that can then be changed.
    Q_INVOKABLE void setTrigger(int trigger);
    Q_INVOKABLE QString setEvent(const QString& event);
    /// In every transition and raise action.
    Q_INVOKABLE QString renameEvent(const QString& event);
    Q_INVOKABLE void move(int by);
    Q_INVOKABLE void remove();

private:
    std::optional<std::string> readSelection() override;
    bool concernsSelection(const Problem& problem) const override;
    QString retrigger(Trigger trigger, const QString& event);
    /// Typing also ends when something else is selected, which then stays so.
    Selects selectsAfterTyping() const;

    int index_ = -1;
    std::string inMachine_; ///< Its pointer from the machine.
    QString source_;
    QString sourceId_;
    bool canFinish_ = false;
    QStringList targets_;
    Trigger trigger_ = Event;
    QString event_;
    bool canSend_ = false;
    QString guard_;
    int place_ = 0;
    int listLength_ = 0;
    QStringList mentions_; ///< How messages name it.
};

} // namespace sinew::editor
