#include <tests/motion/walkers.h>

#include <sinew/author/assemble.h>
#include <sinew/author/set_builder.h>
#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/project_edits.h>
#include <sinew/io/project/project_file.h>
#include <sinew/load.h>

#include <tests/support/paths.h>

#include <map>

namespace sinew::test {
namespace {

DefinitionPtr orThrow(const DefinitionResult& result) {
    if (!result.definition) {
        throw std::runtime_error(describeAll(result.diagnostics));
    }
    return result.definition;
}

void addKey(rig::Curve& curve, double time, std::initializer_list<float> value) {
    curve.times.push_back(static_cast<float>(time));
    curve.values.insert(curve.values.end(), value);
}

rig::Clip recordTake(const DefinitionPtr& definition) {
    const std::uint32_t hips = definition->findJoint("hips").index;
    rig::Clip take{.name = "Take", .fps = 60.0};
    take.curves.push_back({hips});
    for (std::uint32_t joint = hips; joint < definition->jointCount(); ++joint) {
        take.curves.push_back({joint, rig::Channel::Rotation, rig::Interpolation::Linear, 4});
    }
    const std::vector<Stretch> course{
        {2.0}, {4.0, 0.0}, {4.0, 90.0}, {4.0, 0.0}, {4.0, 175.0}, {3.0}, {3.0, {}, walkGait, 85.0}};
    runCourse(definition, course, [&](double time, const Character& character, double) {
        take.duration = time;
        const Transform world = decompose(toAffine(character.placement()) * character.pose().model({hips}));
        addKey(take.curves.front(), time, {world.translation.x, world.translation.y, world.translation.z});
        for (rig::Curve& curve : std::span(take.curves).subspan(1)) {
            const glm::quat turn =
                curve.joint == hips ? world.rotation : character.pose().local({curve.joint}).rotation;
            addKey(curve, time, {turn.x, turn.y, turn.z, turn.w});
        }
    });
    return take;
}

rig::Clip withRoot(rig::Clip clip, const char* name, rig::Curve root) {
    std::erase_if(clip.curves, [&](const rig::Curve& curve) { return curve.joint == root.joint; });
    clip.curves.push_back(std::move(root));
    clip.name = name;
    clip.extras.clear();
    return clip;
}

DefinitionPtr withMoveSet(const DefinitionPtr& library, project::MoveSet set) {
    project::Project project = library->data().project;
    project.locomotion = {.sets = {std::move(set)}};
    project::Project mirrors{.space = project.space};
    mirrors.locomotion = project.locomotion;
    const author::Assembly assembly = author::assembleModel(library->data().model, {}, mirrors);
    author::completeLocomotion(project, assembly);
    return orThrow(compileDefinition(assembly.model, project, library.get()));
}

} // namespace

rig::ModelPtr walkerModel() {
    static const rig::ModelPtr made = [] {
        const DefinitionPtr sample = orThrow(loadDefinition(sampleFile("mannequin.glb")));
        const std::uint32_t root = sample->findJoint("root").index;
        rig::Model model = *sample->data().model;
        const rig::Clip walk = model.clips[sample->findClip("Walk").index];
        model.clips.push_back(
            withRoot(walk, "Lunge", {.joint = root, .times = {0, 1}, .values = {0, 0, 0, 1, 0, std::sqrt(3.0F)}}));
        model.clips.back().duration = 1.0;
        for (const auto& [name, sine] : {std::pair("Left", std::sqrt(0.5F)), {"Right", -std::sqrt(0.5F)}}) {
            model.clips.push_back(withRoot(walk, name,
                                           {root,
                                            rig::Channel::Rotation,
                                            rig::Interpolation::Linear,
                                            4,
                                            {0},
                                            {0, sine * 0.65F, 0, std::sqrt(1.0F - 0.5F * 0.65F * 0.65F)}}));
        }
        rig::Clip& back =
            model.clips.emplace_back(withRoot(walk, "Back", {.joint = root, .times = {0}, .values = {0, 0, 0}}));
        for (rig::Curve& curve : back.curves) {
            const rig::Curve forward = curve;
            for (std::size_t key = 0; key < curve.times.size(); ++key) {
                evaluate(forward, walk.duration - curve.times[key],
                         std::span(curve.values).subspan(key * curve.width, curve.width));
            }
        }
        model.clips.push_back(recordTake(orThrow(tryToDefineWalker(walkerSet, "", sample->data().model))));
        return std::make_shared<const rig::Model>(std::move(model));
    }();
    return made;
}

DefinitionResult tryToDefineWalker(const std::string& locomotion, const std::string& more, const rig::ModelPtr& model) {
    Diagnostics read;
    project::Project project =
        io::parseProject(io::Json::parse(R"({"locomotion": {)" + locomotion + "}" + more + "}"), read);
    const author::Assembly assembly = author::assembleModel(model, {}, project);
    author::completeLocomotion(project, assembly);
    DefinitionResult result = compileDefinition(assembly.model, project);
    result.diagnostics.insert(result.diagnostics.begin(), read.begin(), read.end());
    result.definition = hasErrors(result.diagnostics) ? nullptr : result.definition;
    return result;
}

DefinitionPtr defineWalker(const std::string& locomotion, const std::string& more) {
    return orThrow(tryToDefineWalker(walkerSet + locomotion, more));
}

DefinitionPtr mocapLibrary(const std::string& folder) {
    static std::map<std::string, DefinitionPtr> libraries;
    DefinitionPtr& library = libraries[folder];
    if (!library) {
        const ScratchFolder scratch;
        io::Json project = io::newProject("");
        io::addImports(project, scratch.path(), std::array{dataFile("mocap/" + folder)});
        for (io::Json& entry : project["imports"]) {
            entry["scale"] = entry["file"].get<std::string>().ends_with(".bvh") ? 0.01 : 1.0;
        }
        project["model"] = project["imports"][0]["file"];
        project["scale"] = project["imports"][0]["scale"];
        project["imports"].erase(0);
        library = orThrow(loadDefinition(scratch.write("takes.sinew", project.dump())));
    }
    return library;
}

DefinitionPtr withBuiltSet(const DefinitionPtr& library) {
    return withMoveSet(library,
                       author::proposeSet(author::locomotionBody(*library), library->data().model->clipNames()).set);
}

DefinitionPtr withMatching(const DefinitionPtr& library) {
    project::MoveSet set;
    for (const std::string& clip : library->data().model->clipNames()) {
        set.match.push_back({clip});
    }
    return withMoveSet(library, std::move(set));
}

glm::dvec3 walkFor(Character& character, double seconds) {
    const glm::dvec3 from = character.placement().position;
    tickFor(character, static_cast<int>(std::lround(seconds * 60.0)), 1.0 / 60.0);
    return character.placement().position - from;
}

glm::dvec3 jointOf(const Character& character, std::string_view joint) {
    return (toAffine(character.placement()) * character.pose().model(character.definition()->findJoint(joint)))
        .position();
}

} // namespace sinew::test
