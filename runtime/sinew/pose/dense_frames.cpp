#include <sinew/pose/dense_frames.h>

#include <numeric>

namespace sinew::pose {

DenseFrames::DenseFrames(const rig::Model& model, const Layout& layout, const rig::Clip& clip,
                         std::span<const FrameTime> times)
    : rest_(layout.rest), groupCount_(layout.groupCount()), count_(times.size()) {
    groups_.reserve(groupCount_ * count_);
    for (std::size_t frame = 0; frame < count_; ++frame) {
        groups_.insert(groups_.end(), layout.rest.begin(), layout.rest.end());
    }
    for (const rig::Curve& curve : clip.curves) {
        sample(model, layout, curve, times);
    }
    findRanges();
}

glm::vec4 DenseFrames::partsOf(std::span<const JointGroup> pose, std::size_t slot, std::size_t channel) {
    glm::vec4 parts(0.0F);
    for (std::size_t part = 0; part < channelPlanes[channel].count; ++part) {
        parts[static_cast<int>(part)] =
            pose[slot / groupSize].planes[channelPlanes[channel].first + part].lane[slot % groupSize];
    }
    return parts;
}

void DenseFrames::putAtRest(std::size_t slot, std::size_t channel) {
    for (std::size_t part = 0; part < channelPlanes[channel].count; ++part) {
        const auto valueIn = [&](auto& pose) -> auto& {
            return pose[slot / groupSize].planes[channelPlanes[channel].first + part].lane[slot % groupSize];
        };
        valueIn(least_) = valueIn(most_) = valueIn(rest_);
    }
}

void DenseFrames::sample(const rig::Model& model, const Layout& layout, const rig::Curve& curve,
                         std::span<const FrameTime> times) {
    const bool isMorph = curve.channel == rig::Channel::MorphWeights;
    const std::size_t firstMorph = isMorph ? model.instanceOn(curve.joint)->firstMorph : 0;
    const std::size_t firstPlane = channelPlanes[isMorph ? 0 : static_cast<std::size_t>(curve.channel)].first;
    std::vector<float> value(curve.width);
    std::vector<float> last(curve.width);
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        rig::evaluate(curve, times[frame].time, value, times[frame].side);
        // So that the kernel need not look for the shorter way round.
        const bool flips = curve.channel == rig::Channel::Rotation &&
                           std::inner_product(value.begin(), value.end(), last.begin(), 0.0F) < 0.0F;
        for (std::uint32_t i = 0; i < curve.width; ++i) {
            const auto [slot, component] = isMorph ? layout.morphs[firstMorph + i] : Layout::MorphPlace{curve.joint, i};
            last[i] = flips ? -value[i] : value[i];
            groups_[frame * groupCount_ + slot / groupSize].planes[firstPlane + component].lane[slot % groupSize] =
                last[i];
        }
    }
}

void DenseFrames::findRanges() {
    least_.assign(groups_.begin(), groups_.begin() + static_cast<std::ptrdiff_t>(groupCount_));
    most_ = least_;
    for (std::size_t index = groupCount_; index < groups_.size(); ++index) {
        for (std::size_t plane = 0; plane < planeCount; ++plane) {
            GroupFloats& least = least_[index % groupCount_].planes[plane];
            GroupFloats& most = most_[index % groupCount_].planes[plane];
            const GroupFloats own = groups_[index].planes[plane];
            for (std::size_t lane = 0; lane < groupSize; ++lane) {
                least.lane[lane] = std::min(least.lane[lane], own.lane[lane]);
                most.lane[lane] = std::max(most.lane[lane], own.lane[lane]);
            }
        }
    }
}

} // namespace sinew::pose
