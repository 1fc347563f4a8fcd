// Which run a Recording holds, and the old one that it is compared with.

#include <editor/transport/recording.h>

#include <editor/document/document.h>
#include <editor/document/renames.h>
#include <editor/transport/driver.h>
#include <editor/transport/stage.h>
#include <sinew/character/character_state.h>
#include <sinew/trace/replay.h>

namespace sinew::editor {
namespace {

bool hasSameShape(const rig::PosedModel& a, const rig::PosedModel& b) {
    const auto sizeOf = [](const std::vector<Affine>& skin) { return skin.size(); };
    return a.joints.size() == b.joints.size() && a.morphWeights.size() == b.morphWeights.size() &&
           std::ranges::equal(a.skins, b.skins, {}, sizeOf, sizeOf);
}

} // namespace

void Recording::load() {
    breakpoints.clear();
    notes.clear();
    old_.reset();
    game_.reset();
    if (document_.isOpen() && trace::isTake(document_.storage().opened)) {
        const Result<trace::Take> take = trace::readTake(document_.storage().opened);
        if (take && character_) {
            const trace::Replay played = trace::replay(*take);
            notes = QString::fromStdString(take->info.notes);
            adopt(played.history, 0);
            old_.reset();
            for (const Diagnostic& warning : played.warnings) {
                stopReason_ += tr("Note: %1. ").arg(QString::fromStdString(warning.message));
            }
            emit takeOpened();
        } else {
            emit document_.refused(
                take ? tr("Its project has no machine, so its ticks cannot be shown here. `sinew replay` prints them.")
                     : tr("Only its project is open: %1.").arg(QString::fromStdString(take.error().message)));
        }
    }
    emit viewChanged();
    emit stateChanged();
}

void Recording::start() {
    shown_.reset();
    stopComparing();
    if (character_) {
        character_->keepHistory(0.0);
        character_->keepHistory(keptSeconds);
    }
    use(character_ ? CharacterState::historyOf(*character_) : nullptr);
}

void Recording::use(std::shared_ptr<History> history) {
    history_ = std::move(history);
    survey_.reset();
    stopReason_.clear();
    if (history_) {
        survey_.emplace(history_, thresholds_ = document_.project().detectors);
        breaksAfter_ = history_->lastTick();
        range = range && range->first >= history_->startTime() && range->second <= history_->endTime() ? range
                                                                                                       : std::nullopt;
    }
    followTicks();
    emit stateChanged();
}

void Recording::adopt(std::shared_ptr<History> history, std::int64_t tick, std::shared_ptr<History> ghost,
                      std::optional<trace::Difference> difference) {
    if (!character_) {
        return;
    }
    stage_.driver()->stop();
    replace(std::move(history), tick, std::move(ghost), std::move(difference));
    goToTick(static_cast<int>(tick));
}

void Recording::replace(std::shared_ptr<History> history, std::int64_t tick, std::shared_ptr<History> ghost,
                        std::optional<trace::Difference> difference) {
    stopComparing();
    if (ghost) {
        ghostPlayer_.emplace(ghost, tick);
    }
    old_ = ghost ? std::move(ghost) : history_;
    difference_ = std::move(difference);
    shown_.emplace(history, tick);
    isRewound_ = true;
    use(std::move(history));
}

void Recording::swapWithOldRun() {
    if (old_) {
        adopt(old_, tick());
    }
}

void Recording::followDefinition(const Renames& renames) {
    if (!character_ || !history_) {
        start();
    } else if (isRewound()) {
        // Always from the run as it was recorded, so that an input which one edit has no use for is there for the next.
        const std::shared_ptr<History> recorded = ghostPlayer_        ? old_
                                                  : history_ == game_ ? std::make_shared<History>(*history_)
                                                                      : history_;
        const Renames since = chained(sinceOld_, renames);
        std::shared_ptr<History> again = trace::simulateAgain(recorded, character_->definition(), since);
        replace(again, tick(), recorded, trace::firstDifference(recorded, again, since));
        sinceOld_ = since;
        show();
    } else if (thresholds_ != document_.project().detectors) {
        use(history_);
    }
}

void Recording::stopComparing() {
    ghostPlayer_.reset();
    ghost_.reset();
    difference_.reset();
    sinceOld_ = {};
}

void Recording::showGhost() {
    if (!ghostPlayer_ || !character_) {
        return;
    }
    if (tick() < ghostPlayer_->tick() || tick() > ghostPlayer_->tick() + History::ticksPerChunk) {
        ghostPlayer_.emplace(old_, tick());
    }
    while (ghostPlayer_->tick() < tick() && ghostPlayer_->step()) {
    }
    auto pose = std::make_shared<const rig::PosedModel>(riggedPose(ghostPlayer_->character()).pose);
    ghost_ = hasSameShape(*pose, riggedPose(*character_).pose) ? pose : nullptr;
}

QString Recording::remark() const {
    if (!ghostPlayer_) {
        return stopReason_;
    }
    return difference_
               ? tr("First difference from the ghost, in %1.").arg(QString::fromStdString(describe(*difference_)))
               : tr("This run is as the old one was.");
}

} // namespace sinew::editor
