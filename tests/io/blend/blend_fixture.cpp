#include <tests/io/blend/blend_fixture.h>

#include <sinew/character/capture.h>
#include <sinew/io/files.h>

#include <tests/support/definitions.h>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sinew::test {
namespace {

glm::vec3 pointIn(const nlohmann::json& json) {
    return {json.at(0).get<float>(), json.at(1).get<float>(), json.at(2).get<float>()};
}

rig::PosedModel playedPose(const DefinitionPtr& definition, const rig::Model& model, std::string_view name,
                           double frame) {
    const rig::Clip& clip = model.clips[model.findClip(name).value()];
    ClipSampler sampler(definition);
    sampler.sample(definition->findClip(name), (frame - clip.firstFrame) / clip.fps);
    return capturePose(*definition, sampler.pose());
}

/// From the farthest of Blender's points to the nearest of our vertices.
double meshError(const rig::Model& model, const rig::PosedModel& pose, const std::string& object,
                 const nlohmann::json& points) {
    const rig::MeshInstance* instance = model.instanceOn(io::blend::findJoint(model.skeleton, object).value());
    if (instance == nullptr) {
        throw std::runtime_error(object + " is not drawn");
    }
    std::vector<glm::vec3> ours;
    for (const rig::Primitive& primitive : model.meshes[instance->mesh].primitives) {
        std::ranges::copy(rig::posedPositions(pose, *instance, primitive), std::back_inserter(ours));
    }
    float farthest = 0.0F;
    for (const nlohmann::json& json : points) {
        const glm::vec3 point = pointIn(json);
        float nearest = 1e9F;
        for (const glm::vec3& vertex : ours) {
            if (std::abs(vertex.x - point.x) < nearest) {
                nearest = std::min(nearest, glm::distance(vertex, point));
            }
        }
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

} // namespace

Variable::Variable(const char* name, const std::string& value) : name_(name) {
    if (qEnvironmentVariableIsSet(name)) {
        before_ = qgetenv(name);
    }
    qputenv(name, value.c_str());
}

Variable::~Variable() {
    before_ ? qputenv(name_, *before_) : qunsetenv(name_);
}

std::filesystem::path BlendFolder::standIn(const std::string& script) const {
    const std::filesystem::path program = write("stand-in", "#!/bin/sh\nulimit -c 0\n" + script + "\n");
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    return program;
}

rig::PosedModel poseAtFrame(const rig::Model& model, std::string_view clip, double frame) {
    return playedPose(define(std::make_shared<const rig::Model>(model)), model, clip, frame);
}

BlendErrors errorsFromBlender(const rig::Model& model, const std::filesystem::path& file) {
    const auto truth =
        nlohmann::json::parse(io::readFile(std::filesystem::path(file).replace_extension(".json")).value());
    const DefinitionPtr definition = define(std::make_shared<const rig::Model>(model));
    const rig::Bounds bounds = boundsAt(model);
    const double size = glm::distance(bounds.min, bounds.max);
    BlendErrors errors;
    std::array<std::string, 2> places;
    for (const auto& [clip, poses] : truth.items()) {
        for (const nlohmann::json& expected : poses) {
            const double frame = expected.at("frame");
            const rig::PosedModel pose = playedPose(definition, model, clip, frame);
            const auto note = [&, name = clip](double& worst, std::string& place, double error, const std::string& at) {
                if (!(error / size <= worst)) {
                    worst = error / size;
                    place = fmt::format("{:.4f}% at {} in {} on frame {:g}", 100 * worst, at, name, frame);
                }
            };
            for (const nlohmann::json& joint : expected.at("joints")) {
                const std::string object = joint.at(0);
                const std::string bone = joint.at(1);
                const glm::vec3 ours =
                    pose.joints[io::blend::findJoint(model.skeleton, object, bone).value()].position();
                note(errors.joints, places[0], glm::distance(ours, pointIn(joint.at(2))), bone.empty() ? object : bone);
            }
            for (const auto& [object, points] : expected.at("meshes").items()) {
                note(errors.meshes, places[1], meshError(model, pose, object, points), object);
            }
            ++errors.poses;
        }
    }
    errors.places = fmt::format("joints {}; meshes {}", places[0], places[1]);
    return errors;
}

QStringList drawnObjects(const rig::Model& model) {
    QStringList names;
    for (const rig::MeshInstance& instance : model.instances) {
        names.append(QString::fromStdString(model.skeleton.joints[instance.joint].name));
    }
    names.sort();
    return names;
}

} // namespace sinew::test
