#include <editor/inspector/play_trial.h>

#include <cmath>

namespace sinew::editor {

void PlayTrial::follow() {
    connect(document, &Document::jsonChanged, this, &PlayTrial::update);
    connect(document, &Document::replaced, this, [this] {
        handle_ = {};
        progress_ = 0.0;
        status_.clear();
        emit statusChanged();
    });
    connect(stage, &Stage::machineChanged, this, &PlayTrial::showStatus);
}

void PlayTrial::refresh() {
    layerNames_.clear();
    const DefinitionPtr& definition = document->definition();
    for (LayerHandle layer{0}; definition && layer.index < definition->layerCount(); ++layer.index) {
        layerNames_.append(toQString(definition->name(layer)));
    }
}

double PlayTrial::durationOf(const QString& clip) const {
    const DefinitionPtr& definition = document->definition();
    return definition ? definition->duration(definition->findClip(clip.toStdString())) : 0.0;
}

void PlayTrial::play(const QString& layer, const QString& clip, bool loops, const QVariantMap& options) {
    PlayOptions chosen;
    for (const auto& [key, field] : {std::pair("start", &PlayOptions::start), std::pair("end", &PlayOptions::end),
                                     std::pair("speed", &PlayOptions::speed), std::pair("fadeIn", &PlayOptions::fadeIn),
                                     std::pair("fadeOut", &PlayOptions::fadeOut)}) {
        chosen.*field = options.value(key, chosen.*field).toDouble();
    }
    chosen.rootMotion = options.value("rootMotion").toBool();
    loops_ = loops;
    stage->drive([&](Character& character) {
        const LayerHandle on = character.definition()->findLayer(layer.toStdString());
        const ClipHandle what = character.definition()->findClip(clip.toStdString());
        handle_ = loops ? character.playLoop(on, what, chosen) : character.play(on, what, chosen);
    });
    if (!handle_) {
        emit document->refused(tr("\"%1\" cannot play so. Check its window and its speed.").arg(clip));
    }
}

void PlayTrial::stop(const QString& layer, double fadeOut) {
    stage->drive(
        [&](Character& character) { character.stop(character.definition()->findLayer(layer.toStdString()), fadeOut); });
}

void PlayTrial::showStatus() {
    if (!handle_ || stage->character() == nullptr) {
        return;
    }
    const PlayStatus status = stage->character()->status(handle_);
    progress_ = status.progress;
    const long percent = std::lround(100.0 * progress_);
    if (status.busy) {
        status_ = (loops_ ? tr("Looping, %1%") : tr("Playing, %1%")).arg(percent);
    } else {
        status_ = status.playedThrough ? tr("Played through") : tr("Interrupted at %1%").arg(percent);
        handle_ = {};
    }
    emit statusChanged();
}

} // namespace sinew::editor
