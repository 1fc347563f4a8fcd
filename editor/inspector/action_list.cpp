#include <editor/inspector/action_list.h>

#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

std::string actionTypePointer(const io::Json& action) {
    return action.is_object() ? "/type" : "";
}

std::string raisedEventPointer(const io::Json& action) {
    return jsonAt(action, "/params/event").is_object() ? "/params/event/type" : "/params/event";
}

ActionList::Kind kindOfAction(const io::Json& action) {
    const QString type = textAt(action, actionTypePointer(action));
    if (type == "assign" || type == "xstate.assign") {
        return ActionList::Assign;
    }
    return type == "raise" || type == "xstate.raise" ? ActionList::Raise : ActionList::Report;
}

/// The action as an object, so that it can be given `params`.
io::Json& spelledOut(io::Json& action) {
    if (!action.is_object()) {
        action = io::Json{{"type", action}};
    }
    return action;
}

QString textOfLiteral(const io::Json& value) {
    return textAt(value, "", QString::fromStdString(value.dump()));
}

io::Json literalOfText(const QString& text) {
    const io::Json literal = io::Json::parse(text.toStdString(), nullptr, false);
    return literal.is_number() || literal.is_boolean() ? literal : io::Json(text.toStdString());
}

void addFieldRows(int index, const io::Json& event, QList<QVariantList>& rows) {
    for (const auto& entry : event.items()) {
        if (event.is_object() && entry.key() != "type") {
            rows.append(QVariantList{index, static_cast<int>(ActionList::Field), QString::fromStdString(entry.key()),
                                     textOfLiteral(entry.value()), false, false});
        }
    }
}

io::Json withKeyRenamed(const io::Json& object, const std::string& from, const std::string& to) {
    io::Json renamed = io::Json::object();
    for (const auto& entry : object.items()) {
        renamed[entry.key() == from ? to : entry.key()] = entry.value();
    }
    return renamed;
}

} // namespace

ActionList::ActionList(QObject* parent)
    : JsonField(parent), rows_(new LiveRows({"action", "kind", "name", "expression", "isFirst", "isLast"}, this)) {}

io::Json ActionList::actions() const {
    return value().is_array() ? value() : value().is_null() ? io::Json::array() : io::Json::array({value()});
}

int ActionList::count() const {
    return static_cast<int>(actions().size());
}

void ActionList::refresh() {
    QList<QVariantList> rows;
    int index = 0;
    for (const io::Json& action : actions()) {
        const int kind = kindOfAction(action);
        const io::Json& params = jsonAt(action, "/params");
        if (kind == Assign && params.is_object() && !params.empty()) {
            std::size_t done = 0;
            for (const auto& entry : params.items()) {
                ++done;
                rows.append(QVariantList{index, kind, QString::fromStdString(entry.key()), textOfLiteral(entry.value()),
                                         done == 1, done == params.size()});
            }
        } else {
            const QString name =
                textAt(action, kind == Report ? actionTypePointer(action) : raisedEventPointer(action));
            rows.append(QVariantList{index, kind, name, QString(), true, true});
            if (kind == Raise) {
                addFieldRows(index, jsonAt(params, "/event"), rows);
            }
        }
        ++index;
    }
    rows_->assign(rows);
}

void ActionList::store(const io::Json& actions, const QString& step, const QString& newParameter) {
    const bool staysAlone = actions.size() == 1 && (!value().is_array() || value().size() != 1);
    write("", actions.empty() ? io::Json() : staysAlone ? actions[0] : actions, step, ensuringParameter(newParameter));
}

io::Json ActionList::startingValue(const QString& parameter) const {
    const io::Json& initial = jsonAt(document()->json(), "/machine/context" + pointerStep(parameter));
    if (initial.is_string()) {
        return ('\'' + textAt(initial, "").replace('\\', "\\\\").replace('\'', "\\'") + '\'').toStdString();
    }
    return initial.is_boolean() ? io::Json(true) : initial.is_number() ? initial : io::Json(0);
}

void ActionList::add(int kind, const QString& name) {
    io::Json action = name.toStdString();
    if (kind != Report) {
        action = io::Json{{"type", kind == Assign ? "assign" : "raise"}};
        putAt(action, "/params" + pointerStep(kind == Assign ? name : "event"),
              kind == Assign ? startingValue(name) : io::Json(name.toStdString()));
    }
    io::Json list = actions();
    list.push_back(action);
    store(list, tr("Add Action"), kind == Assign ? name : QString());
}

void ActionList::move(int action, int by) {
    if (io::Json list = actions(); std::min(action, action + by) >= 0 && std::max(action, action + by) < count()) {
        std::swap(list[action], list[action + by]);
        store(list, tr("Move Action"));
    }
}

void ActionList::remove(int action, const QString& name) {
    io::Json list = actions();
    if (kindOfAction(list[action]) == Assign && jsonAt(list[action], "/params").size() > 1) {
        removeAt(list[action], "/params" + pointerStep(name));
    } else {
        list.erase(action);
    }
    store(list, tr("Remove Action"));
}

void ActionList::rename(int action, const QString& from, const QString& to) {
    io::Json list = actions();
    io::Json& config = list[action];
    const Kind kind = kindOfAction(config);
    const io::Json params = jsonAt(config, "/params");
    if (kind == Report) {
        putAt(config, actionTypePointer(config), to.toStdString());
    } else if (kind == Raise) {
        putAt(spelledOut(config), raisedEventPointer(config), to.toStdString());
    } else if (from != to && params.contains(to.toStdString())) {
        emit document() -> refused(tr("This action already assigns to %1").arg(to));
    } else if (params.contains(from.toStdString())) {
        config["params"] = withKeyRenamed(params, from.toStdString(), to.toStdString());
    } else {
        putAt(spelledOut(config), "/params" + pointerStep(to), startingValue(to));
    }
    store(list, tr("Change Action"), kind == Assign ? to : QString());
}

void ActionList::assignAlso(int action, const QString& parameter) {
    rename(action, {}, parameter);
}

void ActionList::setExpression(int action, const QString& parameter, const QString& expression) {
    io::Json list = actions();
    putAt(spelledOut(list[action]), "/params" + pointerStep(parameter), literalOfText(expression));
    store(list, tr("Set Assignment"));
}

void ActionList::setField(int action, const QString& field, const QString& text) {
    if (field == "type") {
        emit document() -> refused(tr("\"type\" is the event's name; give the field another"));
        return;
    }
    io::Json list = actions();
    io::Json& config = spelledOut(list[action]);
    putAt(config, "/params/event/type", textAt(config, raisedEventPointer(config)).toStdString());
    putAt(config, "/params/event" + pointerStep(field), literalOfText(text));
    store(list, tr("Set Event Field"));
}

void ActionList::removeField(int action, const QString& field) {
    io::Json list = actions();
    io::Json& event = list[action]["params"]["event"];
    event.erase(field.toStdString());
    if (event.size() == 1 && event.contains("type")) {
        event = io::Json(event["type"]);
    }
    store(list, tr("Remove Event Field"));
}

} // namespace sinew::editor
