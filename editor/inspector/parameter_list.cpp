#include <editor/inspector/parameter_list.h>

#include <editor/document/parameter_span.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {
namespace {

ParameterList::Kind parameterKindOf(const Value& value) {
    if (value.type() == ValueType::Boolean) {
        return ParameterList::Boolean;
    }
    return value.type() == ValueType::Text ? ParameterList::Text : ParameterList::Number;
}

QVariant shownParameter(const Value& value) {
    return value.type() == ValueType::Text ? QVariant(toQString(value.text())) : QVariant(value.number());
}

io::Json firstValueOfKind(int kind) {
    if (kind == ParameterList::Boolean) {
        return false;
    }
    return kind == ParameterList::Text ? io::Json("") : io::Json(0);
}

/// Not those that the clips and the machine send by themselves.
QList<QVariantList> eventsToSend(const chart::Chart& chart) {
    QList<QVariantList> rows;
    for (const std::string& event : chart.events) {
        if (!event.starts_with("animation.done.") && !event.starts_with("clip.") && !event.starts_with("xstate.")) {
            rows.append(QVariantList{toQString(event)});
        }
    }
    return rows;
}

} // namespace

ParameterList::ParameterList(QObject* parent)
    : ProjectPart(parent),
      parameters_(new LiveRows(
          {"name", "kind", "initial", "options", "isRunning", "current", "smoothed", "least", "most"}, this)),
      events_(new LiveRows({"name"}, this)) {}

void ParameterList::follow() {
    ProjectPart::follow();
    connect(stage, &Stage::machineChanged, this, &ParameterList::showValues);
}

void ParameterList::refresh() {
    entries_.clear();
    if (const std::optional<project::Machine>& machine = document->project().machine; machine && document->isOpen()) {
        for (const project::NamedValue& parameter : machine->context) {
            entries_.push_back(entryOf(parameter));
        }
    }
    events_->assign(eventsToSend(*document->chart()));
    listedFor_ = document->definition();
    showValues();
}

ParameterList::Entry ParameterList::entryOf(const project::NamedValue& parameter) const {
    const std::vector<Renames::Rename>& renames = document->renames().parameters;
    const auto renamed = std::ranges::find(renames, parameter.name, &Renames::Rename::to);
    Entry entry{toQString(parameter.name), parameter.value};
    entry.handle = document->definition()->findParameter(renamed != renames.end() ? renamed->from : parameter.name);
    std::tie(entry.least, entry.most) = usefulSpanOf(parameter, document->project(), *document->chart());
    for (const char* key : {"min", "max", "smoothing"}) {
        if (const io::Json& option = at({"parameters", parameter.name, key}); option.is_number()) {
            entry.options.insert(key, option.get<double>());
        }
    }
    const double span = entry.most - entry.least;
    entry.least = entry.options.value("min", entry.least).toDouble();
    entry.most = entry.options.value("max", entry.most).toDouble();
    if (entry.most <= entry.least && !entry.options.contains("max")) {
        entry.most = entry.least + span;
    } else if (entry.most <= entry.least && !entry.options.contains("min")) {
        entry.least = entry.most - span;
    }
    return entry;
}

void ParameterList::showValues() {
    const Character* character = stage->character();
    if (character != nullptr && character->definition() != listedFor_.lock()) {
        return; // An edit is being announced, and `refresh` follows.
    }
    QList<QVariantList> rows;
    for (Entry& entry : entries_) {
        const Value running = character != nullptr ? character->get(entry.handle) : Value();
        const bool isRunning = character != nullptr && entry.handle &&
                               (running.type() == entry.initial.type() || entry.initial.type() == ValueType::Null);
        const Value value = isRunning ? running : entry.initial;
        entry.least = std::min(entry.least, value.number());
        entry.most = std::max(entry.most, value.number());
        rows.append(QVariantList{entry.name, static_cast<int>(parameterKindOf(value)), shownParameter(entry.initial),
                                 entry.options, isRunning, shownParameter(value),
                                 isRunning ? character->smoothed(entry.handle) : value.number(), entry.least,
                                 entry.most});
    }
    parameters_->assign(rows);
}

void ParameterList::drive(int row, const QVariant& value) {
    if (row >= 0 && row < std::ssize(entries_)) {
        stage->setParameter(toQString(document->definition()->name(entries_[row].handle)), value);
    }
}

QString ParameterList::add(int kind) {
    QString name = unusedName("parameter", namesAt({"machine", "context"}) + namesAt({"guards"}));
    put({"machine", "context", name.toStdString()}, firstValueOfKind(kind), tr("Add Parameter"));
    return name;
}

void ParameterList::rename(const QString& name, const QString& to) {
    document->edit(tr("Rename Parameter"), [&](io::Json& project) {
        return io::renameParameter(project, name.toStdString(), to.toStdString());
    });
}

QStringList ParameterList::statesUsing(const QString& name) const {
    return toStringList(io::statesUsingParameter(document->json(), name.toStdString()));
}

void ParameterList::remove(const QString& name) {
    const std::string key = name.toStdString();
    io::Json json = document->json();
    putAt(json, pointerOf({"machine", "context", key}), nullptr);
    putAt(json, pointerOf({"parameters", key}), nullptr);
    if (at({"clipSetParameter"}) == key) {
        json.erase("clipSetParameter");
    }
    document->setJson(std::move(json), tr("Remove Parameter"));
}

void ParameterList::setKind(const QString& name, int kind) {
    const auto entry = std::ranges::find(entries_, name, &Entry::name);
    if (entry == entries_.end() ||
        (parameterKindOf(entry->initial) == kind && entry->initial.type() != ValueType::Null)) {
        return;
    }
    io::Json json = document->json();
    putAt(json, pointerOf({"machine", "context", name.toStdString()}), firstValueOfKind(kind));
    putAt(json, pointerOf({"parameters", name.toStdString()}), nullptr);
    document->setJson(std::move(json), tr("Set Parameter Type"));
}

void ParameterList::setInitial(const QString& name, const QVariant& value) {
    put({"machine", "context", name.toStdString()}, jsonOf(value), tr("Set Starting Value"), true);
}

void ParameterList::setOption(const QString& name, const QString& key, const QVariant& value) {
    const bool isSmoothing = key == "smoothing";
    put({"parameters", name.toStdString(), key.toStdString()},
        isSmoothing && value.toDouble() == 0.0 ? io::Json() : jsonOf(value),
        isSmoothing ? tr("Set Smoothing") : tr("Set Range"), true);
}

} // namespace sinew::editor
