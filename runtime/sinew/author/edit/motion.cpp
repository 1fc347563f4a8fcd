#include <sinew/author/edit/motion.h>

#include <sinew/author/edit/curve_tools.h>

#include <cmath>

namespace sinew::author {

namespace {

std::vector<std::string> lastingNamesOf(const rig::Skeleton& skeleton) {
    std::vector<std::string> names;
    std::map<std::string, int> uses;
    for (const rig::Joint& joint : skeleton.joints) {
        const std::string path = (joint.parent == rig::absent ? "" : names[joint.parent]) + '>' + joint.name;
        const int use = ++uses[path];
        names.push_back(joint.label == joint.name ? joint.name
                        : use == 1                ? path
                                                  : path + '[' + std::to_string(use) + ']');
    }
    return names;
}

} // namespace

const rig::Curve* Motion::find(ChannelId id) const {
    const auto found = curves.find(id);
    return found == curves.end() ? nullptr : found->second.get();
}

void Motion::put(rig::Curve curve) {
    const ChannelId id{curve.joint, curve.channel};
    if (curve.times.empty()) {
        curves.erase(id);
    } else {
        curves[id] = std::make_shared<const rig::Curve>(std::move(curve));
    }
}

void Motion::sample(const rig::Model& model, double time, rig::LocalPose& pose) const {
    std::vector<float> value;
    for (const auto& [id, curve] : curves) {
        value.resize(curve->width);
        rig::evaluate(*curve, time, value);
        rig::setChannelValue(model, pose, id.joint, id.channel, value);
    }
}

std::vector<float> Motion::frameTimes(double first, double last) const {
    std::vector<float> times;
    auto frame = static_cast<std::int64_t>(std::ceil(std::clamp(first - sameTime, 0.0, duration) * fps));
    for (; static_cast<double>(frame) / fps < std::min(last + sameTime, duration - sameTime); ++frame) {
        times.push_back(static_cast<float>(static_cast<double>(frame) / fps));
    }
    if (first <= duration + sameTime && last >= duration - sameTime) {
        times.push_back(static_cast<float>(duration));
    }
    return times;
}

Motion motionOf(const std::shared_ptr<const rig::Clip>& clip) {
    Motion motion{clip->duration, clip->fps};
    for (const rig::Curve& curve : clip->curves) {
        motion.curves[{curve.joint, curve.channel}] = CurvePtr(clip, &curve);
    }
    return motion;
}

EditRig::EditRig(rig::ModelPtr body, const project::Space& space, std::int32_t hipsJoint, std::int32_t rootJoint)
    : model(std::move(body)), toWorld(toAffine(project::toModelSpace(space))), hips(hipsJoint), root(rootJoint),
      lastingNames(lastingNamesOf(model->skeleton)), rest(rig::restPose(*model)),
      restWorld(model->skeleton.worldMatrices(rest.joints, toWorld)), stance(rest.joints), stanceWorld(restWorld) {}

std::vector<float> EditRig::valueAt(const Motion& motion, ChannelId id, double time, rig::Side side) const {
    const rig::Curve* curve = motion.find(id);
    return curve != nullptr ? valueOf(*curve, time, side) : rig::channelValue(*model, rest, id.joint, id.channel);
}

Affine EditRig::worldAt(const Motion& motion, std::int32_t joint, double time) const {
    Affine world;
    for (; joint != rig::absent; joint = model->skeleton.joints[joint].parent) {
        const auto at = [&](rig::Channel channel) {
            return valueAt(motion, {static_cast<std::uint32_t>(joint), channel}, time);
        };
        world = toAffine(Transform{asVector(at(rig::Channel::Translation)), asRotation(at(rig::Channel::Rotation)),
                                   asVector(at(rig::Channel::Scale))}) *
                world;
    }
    return toWorld * world;
}

std::size_t EditRig::keyWidth(ChannelId id) const {
    return id.isRotation() ? 3 : rig::channelValue(*model, rest, id.joint, id.channel).size();
}

std::vector<std::size_t> EditRig::findJoints(const std::string& name) const {
    const auto lasting = std::ranges::find(lastingNames, name);
    return lasting == lastingNames.end() ? model->skeleton.findAll(name)
                                         : std::vector<std::size_t>(1, lasting - lastingNames.begin());
}

std::optional<ChannelId> EditRig::find(const project::ChannelName& name) const {
    const std::vector<std::size_t> found = findJoints(name.joint);
    if (found.empty()) {
        return std::nullopt;
    }
    const ChannelId id{static_cast<std::uint32_t>(found.front()), name.channel};
    return keyWidth(id) > 0 ? std::optional(id) : std::nullopt;
}

} // namespace sinew::author
