#include <tests/support/random_model.h>

namespace sinew::test {
namespace {

constexpr std::uint32_t randomMorphCount = 5;

std::vector<float> randomValue(rig::Channel channel, const Transform& rest, Random& random) {
    if (channel == rig::Channel::Rotation) {
        // Either sign is the same rotation, and files hold both.
        const glm::quat q = rest.rotation * random.rotation(50.0F);
        return {q.x, q.y, q.z, q.w};
    }
    std::vector<float> value(channel == rig::Channel::MorphWeights ? randomMorphCount : 3);
    for (float& component : value) {
        component = channel == rig::Channel::Scale ? random.between(0.9F, 1.1F) : random.between(-0.3F, 0.3F);
    }
    return value;
}

rig::Curve randomCurve(std::uint32_t joint, rig::Channel channel, const Transform& rest, float seconds,
                       Random& random) {
    rig::Curve curve{joint, channel, static_cast<rig::Interpolation>(random.below(3))};
    const bool isSpline = curve.interpolation == rig::Interpolation::CubicSpline;
    const auto addTangent = [&] {
        for (std::size_t i = 0; i < curve.width && isSpline; ++i) {
            curve.values.push_back(random.between(-0.3F, 0.3F));
        }
    };
    constexpr std::size_t gridSteps = 24;
    for (std::size_t step = random.below(4); step <= gridSteps; step += 1 + random.below(9)) {
        const std::vector<float> value = randomValue(channel, rest, random);
        const float sign = channel == rig::Channel::Rotation && !isSpline && random.oneIn(3) ? -1.0F : 1.0F;
        curve.width = static_cast<std::uint32_t>(value.size());
        curve.times.push_back(seconds * static_cast<float>(step) / gridSteps);
        addTangent();
        for (const float component : value) {
            curve.values.push_back(sign * component);
        }
        addTangent();
    }
    return curve;
}

rig::Skeleton randomSkeleton(std::size_t joints, Random& random) {
    constexpr std::size_t deepest = 10;
    rig::Skeleton skeleton;
    std::vector<std::int32_t> path;
    for (std::size_t index = 0; index < joints; ++index) {
        if (index > 0 && (path.size() >= deepest || random.oneIn(3))) {
            path.resize(random.below(path.size()));
        }
        const std::string name = "j" + std::to_string(index);
        skeleton.joints.push_back({name,
                                   name,
                                   path.empty() ? rig::absent : path.back(),
                                   {random.vector(-0.3F, 0.3F), random.rotation(180.0F), random.vector(0.9F, 1.1F)},
                                   true});
        path.push_back(static_cast<std::int32_t>(index));
    }
    return skeleton;
}

} // namespace

float Random::between(float least, float most) {
    return least + (most - least) * static_cast<float>(static_cast<double>(engine_()) / std::mt19937::max());
}

glm::vec3 Random::vector(float least, float most) {
    return {between(least, most), between(least, most), between(least, most)};
}

glm::quat Random::rotation(float degrees) {
    const glm::vec3 axis = glm::normalize(vector(-1.0F, 1.0F));
    return glm::angleAxis(glm::radians(between(0.0F, degrees)), axis);
}

rig::Model randomModel(std::uint32_t seed, std::size_t joints, std::size_t clips, float seconds) {
    Random random(seed);
    rig::Model model{.skeleton = randomSkeleton(joints, random)};
    const auto meshJoint = static_cast<std::uint32_t>(joints - 1);
    model.meshes.push_back({"mesh", {}, {"m0", "m1", "m2", "m3", "m4"}});
    model.instances.push_back({meshJoint, 0, 0, 0});
    model.restMorphWeights = randomValue(rig::Channel::MorphWeights, {}, random);
    rig::Skin& skin = model.skins.emplace_back();
    for (std::uint32_t joint = meshJoint + 1; joint-- > 0;) {
        skin.joints.push_back(joint);
        skin.inverseBinds.push_back(toAffine(Transform{random.vector(-0.5F, 0.5F), random.rotation(180.0F)}));
    }
    for (std::size_t index = 0; index < clips; ++index) {
        rig::Clip clip{.name = "c" + std::to_string(index), .duration = seconds * random.between(0.6F, 1.0F)};
        const auto addCurve = [&](std::uint32_t joint, rig::Channel channel) {
            const Transform& rest = model.skeleton.joints[joint].rest;
            clip.curves.push_back(randomCurve(joint, channel, rest, static_cast<float>(clip.duration), random));
        };
        for (std::uint32_t joint = 0; joint < joints; ++joint) {
            for (const rig::Channel channel :
                 {rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale}) {
                if (channel == rig::Channel::Rotation ? !random.oneIn(8) : random.oneIn(8)) {
                    addCurve(joint, channel);
                }
            }
        }
        addCurve(meshJoint, rig::Channel::MorphWeights);
        model.clips.push_back(std::move(clip));
    }
    return model;
}

} // namespace sinew::test
