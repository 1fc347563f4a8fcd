#pragma once

#include <editor/document/latest_job.h>
#include <editor/document/live_rows.h>
#include <editor/inspector/project_part.h>

namespace sinew::editor {

/// Has a locomotion set proposed from clips, on another thread, and writes it into the project.
class LocomotionBuilder : public sinew::editor::ProjectPart {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sinew::editor::LocomotionBuilder::Step step MEMBER step_ NOTIFY refreshed)
    /// What was found, in a sentence or two.
    Q_PROPERTY(QString verdict MEMBER verdict_ NOTIFY refreshed)
    Q_PROPERTY(bool canApply READ canApply NOTIFY refreshed)
    /// Roles: kind, clip, measured.
    Q_PROPERTY(sinew::editor::LiveRows* found MEMBER found_ CONSTANT)
    /// Roles: moves, effect.
    Q_PROPERTY(sinew::editor::LiveRows* gaps MEMBER gaps_ CONSTANT)
    Q_PROPERTY(int gapCount MEMBER gapCount_ NOTIFY refreshed)
    Q_PROPERTY(QVariant unused READ unused NOTIFY refreshed)

public:
    enum Step { Choosing, Looking, Proposing };
    Q_ENUM(Step)

    explicit LocomotionBuilder(QObject* parent = nullptr);

    bool canApply() const { return step_ == Proposing && found_->count() > 0; }
    QStringList unused() const { return unused_; }

    // A set is named by its label, and can be new.

    /// How many of its entries a proposal would take the place of.
    Q_INVOKABLE int entriesIn(const QString& set) const;
    /// The project has a machine, and none of its states plays that set.
    Q_INVOKABLE bool needsState(const QString& set) const;
    Q_INVOKABLE void start(const QStringList& clips, const QString& set);
    /// Back to Choosing.
    Q_INVOKABLE void cancel();
    /// One step. The state, named as stateLabel does, then plays the set; it can be empty.
    Q_INVOKABLE void apply(const QString& state);

private:
    struct Outcome;

    void refresh() override {}
    void show(const Outcome& outcome);

    Step step_ = Choosing;
    project::MoveSet proposed_;
    QString verdict_;
    LiveRows* found_;
    LiveRows* gaps_;
    int gapCount_ = 0;
    QStringList unused_;
    LatestJob job_;
};

} // namespace sinew::editor
