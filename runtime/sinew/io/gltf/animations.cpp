#include <sinew/io/gltf/clip_extras.h>
#include <sinew/io/gltf/parts.h>
#include <sinew/io/import/refusal.h>

namespace sinew::io::gltf {
namespace {

std::optional<rig::Channel> channelAt(const std::string& path) {
    static const std::map<std::string, rig::Channel> channels{{"translation", rig::Channel::Translation},
                                                              {"rotation", rig::Channel::Rotation},
                                                              {"scale", rig::Channel::Scale},
                                                              {"weights", rig::Channel::MorphWeights}};
    const auto found = channels.find(path);
    return found == channels.end() ? std::nullopt : std::optional(found->second);
}

rig::Interpolation interpolationNamed(const std::string& name) {
    if (name == "STEP") {
        return rig::Interpolation::Step;
    }
    if (name == "CUBICSPLINE") {
        return rig::Interpolation::CubicSpline;
    }
    if (name != "LINEAR") {
        refuseDamaged("\"{}\" is not an interpolation of glTF", name);
    }
    return rig::Interpolation::Linear;
}

rig::Curve readCurve(Accessors& accessors, const tinygltf::AnimationSampler& sampler, int node, rig::Channel channel) {
    rig::Curve curve{static_cast<std::uint32_t>(node), channel, interpolationNamed(sampler.interpolation)};
    curve.times = accessors.floats(sampler.input, 1);
    curve.values = accessors.floats(sampler.output, accessors.width(sampler.output));
    return curve;
}

} // namespace

void readAnimations(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft) {
    for (const tinygltf::Animation& animation : document.animations) {
        rig::Clip clip{.name = animation.name, .fps = 0.0, .extras = animation.extras_json_string};
        const std::string place =
            clip.name.empty() ? fmt::format("clip {}", draft.model.clips.size() + 1) : "clip \"" + clip.name + "\"";
        takeClipExtras(clip, place, draft.warnings);
        for (const tinygltf::AnimationChannel& source : animation.channels) {
            const std::optional<rig::Channel> channel = channelAt(source.target_path);
            if (channel && source.target_node >= 0) {
                const tinygltf::AnimationSampler& sampler = itemAt(animation.samplers, source.sampler, "sampler");
                clip.curves.push_back(readCurve(accessors, sampler, source.target_node, *channel));
            } else {
                addWarning(draft.warnings, place,
                           fmt::format("a \"{}\" channel is not played: only the translation, rotation, scale and "
                                       "morph weights of nodes are",
                                       source.target_path));
            }
        }
        draft.model.clips.push_back(std::move(clip));
    }
}

} // namespace sinew::io::gltf
