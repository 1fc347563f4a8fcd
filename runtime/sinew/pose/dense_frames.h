#pragma once

#include <sinew/pose/clip_block.h>
#include <sinew/pose/frame_times.h>

namespace sinew::pose {

/// Every frame of a block in floats, before it is compressed. A channel is an index into `channelPlanes`.
class DenseFrames {
public:
    DenseFrames(const rig::Model& model, const Layout& layout, const rig::Clip& clip, std::span<const FrameTime> times);

    std::size_t frameCount() const { return count_; }
    float at(std::size_t frame, std::size_t slot, std::size_t plane) const {
        return groups_[frame * groupCount_ + slot / groupSize].planes[plane].lane[slot % groupSize];
    }
    /// With the next: of each component over all frames.
    glm::vec4 least(std::size_t slot, std::size_t channel) const { return partsOf(least_, slot, channel); }
    glm::vec4 range(std::size_t slot, std::size_t channel) const {
        return partsOf(most_, slot, channel) - least(slot, channel);
    }

    /// No frame is further from it.
    float distanceFromRest(std::size_t slot, std::size_t channel) const {
        return glm::distance(least(slot, channel), partsOf(rest_, slot, channel)) + glm::length(range(slot, channel));
    }
    /// After this only its `least` and `range` hold.
    void putAtRest(std::size_t slot, std::size_t channel);

private:
    static glm::vec4 partsOf(std::span<const JointGroup> pose, std::size_t slot, std::size_t channel);

    void sample(const rig::Model& model, const Layout& layout, const rig::Curve& curve,
                std::span<const FrameTime> times);
    void findRanges();

    std::span<const JointGroup> rest_;
    std::size_t groupCount_;
    std::size_t count_;
    std::vector<JointGroup> groups_;
    std::vector<JointGroup> least_;
    std::vector<JointGroup> most_;
};

} // namespace sinew::pose
