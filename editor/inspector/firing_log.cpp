#include <editor/inspector/firing_log.h>

namespace sinew::editor {
namespace {

QString describeFiring(const FiredEvent& fired, const Definition& definition) {
    QString text = toQString(definition.name(fired.event));
    const Value value = definition.value(fired.event);
    if (value.type() == ValueType::Text) {
        text += " = " + toQString(value.text());
    } else if (value.type() == ValueType::Number) {
        text += " = " + QString::number(value.number());
    } else if (value.type() == ValueType::Boolean) {
        text += value.isTrue() ? " = true" : " = false";
    }
    if (fired.edge == EventEdge::Instant) {
        return text;
    }
    return (fired.edge == EventEdge::Begin ? FiringLog::tr("%1 begins") : FiringLog::tr("%1 ends")).arg(text);
}

} // namespace

FiringLog::FiringLog(QObject* parent) : InspectorPart(parent), lines_(new LiveRows({"time", "what", "origin"}, this)) {}

void FiringLog::follow() {
    connect(stage, &Stage::ticked, this, &FiringLog::readTick);
    connect(document, &Document::aboutToBeReplaced, this, [this] {
        rows_.clear();
        lastTime_ = 0.0;
        update();
    });
}

void FiringLog::readTick() {
    constexpr qsizetype mostLines = 8;
    const Character& character = *stage->character();
    const Definition& definition = *character.definition();
    const bool hasRestarted = character.time() < lastTime_;
    if (hasRestarted) {
        rows_.clear();
    }
    const double start = std::min(std::exchange(lastTime_, character.time()), character.time());
    for (const ActionHandle action : character.actions()) {
        rows_.prepend(QVariantList{start, toQString(definition.name(action)), tr("action")});
    }
    for (const FiredEvent& fired : character.events()) {
        rows_.prepend(QVariantList{start + fired.delay, describeFiring(fired, definition),
                                   toQString(definition.name(definition.clipOf(fired.event)))});
    }
    if (hasRestarted || !character.actions().empty() || !character.events().empty()) {
        rows_.resize(std::min(rows_.size(), mostLines));
        update();
    }
}

} // namespace sinew::editor
