#include <editor/inspector/animation_json.h>

#include <sinew/io/project/object_reader.h>

namespace sinew::editor {

const io::Json& jsonAt(const io::Json& json, const std::string& pointer) {
    static const io::Json nothing;
    const io::Json::json_pointer path(pointer);
    return json.contains(path) ? json.at(path) : nothing;
}

AnimationJson::AnimationJson(Document& document, const Selection& selection)
    : document_(document), statePointer_(document.statePointer(selection.state())) {}

const io::Json& AnimationJson::at(const std::string& path) const {
    static const io::Json nothing;
    return hasState() ? jsonAt(document_.json(), pointer(path)) : nothing;
}

double AnimationJson::number(const std::string& path, double fallback) const {
    return at(path).is_number() ? at(path).get<double>() : fallback;
}

bool AnimationJson::boolean(const std::string& path, bool fallback) const {
    return at(path).is_boolean() ? at(path).get<bool>() : fallback;
}

QString AnimationJson::text(const std::string& path, const QString& fallback) const {
    return at(path).is_string() ? toQString(at(path).get<std::string>()) : fallback;
}

QStringList AnimationJson::texts(const std::string& path) const {
    QStringList list;
    // A single string iterates as a list of one.
    for (const io::Json& entry : at(path)) {
        if (entry.is_string()) {
            list.append(toQString(entry.get<std::string>()));
        }
    }
    return list;
}

void AnimationJson::set(const std::string& path, const io::Json& value, const QString& step, bool merges) const {
    if (!hasState()) {
        return;
    }
    io::Json project = document_.json();
    // A parent of the wrong type, as in "crossfade": 0.2, is replaced.
    const std::string parent = path.substr(0, path.rfind('/'));
    if (!parent.empty() && !at(parent).is_null() && at(parent).is_primitive()) {
        setAt(project, pointer(parent), io::Json::object());
    }
    if (setAt(project, pointer(path), value)) {
        document_.setJson(std::move(project), step, merges ? toQString(pointer(path)) : QString());
    }
}

void AnimationJson::setUnlessDefault(const std::string& path, const io::Json& value, bool isDefault,
                                     const QString& step) const {
    if (isDefault) {
        remove(path, step);
    } else {
        set(path, value, step);
    }
}

void AnimationJson::dragNumber(const std::string& path, double value, const QString& step) const {
    set(path, io::toJson(value), step, true);
}

void AnimationJson::remove(const std::string& path, const QString& step) const {
    io::Json project = document_.json();
    std::string gone = pointer(path);
    while (hasState() && gone != statePointer_ && removeAt(project, gone)) {
        gone.erase(gone.rfind('/'));
        if (jsonAt(project, gone) != io::Json::object()) {
            break;
        }
    }
    document_.setJson(std::move(project), step);
}

} // namespace sinew::editor
