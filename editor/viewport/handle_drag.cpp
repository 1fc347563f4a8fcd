#include <editor/viewport/handle_drag.h>

#include <editor/editing/rig_values.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {

HandleDrag::HandleDrag(Document& document, Stage& stage, RigHandle handle, bool turns)
    : document_(&document), stage_(&stage), handle_(std::move(handle)), turns_(turns),
      before_(std::make_shared<const io::Json>(document.json())), after_(before_) {
    for (const project::Prop& prop : document.project().rigging.props) {
        if (!prop.file.empty() && pointerTo({"props", prop.name}) == handle_.pointer) {
            fileProp_ = prop.name;
        }
    }
    document.endMerge();
}

BoneEdit HandleDrag::editOf(const RigHandle& handle, bool turns) {
    const Affine space = turns ? toAffine(Transform{.rotation = handle.turnSpace}) : handle.space;
    // A target moves along the axes of what it follows: the tip's own turn with the very move.
    const bool hasOwnAxes = turns || handle.kind != RigHandle::Kind::Target;
    const Transform local{handle.position, hasOwnAxes ? handle.rotation : Transform().rotation};
    return {rig::Skeleton{{rig::Joint()}}, std::array{local}, std::array{toAffine(Transform{handle.place()})}, space,
            std::array{0}};
}

void HandleDrag::show(const Transform& local) {
    io::Json project = *before_;
    if (turns_) {
        putNumbers(project, handle_.rotationPointer, rotationJson(local.rotation));
    } else {
        putNumbers(project, handle_.positionPointer, vectorJson(local.translation));
    }
    after_ = std::make_shared<const io::Json>(std::move(project));
    fileProp_.empty() ? write(*after_) : stage_->tryProp(document_->definition()->findProp(fileProp_), local);
}

void HandleDrag::end(bool keeps) const {
    if (!fileProp_.empty()) {
        stage_->tryProp(document_->definition()->findProp(fileProp_), std::nullopt);
    }
    write(keeps ? *after_ : *before_);
    document_->endMerge();
}

void HandleDrag::write(const io::Json& project) const {
    document_->setJson(project, (turns_ ? Document::tr("Rotate %1") : Document::tr("Move %1")).arg(handle_.label),
                       "handle");
}

} // namespace sinew::editor
