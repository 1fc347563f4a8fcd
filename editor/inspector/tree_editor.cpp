#include <editor/inspector/tree_editor.h>

#include <editor/inspector/tree_json.h>
#include <sinew/io/project/object_reader.h>

namespace sinew::editor {

TreeEditor::TreeEditor(QObject* parent)
    : JsonField(parent), branches_(new LiveRows({"label", "isTree", "place", "parameter", "sync"}, this)) {
    connect(this, &JsonField::placeChanged, this, [this] { entered_.clear(); });
}

void TreeEditor::refresh() {
    path_.clear();
    trail_.clear();
    for (const int index : entered_) {
        const io::Json& child = jsonAt(value(), childPath(index));
        if (!child.contains("blendTree")) {
            break;
        }
        trail_.append(labelOfChild(child));
        path_ = childPath(index) + "/blendTree";
    }
    entered_.resize(trail_.size());

    QList<QVariantList> rows;
    for (const io::Json& child : childrenOfTree(tree())) {
        rows.append(QVariantList{labelOfChild(child), child.contains("blendTree"), positionOfChild(child),
                                 textAt(child, "/parameter"), jsonAt(child, "/sync") != io::Json(false)});
    }
    branches_->assign(rows);
}

TreeEditor::Type TreeEditor::type() const {
    return static_cast<Type>(typeOfTree(tree()));
}

QString TreeEditor::xParameter() const {
    return parametersOfTree(tree()).value(0);
}

QString TreeEditor::yParameter() const {
    return parametersOfTree(tree()).value(1);
}

bool TreeEditor::matchesEvents() const {
    return textAt(tree(), "/sync") == "events" || jsonAt(tree(), "/sync").is_array();
}

QStringList TreeEditor::matchedEvents() const {
    return jsonAt(tree(), "/sync").is_array() ? textsAt(tree(), "/sync") : QStringList();
}

void TreeEditor::enter(int child) {
    entered_.push_back(child);
    refresh();
    emit changed();
}

void TreeEditor::leave() {
    if (!entered_.empty()) {
        entered_.pop_back();
        refresh();
        emit changed();
    }
}

void TreeEditor::setType(int type) {
    if (type != this->type()) {
        const io::Json converted = convertedTree(tree(), static_cast<project::TreeType>(type), *document());
        write(path_, converted, tr("Set Blend Tree Type"), std::bind_front(ensureParametersOf, converted));
    }
}

void TreeEditor::setAxis(int axis, const QString& parameter) {
    std::string path = (type() == Direct ? childPath(axis) : path_) + "/parameter";
    io::Json name = parameter.toStdString();
    if (type() == TwoD) {
        path += 's';
        name = io::Json::array({(axis == 0 ? parameter : xParameter()).toStdString(),
                                (axis == 1 ? parameter : yParameter()).toStdString()});
    }
    write(path, name, tr("Set Blend Parameter"), ensuringParameter(parameter));
}

void TreeEditor::setMatchesEvents(bool matches) {
    if (matches != matchesEvents()) {
        write(path_ + "/sync", matches ? io::Json("events") : io::Json(), tr("Set Sync"));
    }
}

void TreeEditor::setMatched(const QString& event, bool isMatched) {
    const io::Json list = listWith(matchedEvents(), event, isMatched);
    write(path_ + "/sync", list.is_null() ? io::Json("events") : list, tr("Set Sync"));
}

void TreeEditor::add(const io::Json& child, const QString& step) {
    io::Json edited = tree().is_object() ? tree() : io::Json::object();
    ParameterSupply supply(*document(), parametersOfTree(edited));
    addChildToTree(edited, child, supply);
    write(path_, edited, step, [&](io::Json& project) {
        if (type() == Direct) {
            ensuringParameter(parametersOfTree(edited).back())(project);
        }
        ensureParametersOf(jsonAt(child, "/blendTree"), project);
    });
}

void TreeEditor::addClip(const QString& clip) {
    add(io::Json{{"clip", clip.toStdString()}}, tr("Add Clip to Blend Tree"));
}

void TreeEditor::addTree(const QString& clip) {
    const QString parameter = ParameterSupply(*document(), parametersOfTree(tree())).next();
    add(io::Json{{"blendTree", newTree(clip, parameter)}}, tr("Nest a Blend Tree"));
    enter(branches_->count() - 1);
}

void TreeEditor::remove(int child) {
    write(childPath(child), {}, tr("Remove from Blend Tree"));
}

void TreeEditor::setClip(int child, const QString& clip) {
    write(childPath(child) + "/clip", clip.toStdString(), tr("Set Clip"));
}

void TreeEditor::setSync(int child, bool sync) {
    write(childPath(child) + "/sync", sync ? io::Json() : io::Json(false), tr("Set Sync"));
}

void TreeEditor::moveChild(int child, double x, double y) {
    if (type() == OneD) {
        drag(childPath(child) + "/threshold", io::toJson(x), tr("Set Threshold"));
    } else {
        drag(childPath(child) + "/position", io::Json::array({io::toJson(x), io::toJson(y)}), tr("Set Position"));
    }
}

} // namespace sinew::editor
