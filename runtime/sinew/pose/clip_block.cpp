#include <sinew/pose/clip_block.h>

#include <sinew/pose/frame_times.h>

#include <algorithm>
#include <cmath>

namespace sinew::pose {
namespace {

/// Exporters leave a few ulps of noise on channels that do not move. A change below this share of the value is that.
constexpr float stillTolerance = 1e-6F;

/// Every frame of a block in full, before the still channels are taken out.
class DenseFrames {
public:
    DenseFrames(const Layout& layout, std::size_t frameCount) : groupCount_(layout.groupCount()), count_(frameCount) {
        groups_.reserve(groupCount_ * count_);
        for (std::size_t frame = 0; frame < count_; ++frame) {
            groups_.insert(groups_.end(), layout.rest.begin(), layout.rest.end());
        }
    }

    float& at(std::size_t frame, std::size_t slot, std::size_t plane) {
        return groups_[frame * groupCount_ + slot / groupSize].planes[plane].lane[slot % groupSize];
    }

    std::span<const GroupFloats> planes(std::size_t frame, std::size_t group, std::size_t first, std::size_t width) {
        return std::span(groups_[frame * groupCount_ + group].planes).subspan(first, width);
    }

    /// So that the kernel need not look for the shorter way round.
    void alignRotations(std::size_t slot) {
        for (std::size_t frame = 1; frame < count_; ++frame) {
            float dot = 0.0F;
            for (std::size_t plane = rotationPlane; plane < scalePlane; ++plane) {
                dot += at(frame - 1, slot, plane) * at(frame, slot, plane);
            }
            for (std::size_t plane = rotationPlane; plane < scalePlane && dot < 0.0F; ++plane) {
                at(frame, slot, plane) *= -1.0F;
            }
        }
    }

    bool moves(std::size_t group, std::size_t firstPlane, std::size_t width) {
        for (std::size_t slot = group * groupSize; slot < (group + 1) * groupSize; ++slot) {
            float size = 0.0F;
            float change = 0.0F;
            for (std::size_t plane = firstPlane; plane < firstPlane + width; ++plane) {
                size = std::max(size, std::abs(at(0, slot, plane)));
                for (std::size_t frame = 1; frame < count_; ++frame) {
                    change = std::max(change, std::abs(at(frame, slot, plane) - at(0, slot, plane)));
                }
            }
            if (change > size * stillTolerance) {
                return true;
            }
        }
        return false;
    }

private:
    std::size_t groupCount_;
    std::size_t count_;
    std::vector<JointGroup> groups_;
};

std::size_t firstPlaneOf(rig::Channel channel) {
    if (channel == rig::Channel::Rotation) {
        return rotationPlane;
    }
    return channel == rig::Channel::Scale ? scalePlane : translationPlane;
}

void sampleCurve(const rig::Model& model, const Layout& layout, const rig::Curve& curve,
                 std::span<const FrameTime> times, DenseFrames& dense) {
    const bool isMorph = curve.channel == rig::Channel::MorphWeights;
    const std::size_t firstMorph = isMorph ? model.instanceOn(curve.joint)->firstMorph : 0;
    std::vector<float> value(curve.width);
    for (std::size_t frame = 0; frame < times.size(); ++frame) {
        rig::evaluate(curve, times[frame].time, value, times[frame].side);
        for (std::uint32_t i = 0; i < curve.width; ++i) {
            const auto [slot, component] = isMorph ? layout.morphs[firstMorph + i] : Layout::MorphPlace{curve.joint, i};
            dense.at(frame, slot, firstPlaneOf(curve.channel) + component) = value[i];
        }
    }
    if (curve.channel == rig::Channel::Rotation) {
        dense.alignRotations(curve.joint);
    }
}

void packFrames(DenseFrames& dense, std::size_t groupCount, ClipBlock& block) {
    struct MovingPlanes {
        std::size_t group;
        std::size_t first;
        std::size_t width;
    };
    std::vector<MovingPlanes> moving;
    const auto addTrack = [&](std::size_t group, std::size_t first, std::size_t width) {
        if (dense.moves(group, first, width)) {
            moving.push_back({group, first, width});
            block.frameStride += width;
            return ClipBlock::Track{static_cast<std::uint32_t>(block.frameStride - width), 1};
        }
        std::ranges::copy(dense.planes(0, group, first, width), std::back_inserter(block.constants));
        return ClipBlock::Track{static_cast<std::uint32_t>(block.constants.size() - width), 0};
    };
    for (std::size_t group = 0; group < groupCount; ++group) {
        block.groups.push_back(
            {addTrack(group, translationPlane, 3), addTrack(group, rotationPlane, 4), addTrack(group, scalePlane, 3)});
    }
    block.constants.shrink_to_fit();
    block.frames.reserve(block.times.size() * block.frameStride);
    for (std::size_t frame = 0; frame < block.times.size(); ++frame) {
        for (const auto& [group, first, width] : moving) {
            std::ranges::copy(dense.planes(frame, group, first, width), std::back_inserter(block.frames));
        }
    }
}

} // namespace

ClipBlock::Cursor ClipBlock::seek(float time) const {
    const std::size_t lastSegment = times.size() - 2;
    auto segment = std::min(static_cast<std::size_t>(std::max(time - times[0], 0.0F) * framesPerSecond), lastSegment);
    if (time < times[segment] || time >= times[segment + 1]) {
        segment =
            static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin()) - 1;
    }
    const float length = times[segment + 1] - times[segment];
    const GroupFloats* from = frames.data() + segment * frameStride;
    return {from, from + frameStride, length > 0.0F ? std::clamp((time - times[segment]) / length, 0.0F, 1.0F) : 1.0F};
}

std::size_t ClipBlock::bytes() const {
    return sizeof(ClipBlock) + std::span(times).size_bytes() + std::span(groups).size_bytes() +
           std::span(constants).size_bytes() + std::span(frames).size_bytes();
}

ClipBlock compileBlock(const rig::Model& model, const Layout& layout, const rig::Clip& clip, BlockSpan span) {
    const std::vector<FrameTime> times = chooseFrameTimes(clip, span);
    DenseFrames dense(layout, times.size());
    for (const rig::Curve& curve : clip.curves) {
        sampleCurve(model, layout, curve, times, dense);
    }
    ClipBlock block;
    std::ranges::transform(times, std::back_inserter(block.times), &FrameTime::time);
    constexpr float shortestSpan = 1e-6F;
    block.framesPerSecond = static_cast<float>(times.size() - 1) / std::max(span.end - span.start, shortestSpan);
    packFrames(dense, layout.groupCount(), block);
    return block;
}

} // namespace sinew::pose
