#include <editor/document/json_edit.h>

#include <editor/document/renames.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

/// Left to itself, the library would make a list for a missing parent whose member is named "0".
io::Json& reach(io::Json& json, const io::Json::json_pointer& pointer) {
    if (pointer.empty()) {
        return json;
    }
    io::Json& parent = reach(json, pointer.parent_pointer());
    return parent.is_array() ? json[pointer] : parent[pointer.back()];
}

} // namespace

bool setAt(io::Json& json, const std::string& pointer, io::Json value) {
    try {
        reach(json, io::Json::json_pointer(pointer)) = std::move(value);
        return true;
    } catch (const io::Json::exception&) {
        return false;
    }
}

bool removeAt(io::Json& json, const std::string& pointer) {
    try {
        const io::Json::json_pointer path(pointer);
        if (!json.contains(path)) {
            return false;
        }
        io::Json& parent = json.at(path.parent_pointer());
        if (parent.is_array()) {
            parent.erase(std::stoul(path.back()));
        } else {
            parent.erase(path.back());
        }
        return true;
    } catch (const io::Json::exception&) {
        return false;
    }
}

JsonEdit::JsonEdit(JsonPtr before, JsonPtr after, Renames renames, const QString& text, QString mergeKey, Apply apply)
    : QUndoCommand(text), before_(std::move(before)), after_(std::move(after)), renames_(std::move(renames)),
      mergeKey_(std::move(mergeKey)), apply_(std::move(apply)) {}

void JsonEdit::undo() {
    apply_(before_, reversed(renames_));
}

bool JsonEdit::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const JsonEdit&>(*other);
    if (next.mergeKey_ != mergeKey_) {
        return false;
    }
    after_ = next.after_;
    renames_ = chained(renames_, next.renames_);
    // A drag that ends where it began is no step at all.
    setObsolete(*before_ == *after_);
    return true;
}

} // namespace sinew::editor
