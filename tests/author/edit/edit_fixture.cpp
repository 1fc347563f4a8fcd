#include <tests/author/edit/edit_fixture.h>

#include <sinew/io/project/stack_edits.h>

#include <tests/support/pose_errors.h>

namespace sinew::test::edit {

author::Assembly withEdits(const rig::ModelPtr& model, const std::string& clip, std::string_view edits,
                           io::Json project) {
    project["clips"][clip]["edits"] = library::json(edits);
    project["clips"]["source"]["from"] = clip;
    return library::assemble(model, {}, std::move(project));
}

const rig::Clip& clipOf(const author::Assembly& assembly, const std::string& name) {
    return assembly.model->clips.at(assembly.model->findClip(name).value_or(-1));
}

ReferencePose poseOf(const author::Assembly& assembly, const std::string& clip, double time) {
    return samplePose(*assembly.model, &clipOf(assembly, clip) - assembly.model->clips.data(),
                      static_cast<float>(time));
}

std::vector<glm::vec3> placesOf(const author::Assembly& assembly, const std::string& clip, double time) {
    std::vector<glm::vec3> places;
    for (const Affine& joint :
         toWorld(*assembly.model, poseOf(assembly, clip, time), assembly.editRig->toWorld).joints) {
        places.push_back(joint.position());
    }
    return places;
}

std::size_t jointOf(const author::Assembly& assembly, const std::string& label) {
    return assembly.model->skeleton.findAll(label).at(0);
}

double poseGap(const ReferencePose& a, const ReferencePose& b) {
    float gap = 0.0F;
    for (std::size_t joint = 0; joint < a.locals.size(); ++joint) {
        gap = std::max({gap, glm::distance(a.locals[joint].translation, b.locals[joint].translation),
                        glm::radians(degreesBetween(a.locals[joint].rotation, b.locals[joint].rotation)),
                        glm::distance(a.locals[joint].scale, b.locals[joint].scale)});
    }
    for (std::size_t morph = 0; morph < a.morphWeights.size(); ++morph) {
        gap = std::max(gap, std::abs(a.morphWeights[morph] - b.morphWeights[morph]));
    }
    return gap;
}

std::string textOf(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& each : diagnostics) {
        text += each.place + (each.severity == Severity::Error ? ": error: " : ": warning: ") + each.message + '\n';
    }
    return text;
}

EditedProject::EditedProject(rig::ModelPtr source, std::string clipName, io::Json entry)
    : model(std::move(source)), name(std::move(clipName)), json{{"clips", {{name, std::move(entry)}}}} {
    assemble();
}

std::shared_ptr<const author::EditedClip> EditedProject::clip() const {
    return author::editedClipOf(assembly, &clipOf(assembly, name) - assembly.model->clips.data());
}

void EditedProject::setStack(const project::EditStack& stack) {
    io::changeEditStack(entry(), *clip(), stack);
    assemble();
}

void EditedProject::add(project::Edit::Action tool) {
    setStack(author::withTool(clip()->stack, std::move(tool), clip()->source->duration));
}

void EditedProject::revise(const author::Revision& revision, std::optional<std::size_t> correction) {
    setStack(keys(correction).revised(revision));
}

void EditedProject::assemble() {
    json = library::json(io::formatJson(json));
    assembly = library::assemble(model, {}, json, assembly.model ? &assembly : nullptr);
}

} // namespace sinew::test::edit
