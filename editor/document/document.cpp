#include <editor/document/document.h>

#include <editor/document/starter_machine.h>
#include <sinew/character/compile.h>
#include <sinew/io/project/project_file.h>

namespace sinew::editor {
namespace {

QStringList toStringList(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) {
        list.append(QString::fromStdString(name));
    }
    return list;
}

} // namespace

Document::Document() : json_(std::make_shared<const io::Json>(io::Json::object())) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document() {
    // A stack signals as it is destroyed.
    history_.disconnect(this);
}

QStringList Document::clipNames() const {
    return isOpen() ? toStringList(model()->clipNames()) : QStringList();
}

QStringList Document::jointLabels() const {
    return isOpen() ? toStringList(model()->skeleton.labels()) : QStringList();
}

bool Document::hasMachine() const {
    return json_->contains("machine");
}

bool Document::setValue(const std::string& pointer, const io::Json& value, const QString& text,
                        const QString& mergeKey) {
    io::Json edited = *json_;
    if (!isOpen() || !setAt(edited, pointer, value)) {
        return false;
    }
    setJson(std::move(edited), text, mergeKey);
    return true;
}

bool Document::removeValue(const std::string& pointer, const QString& text, const QString& mergeKey) {
    io::Json edited = *json_;
    if (!removeAt(edited, pointer)) {
        return false;
    }
    setJson(std::move(edited), text, mergeKey);
    return true;
}

void Document::setJson(io::Json json, const QString& text, const QString& mergeKey) {
    if (!isOpen() || json == *json_) {
        return;
    }
    const QString key = mergeKey.isEmpty() ? QString() : QString::number(mergeRun_) + ':' + mergeKey;
    history_.push(new JsonEdit(json_, std::make_shared<const io::Json>(std::move(json)), text, key,
                               [this](JsonPtr next) { apply(std::move(next)); }));
}

bool Document::canCreateMachine() const {
    return isOpen() && !hasMachine() && !model()->clips.empty();
}

void Document::createMachine() {
    if (canCreateMachine()) {
        setValue("/machine", starterMachine(*model()), tr("Create Machine"));
        emit machineCreated();
    }
}

void Document::apply(JsonPtr json) {
    const DefinitionPtr before = definition_;
    json_ = std::move(json);
    compile();
    if (definition_ != before) {
        emit definitionChanged();
    }
    emit jsonChanged();
}

void Document::compile() {
    states_ = StateIndex(*json_);
    contentProblems_.clear();
    if (isOpen()) {
        // Compiled even after a fault in parsing, so that every problem is listed at once.
        const project::Project project = io::parseProject(*json_, contentProblems_);
        DefinitionResult compiled = compileDefinition(model(), project, definition_.get());
        contentProblems_.insert(contentProblems_.end(), compiled.diagnostics.begin(), compiled.diagnostics.end());
        attributeTo(storage_.current().string(), contentProblems_);
        if (!hasErrors()) {
            definition_ = std::move(compiled.definition);
        }
    }
    listProblems();
}

void Document::setFaults(Diagnostics faults) {
    if (!faults.empty() || !faults_.empty()) {
        faults_ = std::move(faults);
        attributeTo(storage_.current().string(), faults_);
        listProblems();
    }
}

void Document::listProblems() {
    std::vector<Problem> all;
    const auto add = [&](const Diagnostics& diagnostics) {
        for (const Diagnostic& diagnostic : diagnostics) {
            all.push_back({diagnostic, QString::fromStdString(states_.stateAt(diagnostic.place))});
        }
    };
    add(contentProblems_);
    add(faults_);
    add(writeProblems_);
    if (isOpen()) {
        add(host_->scene().warnings);
    }
    problems_.assign(std::move(all));
}

} // namespace sinew::editor
