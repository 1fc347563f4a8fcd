#pragma once

#include <sinew/debug/breakpoint.h>
#include <sinew/rig/posed_model.h>
#include <sinew/trace/outcome.h>

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace sinew::editor {

class Document;
class Stage;
class Transport;

/// The past of the stage's character, and which tick of it the stage shows.
///
/// While it is live the character adds to it. While it is rewound, or follows a game, the character is a copy of a
/// tick.
class Recording : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The stage owns it")
    Q_PROPERTY(bool isRewound READ isRewound NOTIFY stateChanged)
    Q_PROPERTY(bool followsGame READ followsGame NOTIFY stateChanged)
    /// A game is watched, and `goLive` leads back to it.
    Q_PROPERTY(bool hasGame READ hasGame NOTIFY stateChanged)
    Q_PROPERTY(int tick READ tick NOTIFY changed)
    Q_PROPERTY(double time READ time NOTIFY changed)
    /// The run that an edit, a resume or another recording has replaced is kept, until the next is.
    Q_PROPERTY(bool hasOldRun READ hasOldRun NOTIFY stateChanged)
    /// How this run differs from the ghost's, or why it has stopped. Empty if there is nothing to say.
    Q_PROPERTY(QString remark READ remark NOTIFY stateChanged)
    /// -1 for none.
    Q_PROPERTY(int differenceTick READ differenceTick NOTIFY stateChanged)
    Q_PROPERTY(QString notes MEMBER notes NOTIFY viewChanged)
    /// The timeline shows it, in place of the layers' cycles.
    Q_PROPERTY(bool isShown MEMBER isShown NOTIFY viewChanged)
    Q_PROPERTY(bool showsCoverage MEMBER showsCoverage NOTIFY viewChanged)

public:
    static constexpr double keptSeconds = 600.0;

    Recording(Document& document, Transport& transport, Stage& stage, std::optional<Character>& character);

    /// Null without a machine.
    trace::HistoryPtr history() const { return history_; }
    /// Null likewise. It can be behind the history for a moment.
    const debug::Survey* survey() const { return survey_ ? &*survey_ : nullptr; }
    bool isRewound() const { return shown_.has_value() && isRewound_; }
    bool followsGame() const { return shown_.has_value() && !isRewound_; }
    bool hasGame() const { return game_ != nullptr; }
    int tick() const;
    double time() const;

    // These pause, and show the machine.
    Q_INVOKABLE void goToTick(int tick);
    Q_INVOKABLE void goToTime(double time);
    /// Back, or forward while it is rewound.
    Q_INVOKABLE void step(int ticks);
    /// Has the character run on from the shown tick. What came after it becomes the old run.
    Q_INVOKABLE void resume();
    /// To the end, or to the game, and plays.
    Q_INVOKABLE void goLive();

    /// Shows another run at that tick. `ghost` is null, or one with the same inputs.
    void adopt(std::shared_ptr<History> history, std::int64_t tick, std::shared_ptr<History> ghost = {},
               std::optional<trace::Difference> difference = {});
    bool hasOldRun() const { return old_ != nullptr; }
    Q_INVOKABLE void swapWithOldRun();
    /// The old run's pose in the shown tick, while the two are compared. Else null.
    const std::shared_ptr<const rig::PosedModel>& ghost() const { return ghost_; }
    const std::optional<trace::Difference>& difference() const { return difference_; }
    int differenceTick() const { return difference_ ? static_cast<int>(difference_->tick) : -1; }
    QString remark() const;

    /// Call it whenever the game's history has grown, and with null once the game has gone.
    void followGame(const std::shared_ptr<History>& history);

    // For the stage.
    void load();
    /// The character is new, and so is its past.
    void start();
    void followDefinition(const Renames& renames);
    /// False if the character is to tick.
    bool pass(double seconds);
    /// After it has.
    void followTicks();

    std::vector<debug::Breakpoint> breakpoints;
    std::optional<std::pair<double, double>> range; ///< Seconds: what a test or a report is to have.
    QString notes;
    bool isShown = false;
    bool showsCoverage = false;

signals:
    /// The shown tick, the history or the survey differs.
    void changed();
    void stateChanged();
    void viewChanged();
    /// The stage's character has been given another value.
    void characterReplaced();
    void takeOpened();
    void sentToGame(const QString& event);
    void setInGame(const QString& parameter, const sinew::Value& value);

private:
    void use(std::shared_ptr<History> history);
    /// It leaves the stage's mode and its clock as they are.
    void replace(std::shared_ptr<History> history, std::int64_t tick, std::shared_ptr<History> ghost,
                 std::optional<trace::Difference> difference);
    void rewindTo(trace::Player player);
    void show();
    void showGhost();
    void stopComparing();

    Document& document_;
    Transport& transport_;
    Stage& stage_;
    std::optional<Character>& character_;
    std::shared_ptr<History> history_;
    std::shared_ptr<History> game_;
    std::optional<trace::Player> shown_; ///< Nothing while the character is live.
    bool isRewound_ = false;
    double playTime_ = 0.0; ///< Where playing back has got to, between ticks.

    std::optional<debug::Survey> survey_;
    project::Detectors thresholds_;
    std::int64_t breaksAfter_ = 0; ///< Earlier ticks are old news.
    QString stopReason_;
    QTimer catchUp_;

    std::shared_ptr<History> old_;
    Renames sinceOld_;
    std::optional<trace::Player> ghostPlayer_; ///< Only while the two are compared.
    std::shared_ptr<const rig::PosedModel> ghost_;
    std::optional<trace::Difference> difference_;
};

} // namespace sinew::editor
