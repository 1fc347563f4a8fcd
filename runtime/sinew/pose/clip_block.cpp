#include <sinew/pose/clip_block.h>

#include <bit>

namespace sinew::pose {

std::size_t ClipBlock::segmentAt(float time) const {
    // With no branch on the times, which a random seek would mispredict at every step.
    std::size_t first = 0;
    for (std::size_t count = times.size() - 1; count > 1; count -= count / 2) {
        first += static_cast<std::size_t>(times[first + count / 2] <= time) * (count / 2);
    }
    return first;
}

bool ClipBlock::moves(std::size_t slot, std::size_t channel) const {
    const Track& track = groups[slot / groupSize][channel];
    return track.kind == Track::Kind::Moving &&
           std::bit_cast<Shuffle>(tables[track.table])[slot % groupSize * sizeof(float)] != noByte;
}

glm::vec4 ClipBlock::value(const Layout& layout, std::size_t frame, std::size_t slot, std::size_t channel) const {
    const Track& track = groups[slot / groupSize][channel];
    const std::size_t lane = slot % groupSize;
    glm::vec4 result(0.0F);
    for (std::size_t part = 0; part < channelPlanes[channel].count; ++part) {
        float& out = result[static_cast<int>(part)];
        if (track.kind == Track::Kind::Rest) {
            out = layout.rest[slot / groupSize].planes[channelPlanes[channel].first + part].lane[lane];
        } else if (track.kind == Track::Kind::Still) {
            out = tables[track.table + part].lane[lane];
        } else {
            const auto shuffle = std::bit_cast<Shuffle>(tables[track.table]);
            const std::size_t start = frame * frameStride + track.offset + part * track.planeBytes +
                                      (lane < groupSize / 2 ? 0 : track.lowBytes);
            std::uint32_t steps = 0;
            for (std::size_t byte = 0; shuffle[lane * sizeof(float) + byte] != noByte; ++byte) {
                steps |= std::uint32_t{frames[start + shuffle[lane * sizeof(float) + byte]]} << (8 * byte);
            }
            const GroupFloats* range = &tables[track.table + 1 + 2 * part];
            out = range[0].lane[lane] + static_cast<float>(steps) * range[1].lane[lane];
        }
    }
    return result;
}

std::size_t ClipBlock::bytes() const {
    return sizeof(ClipBlock) + std::span(times).size_bytes() + std::span(groups).size_bytes() +
           std::span(tables).size_bytes() + frames.size();
}

} // namespace sinew::pose
