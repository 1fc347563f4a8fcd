#include <editor/inspector/json_place.h>

#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {
namespace {

constexpr std::string_view machinePointer = "/machine";

std::string parentPointer(const std::string& pointer) {
    return pointer.substr(0, pointer.rfind('/'));
}

bool isStatePointer(const std::string& pointer) {
    const std::string map = parentPointer(pointer);
    return pointer == machinePointer || (map.ends_with("/states") && isStatePointer(parentPointer(map)));
}

void removeAndPrune(io::Json& json, std::string pointer) {
    while (removeAt(json, pointer)) {
        pointer = parentPointer(pointer);
        if (pointer.empty() || jsonAt(json, pointer) != io::Json::object() || isStatePointer(pointer) ||
            jsonAt(json, parentPointer(pointer)).is_array()) {
            return;
        }
    }
}

/// Null if the pointer does not lead into one.
const chart::Transition* transitionHolding(const chart::Chart& chart, std::string_view pointer) {
    if (!pointer.starts_with(machinePointer)) {
        return nullptr;
    }
    pointer.remove_prefix(machinePointer.size());
    const auto found = std::ranges::find_if(chart.transitions, [&](const chart::Transition& transition) {
        return pointer.starts_with(transition.pointer) && pointer.substr(transition.pointer.size()).starts_with('/');
    });
    return found == chart.transitions.end() ? nullptr : &*found;
}

io::EditResult putInTransition(io::Json& project, const std::string& transition, const std::string& path,
                               const io::Json& value) {
    const io::Json& written = jsonAt(project["machine"], transition);
    io::Json config = written.is_object() ? written : io::Json::object();
    putAt(config, path, value);
    const std::string member = path.substr(0, path.find('/', 1));
    return io::setTransitionField(project, transition, member, jsonAt(config, member));
}

io::EditResult keepingSelection(io::EditResult result) {
    if (result) {
        result->states.clear();
        result->transition.clear();
    }
    return result;
}

} // namespace

const io::Json& jsonAt(const io::Json& json, const std::string& pointer) {
    static const io::Json nothing;
    const io::Json::json_pointer path(pointer);
    return json.contains(path) ? json.at(path) : nothing;
}

double numberAt(const io::Json& json, const std::string& pointer, double fallback) {
    const io::Json& value = jsonAt(json, pointer);
    return value.is_number() ? value.get<double>() : fallback;
}

QString textAt(const io::Json& json, const std::string& pointer, const QString& fallback) {
    const io::Json& value = jsonAt(json, pointer);
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : fallback;
}

QStringList textsAt(const io::Json& json, const std::string& pointer) {
    QStringList list;
    for (const io::Json& entry : jsonAt(json, pointer)) {
        if (entry.is_string()) {
            list.append(textAt(entry, ""));
        }
    }
    return list;
}

std::string pointerStep(const QString& key) {
    return (io::Json::json_pointer() / key.toStdString()).to_string();
}

bool putAt(io::Json& json, const std::string& pointer, const io::Json& value) {
    if (value.is_null()) {
        removeAndPrune(json, pointer);
        return true;
    }
    for (std::string parent = parentPointer(pointer); !parent.empty(); parent = parentPointer(parent)) {
        if (const io::Json& held = jsonAt(json, parent); held.is_primitive() && !held.is_null()) {
            setAt(json, parent, io::Json::object());
        }
    }
    return setAt(json, pointer, value);
}

SideEdit ensuringParameter(const QString& name) {
    return [name](io::Json& project) {
        if (!name.isEmpty() && !jsonAt(project, "/machine/context").contains(name.toStdString())) {
            putAt(project, "/machine/context" + pointerStep(name), 0);
        }
    };
}

void writeJson(Document& document, const std::string& pointer, const io::Json& value, const QString& step,
               const QString& mergeKey, const SideEdit& sideEdit) {
    const auto change = [&](io::Json& project) -> io::EditResult {
        if (sideEdit) {
            sideEdit(project);
        }
        if (const chart::Transition* transition = transitionHolding(*document.chart(), pointer)) {
            const std::string path = pointer.substr(machinePointer.size() + transition->pointer.size());
            return keepingSelection(putInTransition(project, transition->pointer, path, value));
        }
        if (!putAt(project, pointer, value)) {
            return failure({}, Document::tr("The file has a list where \"%1\" needs an object; mend that first")
                                   .arg(QString::fromStdString(pointer))
                                   .toStdString());
        }
        return io::Edited{};
    };
    document.edit(step, change, mergeKey);
}

QString tryEdit(Document& document, const QString& step, Selects selects, const Document::MachineEdit& change) {
    QString refusal;
    document.edit(step, [&](io::Json& project) {
        const io::EditResult result = change(project);
        refusal = result ? QString() : QString::fromStdString(result.error().message);
        return selects == Selects::Same ? keepingSelection(result) : result;
    });
    return refusal;
}

} // namespace sinew::editor
