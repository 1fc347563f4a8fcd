#include <editor/inspector/json_field.h>

#include <editor/document/layer_choice.h>
#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/project/object_reader.h>

namespace sinew::editor {

io::Json listWith(QStringList list, const QString& text, bool isListed) {
    if (!isListed) {
        list.removeAll(text);
    } else if (!list.contains(text)) {
        list.append(text);
    }
    io::Json json;
    for (const QString& entry : std::as_const(list)) {
        json.push_back(entry.toStdString());
    }
    return json;
}

JsonField::JsonField(QObject* parent) : QObject(parent), value_(std::make_shared<const io::Json>()) {}

void JsonField::setDocument(Document* document) {
    if (document_ != nullptr) {
        document_->disconnect(this);
    }
    document_ = document;
    if (document_ != nullptr) {
        connect(document_, &Document::jsonChanged, this, [this] { read(false); });
    }
    read(true);
}

void JsonField::setPointer(const QString& pointer) {
    if (pointer != this->pointer()) {
        pointer_ = pointer.startsWith('/') ? pointer.toStdString() : std::string();
        read(true);
    }
}

void JsonField::read(bool hasMoved) {
    const io::Json nothing;
    const io::Json& now = document_ == nullptr || pointer_.empty() ? nothing : jsonAt(document_->json(), pointer_);
    if (!hasMoved && now == *value_) {
        return;
    }
    value_ = std::make_shared<const io::Json>(now);
    if (hasMoved) {
        emit placeChanged();
    }
    refresh();
    emit changed();
}

bool JsonField::exists() const {
    return !value().is_null();
}

double JsonField::number() const {
    return numberAt(value(), "", fallback_.toDouble());
}

bool JsonField::flag() const {
    return value().is_boolean() ? value().get<bool>() : fallback_.toBool();
}

QString JsonField::text() const {
    return textAt(value(), "", fallback_.toString());
}

QStringList JsonField::texts() const {
    return textsAt(value(), "");
}

void JsonField::setNumber(double number) {
    drag("", fallback_.isValid() && number == fallback_.toDouble() ? io::Json() : io::toJson(number), step_);
}

void JsonField::setFlag(bool flag) {
    write("", flag == fallback_.toBool() ? io::Json() : io::Json(flag), step_);
}

void JsonField::setText(const QString& text) {
    write("", text == fallback_.toString() ? io::Json() : io::Json(text.toStdString()), step_);
}

void JsonField::setParameter(const QString& name) {
    write("", name.toStdString(), step_, ensuringParameter(name));
}

void JsonField::setLayer(const QString& name) {
    const std::string layer = name.toStdString();
    std::vector<std::string> owners;
    for (const chart::State& state : document_->chart()->states) {
        if (pointer_ == "/machine" + state.pointer + "/meta/animation/layer") {
            owners.push_back(state.id);
        }
    }
    write("", name == fallback_.toString() ? io::Json() : io::Json(layer), step_, [&](io::Json& project) {
        // If the state cannot be followed, only its own key changes.
        std::ignore = io::moveToLayer(project, owners, layer);
        listLayer(project, layer);
    });
}

void JsonField::setListed(const QString& text, bool isListed) {
    write("", listWith(texts(), text, isListed), step_);
}

void JsonField::reset() {
    write("", {}, step_);
}

void JsonField::write(const std::string& path, const io::Json& value, const QString& step, const SideEdit& sideEdit) {
    if (!pointer_.empty()) {
        writeJson(*document_, pointer_ + path, value, step, {}, sideEdit);
    }
}

void JsonField::drag(const std::string& path, const io::Json& value, const QString& step) {
    if (!pointer_.empty()) {
        writeJson(*document_, pointer_ + path, value, step, QString::fromStdString(pointer_ + path));
    }
}

} // namespace sinew::editor
