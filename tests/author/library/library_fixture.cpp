#include <tests/author/library/library_fixture.h>

#include <sinew/io/import_model.h>
#include <sinew/io/project/project_file.h>

#include <tests/support/paths.h>
#include <tests/support/reference_pose.h>

namespace sinew::test::library {

rig::ModelPtr share(rig::Model model) {
    return std::make_shared<const rig::Model>(std::move(model));
}

rig::Model readModel(const std::filesystem::path& file) {
    return io::importModel(file).value().model;
}

const rig::ModelPtr& sampleModel() {
    static const rig::ModelPtr model = share(readModel(sampleFile("mannequin.glb")));
    return model;
}

author::Assembly assemble(const rig::ModelPtr& model, const std::vector<rig::ModelPtr>& imported, io::Json project,
                          const author::Assembly* previous) {
    for (std::size_t index = project.contains("imports") ? imported.size() : 0; index < imported.size(); ++index) {
        project["imports"].push_back({{"file", static_cast<char>('a' + index) + std::string(".glb")}});
    }
    Diagnostics read;
    author::Assembly assembly = author::assembleModel(model, imported, io::parseProject(project, read), previous);
    assembly.diagnostics.insert(assembly.diagnostics.begin(), read.begin(), read.end());
    return assembly;
}

io::Json json(std::string_view text) {
    return io::Json::parse(text);
}

rig::ModelPtr modelWithClips(const std::vector<std::string>& names) {
    rig::Model model;
    model.skeleton.joints = {{"bone", "bone"}};
    for (const std::string& name : names) {
        const auto seconds = static_cast<float>(model.clips.size() + 1);
        rig::Clip& clip = model.clips.emplace_back(rig::Clip{.name = name, .duration = seconds});
        clip.curves.push_back({.times = {0.0F, seconds}, .values = {0, 0, 0, seconds, 0, 0}});
    }
    return share(std::move(model));
}

rig::Model withPrefix(rig::Model model, const std::string& prefix) {
    for (rig::Joint& joint : model.skeleton.joints) {
        joint.name.insert(0, prefix);
        joint.label.insert(0, prefix);
    }
    return model;
}

rig::Model underNode(rig::Model model, const Transform& node) {
    for (rig::Joint& joint : model.skeleton.joints) {
        ++joint.parent;
    }
    model.skeleton.joints.insert(model.skeleton.joints.begin(), {"Holder", "Holder", rig::absent, node});
    for (rig::Clip& clip : model.clips) {
        std::ranges::for_each(clip.curves, [](rig::Curve& curve) { ++curve.joint; });
    }
    for (rig::Skin& skin : model.skins) {
        std::ranges::for_each(skin.joints, [](std::uint32_t& joint) { ++joint; });
    }
    std::ranges::for_each(model.instances, [](rig::MeshInstance& instance) { ++instance.joint; });
    return model;
}

QString listOf(const author::Assembly& assembly) {
    QStringList names;
    for (const rig::Clip& clip : assembly.model->clips) {
        names.append(QString::fromStdString(clip.name));
    }
    return names.join(", ");
}

glm::vec3 positionAt(const rig::Model& model, const std::string& clip, double time, const std::string& joint) {
    const rig::PosedModel pose = toWorld(model, samplePose(model, model.findClip(clip).value(), time));
    return pose.joints[model.skeleton.findAll(joint).at(0)].position();
}

float worstDifference(const rig::Model& model, const std::string& clip, const std::string& other) {
    constexpr int steps = 8;
    const std::size_t first = model.findClip(clip).value();
    float worst = 0.0F;
    for (int step = 0; step <= steps; ++step) {
        const double time = model.clips[first].duration * step / steps;
        const rig::PosedModel a = toWorld(model, samplePose(model, first, time));
        const rig::PosedModel b = toWorld(model, samplePose(model, model.findClip(other).value(), time));
        for (std::size_t index = 0; index < 3 * a.joints.size(); ++index) {
            const auto rowOf = [&](const rig::PosedModel& pose) { return pose.joints[index / 3].rows.at(index % 3); };
            worst = std::max(worst, glm::distance(rowOf(a), rowOf(b)));
        }
        for (std::size_t index = 0; index < a.morphWeights.size(); ++index) {
            worst = std::max(worst, std::abs(a.morphWeights[index] - b.morphWeights[index]));
        }
    }
    return worst;
}

} // namespace sinew::test::library
