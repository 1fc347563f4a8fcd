#pragma once

#include <editor/inspector/inspector_part.h>
#include <editor/inspector/json_place.h>

namespace sinew::editor {

/// A part that edits keys of the project outside its states. It refreshes after each edit, and never in a tick.
class ProjectPart : public sinew::editor::InspectorPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is a base class")

public:
    using InspectorPart::InspectorPart;

protected:
    using Keys = std::vector<std::string>;

    void follow() override;

    static std::string pointerOf(const Keys& keys);
    /// Null if the project has nothing there.
    const nlohmann::ordered_json& at(const Keys& keys) const { return jsonAt(document->json(), pointerOf(keys)); }
    /// One step. Null removes the key, and the objects that it leaves empty. With `merges`, a drag is one step too.
    void put(const Keys& keys, const nlohmann::ordered_json& value, const QString& text, bool merges = false);
    /// The object with `from` called `to`, in the same place.
    static nlohmann::ordered_json withKeyRenamed(const nlohmann::ordered_json& object, const std::string& from,
                                                 const std::string& to);
    /// Null for an invalid variant. A whole number is written without a fraction.
    static nlohmann::ordered_json jsonOf(const QVariant& value);
    /// `stem`, with a number after it if that is taken.
    static QString unusedName(const QString& stem, const QStringList& taken);
    /// The keys of the object there.
    QStringList namesAt(const Keys& keys) const;
};

} // namespace sinew::editor
