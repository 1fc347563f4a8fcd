#pragma once

#include <editor/document/document.h>
#include <editor/editing/rig_handles.h>
#include <editor/viewport/bone_edit.h>

namespace sinew::editor {

/// One move or turn of a handle of the rigging. It edits the project as it goes, as one step, so the machine plays on.
class HandleDrag {
public:
    HandleDrag(Document& document, RigHandle handle, bool turns);

    /// The handle as a skeleton of one joint, whose transform is what the project holds.
    static BoneEdit editOf(const RigHandle& handle, bool turns);

    void show(const Transform& local) const;
    void end(bool keeps) const;

private:
    void write(const nlohmann::ordered_json& project) const;

    Document* document_;
    RigHandle handle_;
    bool turns_;
    JsonPtr before_;
};

} // namespace sinew::editor
