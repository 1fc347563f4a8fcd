#include <editor/document/document.h>

#include <editor/document/joint_title.h>
#include <editor/document/renames.h>
#include <editor/document/starter_machine.h>
#include <editor/document/survivor.h>
#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>

namespace sinew::editor {
namespace {

/// `graph` and `timeline` say how the editor shows the project.
bool playsAlike(const io::Json& a, const io::Json& b) {
    const auto isPlayed = [](const auto& member) { return member.first != "graph" && member.first != "timeline"; };
    const auto& members = a.get_ref<const io::Json::object_t&>();
    return std::ranges::count_if(members, isPlayed) ==
               std::ranges::count_if(b.get_ref<const io::Json::object_t&>(), isPlayed) &&
           std::ranges::all_of(members, [&](const auto& member) {
               return !isPlayed(member) || (b.contains(member.first) && b[member.first] == member.second);
           });
}

void placeAtProp(Diagnostic& ofSource, const project::Project& project, const std::filesystem::path& folder) {
    for (const project::Prop& prop : project.rigging.props) {
        if (ofSource.place.empty() && !prop.file.empty() &&
            io::resolvePath(prop.file, folder).lexically_normal() ==
                std::filesystem::path(ofSource.file).lexically_normal()) {
            ofSource.place = "props." + prop.name;
        }
    }
}

} // namespace

QStringList toStringList(const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names) {
        list.append(QString::fromStdString(name));
    }
    return list;
}

Document::Document() : json_(std::make_shared<const io::Json>(io::Json::object())) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document() {
    // A stack signals as it is destroyed.
    history_.disconnect(this);
}

rig::ModelPtr Document::model() const {
    return definition_ ? definition_->data().model : nullptr;
}

QStringList Document::clipNames() const {
    return isOpen() ? toStringList(model()->clipNames()) : QStringList();
}

QStringList Document::jointLabels() const {
    return isOpen() ? toStringList(model()->skeleton.labels()) : QStringList();
}

QStringList Document::jointTitles() const {
    QStringList titles;
    if (isOpen()) {
        std::ranges::transform(model()->skeleton.joints, std::back_inserter(titles), titleOf);
    }
    return titles;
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
    push(std::move(json), {}, text, mergeKey);
}

bool Document::edit(const QString& text, const MachineEdit& change, const QString& mergeKey) {
    if (!isOpen()) {
        return false;
    }
    io::Json json = *json_;
    const io::EditResult result = change(json);
    if (!result) {
        emit refused(QString::fromStdString(result.error().message));
        return false;
    }
    const bool hadMachine = hasMachine();
    push(std::move(json), result->renames, text, mergeKey);
    emit edited(toStringList(result->states), QString::fromStdString(result->transition));
    if (!hadMachine && hasMachine()) {
        emit machineCreated();
    }
    return true;
}

bool Document::changeClip(int clip, const std::function<void(io::Json&)>& change, const QString& text,
                          const QString& mergeKey) {
    if (!isOpen() || clip < 0 || clip >= std::ssize(model()->clips)) {
        return false;
    }
    io::Json json = *json_;
    const Result<void> result = checkOwnClip(clip).and_then([&] {
        return io::changeClipEntry(json, model()->clipNames(), model()->clips[clip].name, change,
                                   io::clipAliases(*model()));
    });
    if (!result) {
        emit refused(QString::fromStdString(result.error().message));
        return false;
    }
    setJson(std::move(json), text, mergeKey);
    return true;
}

void Document::push(io::Json json, Renames renames, const QString& text, const QString& mergeKey) {
    if (!isOpen() || json == *json_) {
        return;
    }
    const QString key = mergeKey.isEmpty() ? QString() : QString::number(mergeRun_) + ':' + mergeKey;
    history_.push(new JsonEdit(json_, std::make_shared<const io::Json>(std::move(json)), std::move(renames), text, key,
                               std::bind_front(&Document::apply, this)));
}

bool Document::canCreateMachine() const {
    return isOpen() && !hasMachine() && !model()->clips.empty();
}

void Document::createMachine() {
    if (canCreateMachine()) {
        const bool hasLocomotion = project_.locomotion && !project_.locomotion->sets.front().isEmpty();
        setValue("/machine", starterMachine(*model(), hasLocomotion), tr("Create Machine"));
        emit machineCreated();
    }
}

void Document::apply(JsonPtr json, const Renames& renames) {
    const DefinitionPtr before = definition_;
    const JsonPtr old = std::exchange(json_, std::move(json));
    if (old == json_ || !playsAlike(*old, *json_)) {
        compile();
    }
    emit renamed(renames);
    // While there are errors the definition has the old names, so the renames wait for one that has the new.
    const Renames waiting = chained(renames_, renames);
    renames_ = hasErrors() && definition_ != before ? Renames() : waiting;
    if (model() != before->data().model) {
        emit modelChanged();
    }
    if (definition_ != before) {
        emit definitionChanged();
    }
    renames_ = hasErrors() ? waiting : Renames();
    emit jsonChanged();
}

void Document::compile() {
    states_ = StateIndex(*json_);
    contentProblems_.clear();
    chart_ = std::make_shared<const chart::Chart>();
    if (isOpen()) {
        // Compiled even after a fault in parsing, so that every problem is listed at once.
        project_ = io::parseProject(*json_, contentProblems_);
        sources_->require(project_, storage_.folder());
        assembly_ =
            author::assembleModel(sources_->model(), sources_->imported(), project_, &assembly_, sources_->prepared());
        author::completeLocomotion(project_, assembly_);
        DefinitionResult compiled = compileDefinition(assembly_.model, project_, definition_.get());
        contentProblems_.insert(contentProblems_.end(), compiled.diagnostics.begin(), compiled.diagnostics.end());
        const std::string file = storage_.current().string();
        attributeTo(file, contentProblems_);
        attributeTo(file, assembly_.diagnostics);
        if (hasErrors()) {
            keepUpDespiteErrors();
            if (Diagnostics listedAlready; project_.machine) {
                chart_ = std::make_shared<const chart::Chart>(
                    chart::compileChart(*project_.machine, listedAlready, project::layerNames(project_)));
            }
        } else {
            definition_ = std::move(compiled.definition);
            chart_ = {definition_, &definition_->data().chart};
        }
    }
    listProblems();
}

/// A fault in the machine must not hold back an import, a reload or a change of scale.
void Document::keepUpDespiteErrors() {
    if (model() == assembly_.model && definition_->data().project.space == project_.space) {
        return;
    }
    project::Project last = definition_->data().project;
    last.space = project_.space;
    if (DefinitionPtr survivor = compileWhatSurvives(assembly_.model, std::move(last), *definition_)) {
        definition_ = std::move(survivor);
    }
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
    add(assembly_.diagnostics);
    if (isOpen()) {
        for (Problem& problem : sources_->problems()) {
            placeAtProp(problem.diagnostic, project_, storage_.folder());
            all.push_back(std::move(problem));
        }
    }
    problems_.assign(std::move(all));
}

} // namespace sinew::editor
