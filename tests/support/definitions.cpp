#include <tests/support/definitions.h>

#include <sinew/character/compile.h>
#include <sinew/io/project/project_file.h>

namespace sinew::test {

DefinitionResult tryToDefine(const rig::ModelPtr& model, std::string_view project) {
    Diagnostics read;
    DefinitionResult result = compileDefinition(model, io::parseProject(io::Json::parse(project), read));
    result.diagnostics.insert(result.diagnostics.begin(), read.begin(), read.end());
    result.definition = hasErrors(result.diagnostics) ? nullptr : result.definition;
    return result;
}

DefinitionPtr define(const rig::ModelPtr& model, std::string_view project) {
    const DefinitionResult result = tryToDefine(model, project);
    if (!result.definition) {
        throw std::runtime_error(describeAll(result.diagnostics));
    }
    return result.definition;
}

DefinitionPtr defineMachine(const rig::ModelPtr& model, std::string_view machine) {
    return define(model, R"({"machine": )" + std::string(machine) + "}");
}

rig::ModelPtr sliderModel() {
    rig::Model model;
    model.skeleton.joints = {
        {"hips", "hips", rig::absent}, {"spine", "spine", 0}, {"arm", "arm", 1}, {"leg", "leg", 0}};
    const auto addClip = [&](const char* name, float seconds, float from, float to, std::uint32_t firstJoint = 0) {
        rig::Clip& clip = model.clips.emplace_back(rig::Clip{.name = name, .duration = seconds});
        for (std::uint32_t joint = firstJoint; joint < model.skeleton.joints.size(); ++joint) {
            clip.curves.push_back({.joint = joint, .times = {0.0F, seconds}, .values = {from, 0, 0, to, 0, 0}});
        }
    };
    addClip("ramp", 1, 0, 1);
    addClip("slow", 2, 10, 12);
    addClip("five", 1, 5, 5);
    addClip("nine", 1, 9, 9);
    addClip("still", 0, 3, 3);
    addClip("legs", 1, 7, 7, 3);
    return std::make_shared<const rig::Model>(std::move(model));
}

float slideOf(const Character& character, std::string_view joint) {
    return character.pose().local(character.definition()->findJoint(joint)).translation.x;
}

std::string describeAll(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += describe(diagnostic) + "\n";
    }
    return text;
}

void tickFor(Character& character, int ticks, double dt) {
    for (int tick = 0; tick < ticks; ++tick) {
        character.tick(dt);
    }
}

} // namespace sinew::test
