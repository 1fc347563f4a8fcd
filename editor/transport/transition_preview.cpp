#include <editor/transport/transition_preview.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>
#include <sinew/io/edits/machine_edits.h>

#include <cmath>

namespace sinew::editor {

TransitionPreview::TransitionPreview(Document& document, Selection& selection, Transport& transport, Stage& stage)
    : document_(document), selection_(selection), transport_(transport), stage_(stage) {
    connect(&selection, &Selection::transitionChanged, this, &TransitionPreview::followSelection);
    connect(&document, &Document::jsonChanged, this, [this] {
        // Without errors there is a new definition, which the stage has passed on.
        if (document_.hasErrors()) {
            rebuild();
        }
    });
    connect(&transport, &Transport::playingChanged, this, &TransitionPreview::playingChanged);
    connect(this, &TransitionPreview::shownChanged, this, &TransitionPreview::playingChanged);
    connect(&transport, &Transport::drivesMachineChanged, this, [this] {
        if (!transport_.drivesMachine()) {
            machineWasPlaying_ = transport_.isPlaying();
            hide();
        }
    });
}

bool TransitionPreview::isPlaying() const {
    return isShown() && transport_.isPlaying();
}

void TransitionPreview::togglePlay() {
    const bool plays = !isPlaying();
    if (!isShown()) {
        rebuild();
    }
    show(plays);
}

void TransitionPreview::scrub(double time) {
    if (!isShown()) {
        rebuild();
    }
    time_ = std::isfinite(time) ? time : 0.0;
    show(false);
}

void TransitionPreview::hide() {
    isWanted_ = false;
    withdraw();
}

void TransitionPreview::withdraw() {
    if (isShown()) {
        character_.reset();
        machineWasPlaying_ ? transport_.play() : transport_.pause();
        emit shownChanged();
    }
}

void TransitionPreview::setFade(double seconds) {
    if (!take_ || !std::isfinite(seconds)) {
        return;
    }
    const chart::Chart& chart = *document_.chart();
    const std::string transition = chart.transitions[selection_.transition()].pointer;
    const auto crossfadeAt = [&](const std::string& pointer) {
        const io::Json::json_pointer path("/machine" + pointer + "/crossfade");
        return document_.json().contains(path) ? document_.json().at(path) : io::Json();
    };
    // A new one starts as the state's, so that only the duration changes.
    io::Json crossfade = crossfadeAt(transition + "/meta");
    if (const StateHandle target = take_->blend().to; crossfade.is_null() && target) {
        crossfade = crossfadeAt(chart.states[target.index].pointer + "/meta/animation");
    }
    if (!crossfade.is_object()) {
        crossfade = io::Json::object();
    }
    crossfade["duration"] = std::round(std::max(seconds, 0.0) * 100.0) / 100.0;
    document_.edit(
        tr("Set Fade"),
        [&](io::Json& project) { return io::setTransitionField(project, transition, "/meta/crossfade", crossfade); },
        "previewFade");
}

void TransitionPreview::advance(double seconds) {
    pose(std::fmod(time_ + seconds, length()));
}

void TransitionPreview::rebuild() {
    take_.reset();
    reason_.clear();
    if (selection_.transition() >= 0) {
        if (Result<TransitionTake> take = takeOfSelection()) {
            take_ = std::move(*take);
        } else {
            reason_ = QString::fromStdString(take.error().message);
        }
    }
    if (take_) {
        const TakeBlend& blend = take_->blend();
        const auto nameOf = [&](StateHandle state) {
            return state ? QString::fromStdString(document_.chart()->states[state.index].key) : tr("(empty)");
        };
        from_ = nameOf(blend.from);
        to_ = nameOf(blend.to);
        layerName_ = QString::fromStdString(std::string(document_.definition()->name(blend.layer)));
    }
    emit takeChanged();
    if (!take_) {
        withdraw();
    } else if (isShown()) {
        pose(time_);
    } else if (isWanted_) {
        show(true);
    }
}

void TransitionPreview::followSelection() {
    const Character* running = stage_.character();
    if (selection_.transition() >= 0 && running != nullptr && running->definition() != document_.definition()) {
        return; // An edit moved it to another index, and `rebuild` follows.
    }
    time_ = 0.0;
    isWanted_ = selection_.transition() >= 0;
    rebuild();
    show(true);
}

Result<TransitionTake> TransitionPreview::takeOfSelection() const {
    if (document_.hasErrors() || stage_.character() == nullptr) {
        return failure({}, tr("Its blend shows once the project's errors are mended.").toStdString());
    }
    return TransitionTake::of(*stage_.character(), selection_.transition());
}

void TransitionPreview::show(bool plays) {
    if (!take_) {
        return;
    }
    isWanted_ = true;
    const bool isNew = !isShown();
    if (isNew) {
        stage_.setMode(Stage::Machine);
        machineWasPlaying_ = transport_.isPlaying();
    }
    pose(time_);
    plays ? transport_.play() : transport_.pause();
    if (isNew) {
        emit shownChanged();
    }
}

void TransitionPreview::pose(double time) {
    time_ = std::clamp(time, 0.0, length());
    character_ = take_->at(time_);
    emit posed();
}

} // namespace sinew::editor
