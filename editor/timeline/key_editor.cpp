#include <editor/timeline/key_editor.h>

#include <sinew/author/edit/curve_tools.h>

#include <cmath>

namespace sinew::editor {
namespace {

using KeyVerb = project::KeyChange::Verb;

bool doesNothing(const KeyShift& shift) {
    const bool keepsTime = shift.change.scale == 1.0 && std::abs(shift.change.offset) < author::sameTime;
    return keepsTime && shift.value == 0.0;
}

/// Keeps the span between 0 and `end`. A scale keeps its pivot.
void holdWithin(project::KeyChange& change, project::Span span, double end) {
    if (change.scale == 1.0) {
        change.offset = std::max(std::min(change.offset, std::max(end - span.last, 0.0)), -span.first);
        return;
    }
    constexpr double leastScale = 1e-5;
    const double pivot = change.offset / (1.0 - change.scale);
    for (const double time : {span.first, span.last}) {
        const double landing = pivot + (time - pivot) * change.scale;
        if (const double held = std::clamp(landing, 0.0, std::max(end, span.last)); held != landing && time != pivot) {
            change.scale = (held - pivot) / (time - pivot);
        }
    }
    // At 0 the change could not be turned back into the keys' old times.
    change.scale = std::abs(change.scale) < leastScale ? leastScale : change.scale;
    change.offset = pivot * (1.0 - change.scale);
}

} // namespace

bool hasHandle(const author::Track& track, std::size_t index, rig::Side side) {
    const std::size_t stretch = side == rig::Side::Before ? index - 1 : index;
    return stretch < track.keys.size() - 1 && track.keys[stretch].ease == project::Ease::Bezier;
}

project::Key keyWithSlopes(const author::Track& track, std::size_t index) {
    const author::TrackKey& key = track.keys[index];
    return {key.time, key.value, key.ease, track.slope(index, rig::Side::Before), track.slope(index, rig::Side::After)};
}

void KeyEditor::componentComplete() {
    connect(sheet, &KeySheet::rowsChanged, this, &KeyEditor::followSheet);
    connect(marks, &MarkEditor::changed, this, &KeyEditor::selectedChanged);
    connect(marks, &MarkEditor::editWanted, this, [this] { select({}); });
    connect(selection, &Selection::clipPicked, this, [this] {
        memories_.clear();
        select({});
    });
    connect(document, &Document::historyChanged, this, &KeyEditor::followHistory);
    connect(this, &KeyEditor::selectedChanged, this, &KeyEditor::numbersChanged);
    connect(this, &KeyEditor::pendingChanged, this, &KeyEditor::numbersChanged);
}

void KeyEditor::followSheet() {
    const author::KeyLayer* keys = sheet->keys();
    // Joints are known by their index, which means nothing in another skeleton.
    if (keys == nullptr || body_.lock() != keys->rig().model || isOnCorrection_ != keys->isCorrection()) {
        body_ = keys != nullptr ? keys->rig().model : nullptr;
        isOnCorrection_ = keys != nullptr && keys->isCorrection();
        memories_.clear();
        selected_ = {};
    }
    pending_.reset();
    select(selected_);
}

void KeyEditor::followHistory() {
    const int now = document->history().index();
    const int before = std::exchange(historyIndex_, now);
    const auto memory = memories_.find(std::max(now, before));
    if (std::abs(now - before) == 1 && memory != memories_.end() &&
        memory->second.step == document->history().command(memory->first - 1)) {
        select(now < before ? memory->second.before : memory->second.after);
    }
}

void KeyEditor::select(KeySelection keys) {
    selected_ = sheet->keys() != nullptr ? std::move(keys) : KeySelection();
    if (sheet->keys() != nullptr) {
        selected_.keepWithin(*sheet->keys(), sheet->channels());
    }
    emit selectedChanged();
}

void KeyEditor::selectAll() {
    selectShown({-INFINITY, INFINITY});
}

void KeyEditor::selectAtPlayhead() {
    const double reach = 0.5 / transport->fps();
    selectNone();
    selectShown({transport->time() - reach, transport->time() + reach});
}

void KeyEditor::selectShown(project::Span span) {
    KeySelection all;
    for (const author::ChannelId id : sheet->channels()) {
        all.add(id, sheet->keys()->times(id), {span});
    }
    select(std::move(all));
}

void KeyEditor::selectNone() {
    marks->select([](const TimelineMark&) { return false; });
    select({});
}

std::optional<project::Span> KeyEditor::extent() const {
    const std::optional<project::Span> keys = selected_.extent();
    const std::optional<project::Span> marked = marks != nullptr ? marks->selectedExtent() : std::nullopt;
    if (keys && marked) {
        return project::Span{std::min(keys->first, marked->first), std::max(keys->last, marked->last)};
    }
    return keys ? keys : marked;
}

std::vector<int> KeyEditor::selectedCurves(author::ChannelId id) const {
    std::vector<int> components;
    for (const CurveId curve : std::ranges::equal_range(sheet->curves(), id, {}, &CurveId::channel)) {
        if (selected_.part(id).hasComponent(curve.component)) {
            components.push_back(curve.component);
        }
    }
    return components;
}

author::Revision KeyEditor::revisionOf(const KeyShift& shift) const {
    author::Revision revision;
    for (const auto& [id, part] : selected_.parts()) {
        project::KeyChange change = shift.change;
        for (const int component : shift.value != 0.0 ? selectedCurves(id) : std::vector<int>()) {
            change.add.resize(component + 1);
            change.add[component] = static_cast<float>(shift.value);
        }
        revision[id] = {part.spans, std::move(change)};
    }
    return revision;
}

void KeyEditor::preview(KeyShift shift) {
    // Keys past its end make the clip longer, but a slip of the hand must not make it endless.
    constexpr double mostGrowth = 3600.0;
    const std::optional<project::Span> span = extent();
    if (!span) {
        return;
    }
    holdWithin(shift.change, *span, transport->range().duration + (hasKeys() ? mostGrowth : 0.0));
    shift.change.snap = shift.change.snap && !doesNothing({shift.change});
    if (pending_ && pending_->change == shift.change && pending_->value == shift.value) {
        return;
    }
    pending_ = shift;
    if (hasKeys()) {
        clipEditor->preview(revisionOf(shift));
    }
    emit pendingChanged();
}

void KeyEditor::cancel() {
    pending_.reset();
    clipEditor->cancel();
    emit pendingChanged();
}

QString KeyEditor::nameOfSelected() const {
    const auto has = [this](MarkKind kind) {
        return std::ranges::any_of(marks->marks(),
                                   [&](const auto& mark) { return mark.isSelected && mark.kind == kind; });
    };
    return hasKeys() ? tr("Keys") : has(MarkKind::Event) ? tr("Clip Events") : tr("Bookmarks");
}

void KeyEditor::commit() {
    if (const std::optional<KeyShift> shift = pending_; shift && !doesNothing(*shift)) {
        const QString text = shift->change.verb == KeyVerb::Copy ? tr("Duplicate %1")
                             : shift->change.scale != 1.0        ? tr("Scale %1")
                                                                 : tr("Move %1");
        apply(*shift, text.arg(nameOfSelected()));
    }
    cancel();
}

void KeyEditor::apply(const KeyShift& shift, const QString& text) {
    const QString mergeKey = "keysAndMarks";
    const std::shared_ptr<const author::KeyLayer> keys = clipEditor->keys();
    const bool changesMarks = marks->selectedExtent() && !shift.change.ease &&
                              (shift.change.verb == KeyVerb::Delete || !doesNothing({shift.change}));
    const int index = document->history().index();
    const KeySelection before = selected_;
    document->endMerge();
    if (!keys || (hasKeys() && !clipEditor->apply(revisionOf(shift), text, mergeKey))) {
        return;
    }
    if (changesMarks) {
        marks->apply(shift.change, text, mergeKey);
    }
    document->endMerge();
    KeySelection after = shift.change.verb == KeyVerb::Delete || !clipEditor->keys() ? KeySelection() : before;
    if (!after.isEmpty()) {
        after.follow(shift.change, *keys, *clipEditor->keys());
    }
    if (document->history().index() > index) {
        memories_[index + 1] = {document->history().command(index), before, after};
    }
    select(std::move(after));
}

double KeyEditor::keyFrame() const {
    const std::optional<project::Span> span = selected_.extent();
    if (!span || span->last - span->first > author::sameTime) {
        return NAN;
    }
    return transport->firstFrame() +
           author::landingTime(pending_.value_or(KeyShift()).change, span->first, transport->fps()) * transport->fps();
}

std::optional<KeyEditor::LoneKey> KeyEditor::loneKey() const {
    if (selected_.parts().size() != 1 || std::isnan(keyFrame())) {
        return std::nullopt;
    }
    const auto& [id, part] = *selected_.parts().begin();
    const std::vector<int> components = selectedCurves(id);
    if (components.size() != 1) {
        return std::nullopt;
    }
    const author::Track& track = sheet->keys()->track(id);
    const auto isSelected = [&spans = part.spans](double time) { return author::contains(spans, time); };
    const auto key = std::ranges::find_if(track.keys, isSelected, &author::TrackKey::time);
    if (key == track.keys.end()) {
        return std::nullopt;
    }
    return LoneKey{&track, static_cast<std::size_t>(key - track.keys.begin()), components.front()};
}

double KeyEditor::keyValue() const {
    const std::optional<LoneKey> key = loneKey();
    return key ? key->track->keys[key->index].value[key->component] + pending_.value_or(KeyShift()).value : NAN;
}

double KeyEditor::slope(rig::Side side) const {
    const std::optional<LoneKey> key = loneKey();
    return key && hasHandle(*key->track, key->index, side) ? key->track->slope(key->index, side)[key->component] : NAN;
}

void KeyEditor::setSlope(bool leaves, double slope) {
    if (const std::optional<LoneKey> lone = loneKey()) {
        project::Key key = keyWithSlopes(*lone->track, lone->index);
        (leaves ? key.slopeOut : key.slopeIn)[lone->component] = static_cast<float>(slope);
        clipEditor->apply({{lone->track->id, {.keys = {key}}}}, tr("Move Handle"), "slope");
    }
}

void KeyEditor::previewFrame(double frame) {
    if (const std::optional<project::Span> span = selected_.extent()) {
        preview({{.offset = (frame - transport->firstFrame()) / transport->fps() - span->first}});
    }
}

void KeyEditor::previewValue(double value) {
    if (const double change = value - keyValue(); std::isfinite(change)) {
        preview({.value = pending_.value_or(KeyShift()).value + change});
    }
}

void KeyEditor::remove() {
    apply({{.verb = KeyVerb::Delete}}, tr("Delete %1").arg(nameOfSelected()));
}

void KeyEditor::setEase(Ease ease) {
    apply({{.ease = static_cast<project::Ease>(ease)}}, tr("Set Ease"));
}

void KeyEditor::makeHandlesAutomatic() {
    author::Revision revision;
    for (const auto& [id, part] : selected_.parts()) {
        author::ChannelRevision own{.change = {.ease = project::Ease::Bezier}};
        std::vector<float> curved;
        for (const author::TrackKey& key : sheet->keys()->track(id).keys) {
            if (!author::contains(part.spans, key.time) || (key.slopeIn.empty() && key.slopeOut.empty())) {
                continue;
            }
            if (key.ease == project::Ease::Bezier) {
                curved.push_back(static_cast<float>(key.time));
            } else {
                own.keys.push_back({key.time, key.value, key.ease});
            }
        }
        own.spans = spansOf(sheet->keys()->times(id), curved);
        if (!own.spans.empty() || !own.keys.empty()) {
            revision[id] = std::move(own);
        }
    }
    if (!revision.empty()) {
        clipEditor->apply(revision, tr("Make Handles Automatic"));
    }
}

} // namespace sinew::editor
