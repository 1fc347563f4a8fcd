// Which tick a Recording shows.

#include <editor/transport/recording.h>

#include <editor/transport/crowd.h>
#include <editor/transport/driver.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/character/character_state.h>

#include <QElapsedTimer>

namespace sinew::editor {

Recording::Recording(Document& document, Transport& transport, Stage& stage, std::optional<Character>& character)
    : QObject(&stage), document_(document), transport_(transport), stage_(stage), character_(character) {
    catchUp_.setSingleShot(true);
    connect(&catchUp_, &QTimer::timeout, this, &Recording::followTicks);
    connect(&transport, &Transport::machineStepped, this, &Recording::step);
    connect(&transport, &Transport::playingChanged, this, [this] {
        if (transport_.isPlaying() && !std::exchange(stopReason_, {}).isEmpty()) {
            emit stateChanged();
        } else if (!transport_.isPlaying() && followsGame()) {
            // The game runs on, so holding still is being behind it.
            isRewound_ = true;
            emit stateChanged();
        }
    });
}

int Recording::tick() const {
    return static_cast<int>(shown_ ? shown_->tick() : history_ ? history_->lastTick() : 0);
}

double Recording::time() const {
    return shown_ ? shown_->time() : history_ ? history_->endTime() : 0.0;
}

void Recording::goToTick(int tick) {
    if (history_) {
        // Stopping ends with a tick, which must not be the one that is shown.
        stage_.driver()->stop();
        rewindTo(trace::Player(history_, tick));
    }
}

void Recording::goToTime(double time) {
    if (history_) {
        stage_.driver()->stop();
        rewindTo(trace::Player::atTime(history_, time));
    }
}

void Recording::step(int ticks) {
    if (stage_.preview()->isShown()) {
        emit transport_.machineAdvanced(std::max(ticks, 0) / transport_.fps());
        return;
    }
    if (ticks > 0 && (!isRewound() || (tick() == history_->lastTick() && history_ != game_))) {
        if (!followsGame()) {
            resume();
            emit transport_.machineAdvanced(ticks / transport_.fps());
        }
        return;
    }
    goToTick(tick() + ticks);
}

void Recording::rewindTo(trace::Player player) {
    const bool wasRewound = isRewound();
    shown_ = std::move(player);
    isRewound_ = true;
    playTime_ = shown_->time();
    stage_.crowd()->setOn(false);
    stage_.preview()->hide();
    transport_.pause();
    stage_.setMode(Stage::Machine);
    show();
    if (!std::exchange(isShown, true)) {
        emit viewChanged();
    }
    if (!std::exchange(stopReason_, {}).isEmpty() || !wasRewound) {
        emit stateChanged();
    }
}

/// The panels know only the document's definition. A tick from before an edit is carried over to it.
void Recording::show() {
    if (!shown_ || !character_) {
        return;
    }
    Character recorded = shown_->character();
    recorded.updatePose();
    character_->keepHistory(0.0);
    if (!character_->restore(recorded.bytes())) {
        rebind(recorded, character_->definition());
        *character_ = std::move(recorded);
    }
    showGhost();
    emit characterReplaced();
    emit changed();
}

void Recording::resume() {
    if (!shown_ || !character_) {
        return;
    }
    const trace::Player from = *std::exchange(shown_, std::nullopt);
    stopComparing();
    old_ = from.tick() < history_->lastTick() && history_ != game_ ? history_ : old_;
    const std::shared_ptr<History> branch = from.branch();
    branch->keep(keptSeconds);
    if (character_->definition() != from.character().definition() ||
        !std::ranges::equal(character_->bytes(), from.character().bytes())) {
        branch->cut(*character_, History::Cut::Edit);
    }
    CharacterState::historyOf(*character_) = branch;
    use(branch);
    emit characterReplaced();
}

void Recording::goLive() {
    if (game_ && character_) {
        stage_.driver()->stop();
        stage_.crowd()->setOn(false);
        stopComparing();
        shown_.emplace(game_, game_->lastTick());
        isRewound_ = false;
        if (history_ != game_) {
            old_ = history_;
            use(game_);
        }
        show();
        emit stateChanged();
    } else if (isRewound()) {
        goToTick(static_cast<int>(history_->lastTick()));
        resume();
    }
    stage_.setMode(Stage::Machine);
    transport_.play();
}

void Recording::followGame(const std::shared_ptr<History>& history) {
    const bool isNew = std::exchange(game_, history) != history;
    if (isNew && history) {
        goLive();
    } else if (followsGame() && !history) {
        goToTick(static_cast<int>(history_->lastTick()));
    } else if (followsGame() && shown_) {
        // A long past arrives faster than it need be played.
        if (history->lastTick() - shown_->tick() > History::ticksPerChunk) {
            shown_.emplace(history, history->lastTick());
        }
        while (shown_->step()) {
        }
        playTime_ = shown_->time();
        show();
    }
    if (isNew) {
        emit stateChanged();
    }
    followTicks();
}

bool Recording::pass(double seconds) {
    if (!shown_ || !isRewound_) {
        return followsGame();
    }
    if (shown_->tick() == history_->lastTick() && history_ != game_) {
        resume();
        return false;
    }
    shown_->stepUntil(playTime_ += seconds);
    show();
    if (shown_->tick() == history_->lastTick()) {
        history_ == game_ ? goLive() : transport_.pause();
    }
    return true;
}

void Recording::followTicks() {
    constexpr int longestMilliseconds = 12;
    QElapsedTimer timer;
    timer.start();
    while (survey_ && survey_->step()) {
        const std::int64_t tick = survey_->player().tick();
        const debug::Breakpoint* hit = nullptr;
        for (debug::Breakpoint& each : breakpoints) {
            hit = each.isHit(*survey_) && tick > breaksAfter_ && !isRewound() ? &each : hit;
        }
        if (hit != nullptr) {
            const QString reason = tr("Stopped at %1, in tick %2.").arg(QString::fromStdString(hit->text())).arg(tick);
            tick < history_->lastTick() || followsGame() ? goToTick(static_cast<int>(tick)) : transport_.pause();
            stopReason_ = reason;
            emit stateChanged();
        }
        if (timer.hasExpired(longestMilliseconds)) {
            catchUp_.start();
            break;
        }
    }
    emit changed();
}

} // namespace sinew::editor
