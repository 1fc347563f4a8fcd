#include <sinew/author/edit/edited_clip.h>

#include <sinew/author/assemble.h>
#include <sinew/author/edit/correction.h>
#include <sinew/author/edit/tools.h>
#include <sinew/author/library/clip_window.h>

namespace sinew::author {
namespace {

/// The step that had the same place in the stack before, with what it was given.
struct Precedent {
    const EditStep* step = nullptr;
    const Motion* input = nullptr;
};

bool fadesAlike(const project::Edit& a, const project::Edit& b) {
    const auto* one = std::get_if<project::Correction>(&a.action);
    const auto* other = std::get_if<project::Correction>(&b.action);
    return a.muted == b.muted && a.action.index() == b.action.index() &&
           (one == nullptr || other == nullptr || (one->weight == other->weight && one->falloff == other->falloff));
}

void applyKeys(EditStep& step, const Motion& input, const EditRig& rig, const Precedent& old) {
    const auto* correction = std::get_if<project::Correction>(&step.edit->action);
    step.result.duration = Timing{input.duration}.after(*step.edit).duration;
    step.channels = channelEditsOf(step.edit->action, rig, step.warnings);
    const bool isComparable = old.step != nullptr && fadesAlike(*old.step->edit, *step.edit) &&
                              old.step->result.duration == step.result.duration && old.input->isLoop == input.isLoop;
    for (const auto& [id, edit] : step.channels) {
        if (isComparable && old.input->find(id) == input.find(id) && old.step->result.curves.contains(id) &&
            old.step->channels.contains(id) && old.step->channels.at(id) == edit) {
            step.result.curves[id] = old.step->result.curves.at(id);
            continue;
        }
        rig::Curve curve = correction != nullptr
                               ? CorrectedChannel(input, *correction, toTrack(id, edit.keys, input.fps), rig).toCurve()
                               : editedCurve(id, input, edit);
        const auto end = static_cast<float>(step.result.duration);
        if (!curve.times.empty() && (curve.times.front() < 0.0F || curve.times.back() > end)) {
            curve = cutCurve(curve, {0.0, step.result.duration});
        }
        step.result.put(std::move(curve));
    }
}

EditStep applyEdit(const std::shared_ptr<const project::Edit>& edit, const Motion& input, const EditRig& rig,
                   const Precedent& old) {
    EditStep step{edit, input};
    const auto apply = [&](const auto& action) {
        if constexpr (requires { applyTool(input, action, rig); }) {
            Result<Motion> result = applyTool(input, action, rig);
            step.hasFailed = !result;
            if (result) {
                step.result = std::move(*result);
            } else {
                step.warnings.push_back(result.error().message);
            }
        } else {
            applyKeys(step, input, rig, old);
        }
    };
    if (!edit->muted) {
        std::visit(apply, edit->action);
    }
    return step;
}

} // namespace

const Motion& EditedClip::before(std::size_t index) const {
    index = std::min(index, steps.size());
    return index == 0 ? start : steps[index - 1]->result;
}

rig::Clip EditedClip::toClip() const {
    const Motion& motion = result();
    const rig::Marks marks = mapMarks(source->marks, timingOf(stack, source->duration).fromSource);
    rig::Clip clip{source->name,
                   source->alias,
                   motion.duration,
                   motion.fps,
                   {},
                   source->extras,
                   cutMarks(marks, {0.0, motion.duration})};
    for (const auto& [id, curve] : motion.curves) {
        clip.curves.push_back(*curve);
    }
    return clip;
}

EditedClip editClip(std::shared_ptr<const EditRig> rig, std::shared_ptr<const rig::Clip> source,
                    const project::EditStack& stack, const EditedClip* previous) {
    if (previous != nullptr && (previous->rig != rig || previous->source != source)) {
        previous = nullptr;
    }
    EditedClip clip{std::move(rig), std::move(source), {}, stack};
    clip.start = motionOf(clip.source);
    for (std::size_t index = 0; index < stack.edits.size() && !stack.muted; ++index) {
        const Motion& input = clip.result();
        Precedent old;
        if (previous != nullptr && index < previous->steps.size()) {
            old = {previous->steps[index].get(), &previous->before(index)};
        }
        const bool isAsBefore = old.step != nullptr && old.input->curves == input.curves &&
                                old.input->duration == input.duration && old.input->isLoop == input.isLoop &&
                                *old.step->edit == *stack.edits[index];
        clip.steps.push_back(
            isAsBefore ? previous->steps[index]
                       : std::make_shared<const EditStep>(applyEdit(stack.edits[index], input, *clip.rig, old)));
    }
    return clip;
}

std::shared_ptr<const EditedClip> editedClipOf(const Assembly& assembly, std::size_t clip) {
    if (assembly.edited[clip]) {
        return assembly.edited[clip];
    }
    return std::make_shared<const EditedClip>(
        editClip(assembly.editRig, {assembly.model, &assembly.model->clips[clip]}, {}));
}

} // namespace sinew::author
