#pragma once

#include <editor/document/document.h>
#include <editor/editing/rig_handles.h>
#include <editor/transport/stage.h>
#include <editor/viewport/bone_edit.h>

namespace sinew::editor {

/// One move or turn of a handle of the rigging. It edits the project as it goes, as one step, so the machine plays on.
/// A prop from a file is part of the model, which is slow to make again, so that is only tried on until the end.
class HandleDrag {
public:
    HandleDrag(Document& document, Stage& stage, RigHandle handle, bool turns);

    /// The handle as a skeleton of one joint, whose transform is what the project holds.
    static BoneEdit editOf(const RigHandle& handle, bool turns);

    void show(const Transform& local);
    void end(bool keeps) const;

private:
    void write(const nlohmann::ordered_json& project) const;

    Document* document_;
    Stage* stage_;
    RigHandle handle_;
    bool turns_;
    std::string fileProp_; ///< Its name, if the handle is one.
    JsonPtr before_;
    JsonPtr after_;
};

} // namespace sinew::editor
