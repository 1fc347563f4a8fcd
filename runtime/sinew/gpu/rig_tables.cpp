#include <sinew/gpu/rig_tables.h>

#include <fmt/format.h>

#include <bit>

namespace sinew::gpu {
namespace {

constexpr std::uint32_t movesBit = 1U << 31U;

template <class List>
std::uint32_t endOf(const List& list) {
    return static_cast<std::uint32_t>(list.size());
}

} // namespace

RigTables::RigTables(const DefinitionData& definition, const Palette& palette)
    : slotCount(definition.clips->layout().slotJoints.size()), indices(2 * definition.model->clips.size()),
      clips_(*definition.clips) {
    const pose::Layout& layout = clips_.layout();
    starts.ancestors = static_cast<int>(indices.size());
    addAncestors();
    starts.entries = static_cast<int>(indices.size());
    for (const Palette::Entry& entry : palette.entries) {
        indices.emplace_back(entry.joint, entry.props, 0, 0);
    }
    starts.morphs = static_cast<int>(indices.size());
    indices.resize(indices.size() + slotCount - layout.parents.size(), glm::uvec4(none));
    for (std::uint32_t morph = 0; morph < layout.morphs.size(); ++morph) {
        const auto [slot, component] = layout.morphs[morph];
        indices[starts.morphs + slot - layout.parents.size()][static_cast<int>(component)] = morph;
    }

    addPose(layout.rest.data());
    starts.references = static_cast<int>(values.size());
    for (std::size_t group = 0; group < definition.layerSet.references.size(); group += layout.groupCount()) {
        addPose(&definition.layerSet.references[group]);
    }
    starts.masks = static_cast<int>(values.size());
    for (const pose::Mask& mask : definition.layerSet.masks) {
        for (std::size_t slot = 0; slot < slotCount; ++slot) {
            values.emplace_back(mask.weights[slot / pose::groupSize].lane[slot % pose::groupSize]);
        }
    }
    starts.inverseBinds = static_cast<int>(values.size());
    for (std::size_t row = 0; row < 3; ++row) {
        for (const Palette::Entry& entry : palette.entries) {
            values.push_back(entry.inverseBind.rows[row]);
        }
    }
}

std::string RigTables::problemOf(const DefinitionData& definition) {
    const pose::Layout& layout = definition.clips->layout();
    if (layout.slotJoints.size() > mostSlots) {
        return fmt::format(
            "the GPU poses up to {} joints, with three morph targets counting as one, and the model has {}", mostSlots,
            layout.slotJoints.size());
    }
    const bool isTooVaried = definition.layerSet.masks.size() >= noIndex ||
                             definition.layerSet.references.size() > (noIndex - 1) * layout.groupCount();
    return isTooVaried ? fmt::format("the GPU takes fewer than {} masks and reference poses", noIndex) : "";
}

void RigTables::addPose(const pose::JointGroup* pose) {
    const std::size_t first = values.size();
    values.resize(first + 3 * slotCount);
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        const auto [translation, rotation, scale] = pose::readSlot(pose, slot);
        values[first + slot] = {translation, 0.0F};
        values[first + slotCount + slot] = {rotation.x, rotation.y, rotation.z, rotation.w};
        values[first + 2 * slotCount + slot] = {scale, 0.0F};
    }
}

/// For each joint: whether it ignores its parent's scale, and then its 1st, 2nd, 4th, 8th… ancestor, four to an entry.
void RigTables::addAncestors() {
    const pose::Layout& layout = clips_.layout();
    const std::size_t count = layout.parents.size();
    const std::size_t first = indices.size();
    indices.resize(first + 2 * count, glm::uvec4(none));
    for (std::uint32_t joint = 0; joint < count; ++joint) {
        indices[first + joint].x = std::ranges::binary_search(layout.compensatedJoints, joint) ? 1 : 0;
    }
    std::vector<std::uint32_t> above(layout.parents.begin(), layout.parents.end());
    for (; std::ranges::any_of(above, [](std::uint32_t joint) { return joint != none; }); ++rounds) {
        indices.resize(first + (2 + rounds / 4) * count, glm::uvec4(none));
        // Backwards, so that each reads an ancestor's entry of this round.
        for (std::size_t joint = count; joint-- > 0;) {
            indices[first + (1 + rounds / 4) * count + joint][rounds % 4] = above[joint];
            above[joint] = above[joint] == none ? none : above[above[joint]];
        }
    }
}

void RigTables::addClip(std::uint32_t clip) {
    if (indices[clip].y != 0) {
        return;
    }
    const auto count = static_cast<std::uint32_t>(clips_.blockCount(clip));
    const std::uint32_t first = endOf(indices);
    indices[clip] = {first, count, std::bit_cast<std::uint32_t>(clips_.blocksPerSecond(clip)), 0};
    indices.resize(first + count);
    for (std::uint32_t block = 0; block < count; ++block) {
        const glm::uvec4 entry = addBlock(clips_.block(clip, block));
        indices[first + block] = entry;
    }
}

/// Returns where its segments and its tracks start, its last segment, and its frames a second.
glm::uvec4 RigTables::addBlock(const pose::ClipBlock& block) {
    const glm::uvec4 entry(endOf(values), endOf(indices), endOf(block.times) - 2,
                           std::bit_cast<std::uint32_t>(block.framesPerSecond));
    for (std::size_t frame = 0; frame + 1 < block.times.size(); ++frame) {
        values.emplace_back(block.times[frame], block.times[frame + 1], 0.0F, 0.0F);
    }
    // A slot's track has where each channel's value starts, and then the stride of a frame.
    indices.resize(indices.size() + slotCount);
    const std::span tracks = std::span(indices).last(slotCount);
    std::vector<std::pair<std::uint32_t, int>> moving;
    for (int channel = 0; channel < 3; ++channel) {
        for (std::uint32_t slot = 0; slot < slotCount; ++slot) {
            const auto atRest = static_cast<std::uint32_t>(channel * slotCount + slot);
            if (block.moves(slot, channel)) {
                moving.emplace_back(slot, channel);
            } else if (const glm::vec4 value = block.value(clips_.layout(), 0, slot, channel);
                       value != values[atRest]) {
                tracks[slot][channel] = endOf(values);
                values.push_back(value);
            } else {
                tracks[slot][channel] = atRest;
            }
        }
    }
    for (std::size_t frame = 0; frame < block.times.size(); ++frame) {
        for (const auto& [slot, channel] : moving) {
            tracks[slot][channel] = frame == 0 ? endOf(values) | movesBit : tracks[slot][channel];
            tracks[slot].w = endOf(moving);
            values.push_back(block.value(clips_.layout(), frame, slot, channel));
        }
    }
    return entry;
}

} // namespace sinew::gpu
