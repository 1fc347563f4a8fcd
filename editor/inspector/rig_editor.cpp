#include <editor/inspector/rig_editor.h>

#include <editor/editing/rig_names.h>
#include <editor/editing/rig_suggestions.h>
#include <editor/editing/rig_values.h>
#include <editor/host/qt_path.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/edits/json_members.h>
#include <sinew/io/import_model.h>
#include <sinew/io/project/project_edits.h>

#include <QFileInfo>

namespace sinew::editor {

bool RigEditor::requireBone() {
    if (selection->joint() < 0) {
        emit document->refused(tr("Select a bone first: click it in the viewport or the outliner."));
    }
    return selection->joint() >= 0;
}

int RigEditor::jointNamed(const QString& name) const {
    const std::vector<std::size_t> found =
        document->isOpen() && !name.isEmpty() ? skeleton().findAll(name.toStdString()) : std::vector<std::size_t>();
    return found.empty() ? -1 : static_cast<int>(found.front());
}

void RigEditor::add(const std::string& list, const QString& stem, const io::Json& entry, const QString& step,
                    const std::optional<std::string>& handle) {
    const QString name = unusedName(stem, namesAt({list}));
    put({list, name.toStdString()}, entry, step);
    if (handle) {
        selection->setHandle(toQString(pointerOf({list, name.toStdString()}) + *handle));
    }
    emit entryWanted(toQString(list), name);
}

void RigEditor::addSprings() {
    if (requireBone()) {
        add("springs", toQString(selectedBone()), {{"bone", selectedBone()}}, tr("Add Spring Bones"));
    }
}

void RigEditor::addCollider() {
    if (requireBone()) {
        const double radius = std::max(std::round(50.0 * figureSize(rigging())), 1.0) / 1000.0;
        add("colliders", toQString(selectedBone()), {{"bone", selectedBone()}, {"radius", radius}}, tr("Add Collider"),
            "");
    }
}

void RigEditor::addSocket() {
    if (!requireBone()) {
        return;
    }
    const std::string name = unusedName("socket", socketNames()).toStdString();
    const QString live = stage->liveSockets();
    const io::Json& set = at({"sockets", live.toStdString()});
    if (!set.is_object()) {
        add("sockets", "set", {{"bone", selectedBone()}, {"points", io::Json::object({{name, io::Json::object()}})}},
            tr("Add Socket"), pointerOf({"points", name}));
        return;
    }
    const Keys keys{"sockets", live.toStdString(), "points", name};
    const bool isOnSetsBone = jointNamed(textAt(set, "/bone")) == selection->joint();
    put(keys, isOnSetsBone ? io::Json::object() : io::Json::object({{"node", selectedBone()}}), tr("Add Socket"));
    selection->setHandle(toQString(pointerOf(keys)));
    emit entryWanted("sockets", live);
}

void RigEditor::addSocketSet() {
    io::Json set = at({"sockets", stage->liveSockets().toStdString()});
    if (!set.is_object() && !requireBone()) {
        return;
    }
    io::edits::removeMember(&set, "prop");
    if (selection->joint() >= 0) {
        set["bone"] = selectedBone();
        // The nodes that they followed are another weapon's.
        for (const std::string& point : io::edits::keysOf(io::edits::member(&set, "points"))) {
            io::edits::removeMember(&set["points"][point], "node");
        }
        if (at({"props"}).contains(selectedBone())) {
            set["prop"] = selectedBone();
        }
    }
    add("sockets", "set", set, tr("Add Socket Set"));
}

void RigEditor::addProp() {
    if (requireBone()) {
        add("props", toQString(selectedBone()), {{"node", selectedBone()}}, tr("Add Prop"));
    }
}

void RigEditor::addPropFile(const QUrl& file) {
    if (requireBone()) {
        // Its joint takes its name, which must be new to the skeleton too.
        const QString name =
            unusedName(QFileInfo(file.toLocalFile()).completeBaseName(), namesAt({"props"}) + document->jointLabels());
        const std::string stored = io::storePath(toPath(file.toLocalFile()), document->storage().folder());
        add("props", name, {{"file", stored}, {"bone", selectedBone()}}, tr("Add Prop"), "");
    }
}

void RigEditor::setPropFile(const QString& prop, const QUrl& file) {
    put({"props", prop.toStdString(), "file"}, io::storePath(toPath(file.toLocalFile()), document->storage().folder()),
        tr("Set Prop File"));
}

void RigEditor::setParentBone(const QString& pointer, const QString& bone) {
    io::Json entry = jsonAt(document->json(), pointer.toStdString());
    entry = entry.is_object() ? entry : io::Json::object();
    entry["bone"] = bone.toStdString();
    if (bone.isEmpty()) {
        for (const char* key : {"bone", "position", "rotation"}) {
            entry.erase(key);
        }
    }
    document->setValue(pointer.toStdString(), entry, tr("Set Bone"));
}

bool RigEditor::acceptsName(const QString& name, const QStringList& taken) {
    if (name.isEmpty() || taken.contains(name)) {
        emit document->refused(name.isEmpty() ? tr("It needs a name.")
                                              : tr("The name \"%1\" is in use; choose another.").arg(name));
        return false;
    }
    return true;
}

void RigEditor::rename(const QString& list, const QString& from, const QString& to) {
    const bool namesJoint = list == "props" && at({"props", from.toStdString()}).contains("file");
    if (!acceptsName(to, namesAt({list.toStdString()}) + (namesJoint ? document->jointLabels() : QStringList()))) {
        return;
    }
    const bool isLive = list == "sockets" && stage->liveSockets() == from;
    const QString handle = selection->handle();
    const QString old = toQString(pointerOf({list.toStdString(), from.toStdString()}));
    io::Json json = document->json();
    renameRigEntry(json, list.toStdString(), from.toStdString(), to.toStdString());
    document->setJson(std::move(json), tr("Rename %1").arg(from));
    if (isLive && stage->liveSockets() != to) {
        stage->useSockets(to);
    }
    if ((handle + '/').startsWith(old + '/')) {
        selection->setHandle(toQString(pointerOf({list.toStdString(), to.toStdString()})) + handle.mid(old.size()));
    }
    emit entryWanted(list, to);
}

void RigEditor::remove(const QString& list, const QString& name) {
    io::Json json = document->json();
    renameRigEntry(json, list.toStdString(), name.toStdString(), {});
    document->setJson(std::move(json), tr("Remove %1").arg(name));
}

void RigEditor::renamePoint(const QString& set, const QString& from, const QString& to) {
    const Keys points{"sockets", set.toStdString(), "points"};
    if (acceptsName(to, namesAt(points))) {
        const bool isSelected = selection->handle().toStdString() == pointerOf(points) + pointerStep(from);
        io::Json json = document->json();
        renameSocket(json, set.toStdString(), from.toStdString(), to.toStdString());
        document->setJson(std::move(json), tr("Rename %1").arg(from));
        if (isSelected) {
            selection->setHandle(toQString(pointerOf(points) + pointerStep(to)));
        }
    }
}

void RigEditor::removePoint(const QString& set, const QString& name) {
    io::Json json = document->json();
    renameSocket(json, set.toStdString(), name.toStdString(), {});
    document->setJson(std::move(json), tr("Remove %1").arg(name));
}

QStringList RigEditor::bonesAbove(const QString& bone) const {
    QStringList names;
    for (int joint = jointNamed(bone); joint >= 0 && skeleton().joints[joint].parent != rig::absent;) {
        joint = skeleton().joints[joint].parent;
        names.append(toQString(skeleton().joints[joint].label));
    }
    return names;
}

QStringList RigEditor::socketNames() const {
    QStringList names;
    for (const QString& set : namesAt({"sockets"})) {
        names += namesAt({"sockets", set.toStdString(), "points"});
    }
    names.removeDuplicates();
    return names;
}

QStringList RigEditor::eventNames() const {
    QStringList names;
    for (const layers::ClipEvent& event : document->definition()->data().layerSet.events) {
        names.append(toQString(event.name));
    }
    names.removeDuplicates();
    return names;
}

QVariantList RigEditor::problemsAt(const QString& place) const {
    QVariantList found;
    for (const Problem& problem : document->problems()->all()) {
        if (toQString(problem.diagnostic.place) == place) {
            found.append(QVariantMap{{"message", toQString(problem.diagnostic.message)},
                                     {"isError", problem.diagnostic.severity == Severity::Error}});
        }
    }
    return found;
}

QUrl RigEditor::folder() const {
    return QUrl::fromLocalFile(fromPath(document->storage().current().parent_path()));
}

QStringList RigEditor::propFilters() {
    QStringList patterns;
    for (const std::string_view extension : io::modelExtensions()) {
        patterns.append('*' + toQString(extension));
    }
    return {tr("Models (%1)").arg(patterns.join(' ')), tr("All files (*)")};
}

} // namespace sinew::editor
