#include <editor/document/clip_analyses.h>

namespace sinew::editor {

ClipAnalyses::ClipAnalyses(rig::ModelPtr model, const Affine& root, project::Body names)
    : names_(std::move(names)), body_(std::move(model), root, names_) {}

bool ClipAnalyses::isOf(const rig::ModelPtr& model, const Affine& root, const project::Body& names) const {
    return body_.model == model && body_.root.rows == root.rows && names_ == names;
}

std::shared_ptr<const motion::Analysis> ClipAnalyses::of(const project::Move& move) const {
    const std::optional<std::size_t> clip = body_.model->findClip(move.clip);
    if (!clip || body_.hips == motion::none) {
        return nullptr;
    }
    const std::tuple key(*clip, move.path, move.contacts.has_value());
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end() && found->second.contacts == move.contacts) {
        return found->second.analysis;
    }
    // So that the editor's thread never waits for another clip.
    lock.unlock();
    auto analysis = std::make_shared<const motion::Analysis>(analyse(body_, body_.model->clips[*clip], move));
    lock.lock();
    known_[key] = {move.contacts, analysis};
    return analysis;
}

} // namespace sinew::editor
