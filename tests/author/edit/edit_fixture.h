#pragma once

#include <sinew/author/edit/key_layer.h>
#include <tests/author/library/library_fixture.h>
#include <tests/support/reference_pose.h>

namespace sinew::test::edit {

/// The model, with the JSON list `edits` on one clip. The clip "source" is that one without them.
author::Assembly withEdits(const rig::ModelPtr& model, const std::string& clip, std::string_view edits,
                           io::Json project = io::Json::object());
const rig::Clip& clipOf(const author::Assembly& assembly, const std::string& name);
ReferencePose poseOf(const author::Assembly& assembly, const std::string& clip, double time);
/// Each joint's place in metres, with Y up.
std::vector<glm::vec3> placesOf(const author::Assembly& assembly, const std::string& clip, double time);
std::size_t jointOf(const author::Assembly& assembly, const std::string& label);
/// The largest difference in a local translation, scale or morph weight, or in a rotation in radians.
double poseGap(const ReferencePose& a, const ReferencePose& b);
std::string textOf(const Diagnostics& diagnostics);

/// One clip of a project that is edited as the editor does it: through its JSON, a step at a time.
class EditedProject {
public:
    EditedProject(rig::ModelPtr source, std::string clipName, io::Json entry = io::Json::object());

    std::shared_ptr<const author::EditedClip> clip() const;
    author::KeyLayer keys(std::optional<std::size_t> correction = {}) const {
        return author::KeyLayer(clip(), correction);
    }
    ReferencePose pose(double time) const { return poseOf(assembly, name, time); }
    io::Json& entry() { return json["clips"][name]; }

    void setStack(const project::EditStack& stack);
    void add(project::Edit::Action tool);
    void revise(const author::Revision& revision, std::optional<std::size_t> correction = {});
    /// Through the text of a saved file.
    void assemble();

    rig::ModelPtr model;
    std::string name;
    io::Json json;
    author::Assembly assembly;
};

} // namespace sinew::test::edit
