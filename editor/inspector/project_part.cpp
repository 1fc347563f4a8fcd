#include <editor/inspector/project_part.h>

#include <sinew/io/project/object_reader.h>

namespace sinew::editor {

void ProjectPart::follow() {
    connect(document, &Document::jsonChanged, this, &ProjectPart::update);
}

std::string ProjectPart::pointerOf(const Keys& keys) {
    std::string pointer;
    for (const std::string& key : keys) {
        pointer += pointerStep(toQString(key));
    }
    return pointer;
}

void ProjectPart::put(const Keys& keys, const io::Json& value, const QString& text, bool merges) {
    const std::string pointer = pointerOf(keys);
    writeJson(*document, pointer, value, text, merges ? text + toQString(pointer) : QString());
}

io::Json ProjectPart::withKeyRenamed(const io::Json& object, const std::string& from, const std::string& to) {
    io::Json renamed = io::Json::object();
    for (const auto& [key, value] : object.items()) {
        renamed[key == from ? to : key] = value;
    }
    return renamed;
}

io::Json ProjectPart::jsonOf(const QVariant& value) {
    if (value.isNull()) {
        return nullptr;
    }
    if (value.typeId() == QMetaType::Bool) {
        return value.toBool();
    }
    if (value.typeId() == QMetaType::QString) {
        return value.toString().toStdString();
    }
    return io::toJson(value.toDouble());
}

QString ProjectPart::unusedName(const QString& stem, const QStringList& taken) {
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number) {
        name = stem + QString::number(number);
    }
    return name;
}

QStringList ProjectPart::namesAt(const Keys& keys) const {
    QStringList names;
    if (const io::Json& object = at(keys); object.is_object()) {
        for (const auto& entry : object.items()) {
            names.append(toQString(entry.key()));
        }
    }
    return names;
}

} // namespace sinew::editor
