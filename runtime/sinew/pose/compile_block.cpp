// Shares a bound on error out over a block's channels, and packs each into as few bytes as its share allows.

#include <sinew/pose/dense_frames.h>

#include <glm/trigonometric.hpp>

#include <bit>

namespace sinew::pose {
namespace {

constexpr std::uint8_t mostBytes = 3;
/// Exporters leave a few ulps of noise on channels that do not move. A change below this share of the value is that.
constexpr float stillTolerance = 1e-6F;

/// For each slot and channel, the bytes of each component in each frame.
using Widths = std::vector<std::array<std::uint8_t, 3>>;

float stepOf(float range, std::uint8_t bytes) {
    const float step = bytes == 0 ? 0.0F : range / static_cast<float>((1U << (8U * bytes)) - 1U);
    // The finest steps are powers of two, so that round numbers come back as they were.
    return bytes == mostBytes && step > 0.0F ? std::exp2(std::ceil(std::log2(double{step}))) : step;
}

float roundingOf(glm::vec4 range, std::uint8_t bytes) {
    const auto of = [&](float part) { return bytes == 0 ? part : stepOf(part, bytes); };
    return 0.5F * glm::length(glm::vec4(of(range.x), of(range.y), of(range.z), of(range.w)));
}

bool isWithin(PoseError error, PoseError bound) {
    return error.metres <= bound.metres && error.radians <= std::max(bound.radians, 0.0F);
}

Widths fullWidths(const DenseFrames& dense, std::size_t slots) {
    Widths widths(slots);
    for (std::size_t slot = 0; slot < slots; ++slot) {
        for (std::size_t channel = 0; channel < channelPlanes.size(); ++channel) {
            const float noise = stillTolerance * glm::length(dense.least(slot, channel));
            widths[slot][channel] = glm::length(dense.range(slot, channel)) > noise ? mostBytes : 0;
        }
    }
    return widths;
}

/// Errors add up from the root to each tip. So each channel takes at most an equal share of what those above it have
/// left, with the most that move on any way down from it. Returns the largest sum.
PoseError narrow(const Layout& layout, DenseFrames& dense, std::span<const Lever> levers, PoseError bound,
                 Widths& widths) {
    std::vector<int> sharers(levers.size());
    for (std::size_t joint = levers.size(); joint-- > 0;) {
        sharers[joint] += static_cast<int>(std::ranges::count(widths[joint], mostBytes));
        if (const std::int32_t parent = layout.parents[joint]; parent != rig::absent) {
            sharers[parent] = std::max(sharers[parent], sharers[joint]);
        }
    }
    PoseError worst;
    std::vector<PoseError> spent(levers.size());
    for (std::size_t joint = 0; joint < levers.size(); ++joint) {
        spent[joint] = layout.parents[joint] == rig::absent ? PoseError() : spent[layout.parents[joint]];
        for (std::size_t channel = 0; channel < channelPlanes.size(); ++channel) {
            std::uint8_t& bytes = widths[joint][channel];
            const auto errorOf = [&](float change) {
                return levers[joint].errorOf(channelPlanes[channel].channel, change);
            };
            const auto errorAt = [&](std::uint8_t width) {
                return errorOf(roundingOf(dense.range(joint, channel), width));
            };
            const PoseError left = bound + spent[joint] * -1.0F;
            const PoseError share = left * (1.0F / static_cast<float>(bytes > 0 ? sharers[joint]-- : 1));
            // Exporters key every channel, so many are the rest pose's but for their last digits.
            if (const PoseError error = errorOf(dense.distanceFromRest(joint, channel));
                isWithin(error, left * 0.02F)) {
                dense.putAtRest(joint, channel);
                bytes = 0;
                spent[joint] = spent[joint] + error;
                continue;
            }
            while (bytes > 0 && isWithin(errorAt(bytes - 1), share)) {
                --bytes;
            }
            spent[joint] = spent[joint] + errorAt(bytes);
        }
        worst.include(spent[joint]);
    }
    return worst;
}

class Packer {
public:
    Packer(const Layout& layout, const DenseFrames& dense, const Widths& widths, ClipBlock& block)
        : layout_(layout), dense_(dense), widths_(widths), block_(block) {}

    void pack() {
        block_.groups.resize(layout_.groupCount());
        forEachTrack(&Packer::layOut);
        block_.tables.shrink_to_fit();
        if (block_.frameStride > 0) {
            block_.frames.resize(dense_.frameCount() * block_.frameStride + ClipBlock::shuffleReach);
            forEachTrack(&Packer::fill);
        }
    }

private:
    using Track = ClipBlock::Track;

    void forEachTrack(void (Packer::*work)(std::size_t firstSlot, std::size_t channel, Track& track)) {
        for (std::size_t group = 0; group < block_.groups.size(); ++group) {
            for (std::size_t channel = 0; channel < channelPlanes.size(); ++channel) {
                (this->*work)(group * groupSize, channel, block_.groups[group][channel]);
            }
        }
    }

    glm::vec4 stillValue(std::size_t slot, std::size_t channel) const {
        const glm::vec4 middle = dense_.least(slot, channel) + 0.5F * dense_.range(slot, channel);
        const bool isOffUnit = channelPlanes[channel].channel == rig::Channel::Rotation &&
                               std::abs(glm::dot(middle, middle) - 1.0F) > 1e-6F;
        return isOffUnit ? glm::normalize(middle) : middle;
    }

