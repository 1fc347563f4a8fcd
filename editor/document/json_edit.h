#pragma once

#include <sinew/character.h>

#include <nlohmann/json_fwd.hpp>

#include <QUndoCommand>

#include <functional>
#include <memory>

namespace sinew::editor {

using JsonPtr = std::shared_ptr<const nlohmann::ordered_json>;

/// Sets the value at a JSON pointer, adding the objects that are missing on the way. A key that exists keeps its place,
/// and "-" appends to a list. False if the pointer is malformed or leads through something that has no such member.
bool setAt(nlohmann::ordered_json& json, const std::string& pointer, nlohmann::ordered_json value);
/// False if nothing is there.
bool removeAt(nlohmann::ordered_json& json, const std::string& pointer);

/// One step of the history. It holds the whole project on both sides, so undo restores even the order of keys.
class JsonEdit : public QUndoCommand {
public:
    using Apply = std::function<void(JsonPtr, const Renames&)>;

    /// Neighbours with the same `mergeKey` become one step, unless it is empty.
    JsonEdit(JsonPtr before, JsonPtr after, Renames renames, const QString& text, QString mergeKey, Apply apply);

    void undo() override;
    void redo() override { apply_(after_, renames_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    JsonPtr before_;
    JsonPtr after_;
    Renames renames_;
    QString mergeKey_;
    Apply apply_;
};

} // namespace sinew::editor
