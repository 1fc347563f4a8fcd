#include <sinew/gpu/pose_pass.h>

namespace sinew::gpu {
namespace {

const ProgramRecipe poseRecipe{{"pose.comp", "transforms.glsl"}};
const ProgramRecipe boundsRecipe{{"bounds.comp"}};

/// As in pose.comp: their matrices fill the shared memory that every device has.
constexpr std::size_t mostSharedJoints = 680;

} // namespace

std::size_t PosePass::mostBytesEach(const DefinitionData& definition, const Palette& palette) {
    const pose::Layout& layout = definition.clips->layout();
    // Two sides of a fade can both load locomotion's pose.
    const std::size_t storedPoses =
        definition.layerSet.outerPose() + definition.layerSet.layers.size() * layers::maxPlaybacks;
    const std::size_t ofProgram =
        pose::Program::capacity * sizeof(glm::uvec4) + storedPoses * layout.groupCount() * sizeof(pose::JointGroup);
    return std::max({ofProgram, posedWords(palette, layout.morphs.size()) * sizeof(glm::uvec4),
                     layout.parents.size() * sizeof(Affine)});
}

unsigned PosePass::features() const {
    const pose::Layout& layout = definition_.clips->layout();
    return static_cast<unsigned>(std::max<std::size_t>(tables_.slotCount, 1) |
                                 std::max<std::size_t>(layout.parents.size(), 1) << 14U |
                                 (layout.compensatedJoints.empty() ? 0U : 1U << 28U));
}

void PosePass::prepare(Programs& programs) const {
    programs.use(poseRecipe, features());
    dispatch({}, 0);
}

void PosePass::reserveResults(std::span<const Staging> parts, BatchBuffers& batch) const {
    batch.count = 0;
    for (const Staging& part : parts) {
        batch.count += part.tickets.size();
    }
    batch.matrices.reserve(batch.count * palette_.entries.size() * sizeof(Affine));
    batch.morphWeights.reserve(batch.count * definition_.clips->layout().morphs.size() * sizeof(float));
}

void PosePass::upload(std::span<const Staging> parts, BatchBuffers& batch) {
    if (std::exchange(uploadedValues_, tables_.values.size() + 1) != tables_.values.size() + 1) {
        indices_.assign(tables_.indices);
        values_.assign(tables_.values);
    }
    reserveResults(parts, batch);
    const std::size_t joints = definition_.clips->layout().parents.size();
    batch.work.reserve(joints > mostSharedJoints ? batch.count * joints * sizeof(Affine) : 0);
    tickets_.clear();
    words_.clear();
    for (const Staging& part : parts) {
        for (const Ticket& ticket : part.tickets) {
            tickets_.emplace_back(ticket).first += static_cast<std::uint32_t>(words_.size());
        }
        words_.insert(words_.end(), part.words.begin(), part.words.end());
    }
    batch.tickets.assign(tickets_);
    batch.words.assign(words_);
}

void PosePass::uploadPosed(std::span<const Staging> parts, BatchBuffers& batch) {
    reserveResults(parts, batch);
    const std::size_t matrixWords = 3 * palette_.entries.size();
    words_.clear();
    weights_.clear();
    for (const Staging& part : parts) {
        for (const Ticket& ticket : part.tickets) {
            const std::span own = std::span(part.words).subspan(ticket.first);
            std::ranges::copy(own.first(matrixWords), std::back_inserter(words_));
            for (std::size_t morph = 0; morph < definition_.clips->layout().morphs.size(); ++morph) {
                weights_.push_back(own[matrixWords + morph / 4][static_cast<int>(morph % 4)]);
            }
        }
    }
    batch.matrices.assign(words_);
    batch.morphWeights.assign(weights_);
}

void PosePass::run(Programs& programs, const BatchBuffers& batch) const {
    if (tables_.slotCount == 0) {
        return;
    }
    const Uniforms uniforms = programs.use(poseRecipe, features());
    const RigTables::Starts& starts = tables_.starts;
    uniforms.set("firstAncestor", starts.ancestors);
    uniforms.set("firstEntry", starts.entries);
    uniforms.set("firstMorph", starts.morphs);
    uniforms.set("firstReference", starts.references);
    uniforms.set("firstMask", starts.masks);
    uniforms.set("firstInverseBind", starts.inverseBinds);
    uniforms.set("rounds", tables_.rounds);
    uniforms.set("entryCount", static_cast<int>(palette_.entries.size()));
    uniforms.set("morphCount", static_cast<int>(definition_.clips->layout().morphs.size()));
    uniforms.set("root", glm::transpose(toMat4(definition_.root)));
    dispatch({indices_.name(), values_.name(), batch.tickets.name(), batch.words.name(), batch.matrices.name(),
              batch.morphWeights.name(), batch.work.name()},
             batch.count);
}

void PosePass::findBounds(Programs& programs, BatchBuffers& batch) {
    if (!boxes_) {
        std::vector<glm::vec4> boxes;
        for (const rig::Bounds& box : palette_.boxes(*definition_.model)) {
            boxes.emplace_back(box.isEmpty() ? glm::vec3(0.0F) : 0.5F * (box.min + box.max), 1.0F);
            boxes.emplace_back(box.isEmpty() ? glm::vec3(-1.0F) : 0.5F * (box.max - box.min), 0.0F);
        }
        boxes_.emplace().assign(boxes);
    }
    batch.bounds.reserve(batch.count * 2 * sizeof(glm::vec4));
    const Uniforms uniforms = programs.use(boundsRecipe);
    uniforms.set("entryCount", static_cast<int>(palette_.entries.size()));
    uniforms.set("characterCount", static_cast<int>(batch.count));
    dispatch({boxes_->name(), batch.matrices.name(), batch.bounds.name()}, groupsForItems(batch.count));
}

} // namespace sinew::gpu