    bool isAtRest(std::size_t firstSlot, std::size_t channel) const {
        for (std::size_t slot = firstSlot; slot < firstSlot + groupSize; ++slot) {
            if (dense_.distanceFromRest(slot, channel) > 0.0F) {
                return false;
            }
        }
        return true;
    }

    void layOut(std::size_t firstSlot, std::size_t channel, Track& track) {
        ClipBlock::Shuffle shuffle;
        shuffle.fill(ClipBlock::noByte);
        std::size_t total = 0;
        for (std::size_t lane = 0; lane < groupSize; ++lane) {
            total += widths_[firstSlot + lane][channel];
        }
        for (std::size_t lane = 0; lane < groupSize; ++lane) {
            track.lowBytes =
                lane == groupSize / 2 && total > ClipBlock::shuffleReach ? track.planeBytes : track.lowBytes;
            for (std::size_t byte = 0; byte < widths_[firstSlot + lane][channel]; ++byte) {
                shuffle[lane * sizeof(float) + byte] = track.planeBytes++ - track.lowBytes;
            }
        }
        const bool moves = track.planeBytes > 0;
        if (!moves && isAtRest(firstSlot, channel)) {
            return;
        }
        if (channelPlanes[channel].channel != rig::Channel::Rotation) {
            (channel == 0 ? block_.translatedGroups : block_.scaledGroups) =
                static_cast<std::uint32_t>(firstSlot / groupSize + 1);
        }
        track.kind = moves ? Track::Kind::Moving : Track::Kind::Still;
        track.table = static_cast<std::uint32_t>(block_.tables.size());
        track.offset = static_cast<std::uint32_t>(block_.frameStride);
        block_.frameStride += channelPlanes[channel].count * track.planeBytes;
        if (moves) {
            block_.tables.push_back(std::bit_cast<GroupFloats>(shuffle));
        }
        for (int part = 0; part < static_cast<int>(channelPlanes[channel].count); ++part) {
            GroupFloats least{};
            GroupFloats step{};
            for (std::size_t lane = 0; lane < groupSize; ++lane) {
                const std::size_t slot = firstSlot + lane;
                const std::uint8_t bytes = widths_[slot][channel];
                least.lane[lane] = (bytes == 0 ? stillValue(slot, channel) : dense_.least(slot, channel))[part];
                step.lane[lane] = stepOf(dense_.range(slot, channel)[part], bytes);
            }
            block_.tables.push_back(least);
            if (moves) {
                block_.tables.push_back(step);
            }
        }
    }

    void fill(std::size_t firstSlot, std::size_t channel, Track& track) {
        std::size_t offset = track.offset;
        for (std::size_t part = 0; part < channelPlanes[channel].count && track.planeBytes > 0; ++part) {
            for (std::size_t lane = 0; lane < groupSize; ++lane) {
                const std::size_t bytes = widths_[firstSlot + lane][channel];
                const double least = block_.tables[track.table + 1 + 2 * part].lane[lane];
                const double step = block_.tables[track.table + 2 + 2 * part].lane[lane];
                const double most = (1U << (8 * bytes)) - 1U;
                for (std::size_t frame = 0; frame < dense_.frameCount() && std::isnormal(step); ++frame) {
                    const double value = dense_.at(frame, firstSlot + lane, channelPlanes[channel].first + part);
                    const auto steps = static_cast<std::uint32_t>(std::min(most, (value - least) / step + 0.5));
                    for (std::size_t byte = 0; byte < bytes; ++byte) {
                        block_.frames[frame * block_.frameStride + offset + byte] =
                            static_cast<std::uint8_t>(steps >> (8 * byte));
                    }
                }
                offset += bytes;
            }
        }
    }

    const Layout& layout_;
    const DenseFrames& dense_;
    const Widths& widths_;
    ClipBlock& block_;
};

} // namespace

ClipBlock compileBlock(const rig::Model& model, const Layout& layout, const rig::Clip& clip, BlockSpan span,
                       const Tolerances& tolerances, PoseError bound) {
    // The rest of the bound is for the rounding of floats. A spline cannot be followed with no error at all.
    constexpr float usableShare = 0.85F;
    constexpr float splinesShare = 0.65F;
    const PoseError ofSplines{bound.metres > 0.0F ? splinesShare * bound.metres : 2e-5F,
                              bound.radians > 0.0F ? splinesShare * bound.radians : glm::radians(0.01F)};
    const std::vector<Lever> levers = leversOf(layout, tolerances, clip, span);
    const FrameTimes times = chooseFrameTimes(layout, clip, span, levers, ofSplines);
    DenseFrames dense(model, layout, clip, times.frames);

    // A few frames take less room than their tables, so narrowing them would lose something for nothing.
    constexpr std::size_t fewFrames = 8;
    const PoseError left = dense.frameCount() <= fewFrames ? PoseError() : bound * usableShare + times.error * -1.0F;
    Widths widths = fullWidths(dense, layout.groupCount() * groupSize);
    ClipBlock block;
    block.error = times.error + narrow(layout, dense, levers, left, widths);
    std::ranges::transform(times.frames, std::back_inserter(block.times), &FrameTime::time);
    constexpr float shortestSpan = 1e-6F;
    block.framesPerSecond = static_cast<float>(dense.frameCount() - 1) / std::max(span.end - span.start, shortestSpan);
    Packer(layout, dense, widths, block).pack();
    return block;
}

} // namespace sinew::pose
