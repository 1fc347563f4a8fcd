#pragma once

#include <sinew/gpu/program.h>
#include <sinew/gpu/rig_tables.h>
#include <sinew/gpu/staging.h>
#include <sinew/gpu/storage.h>

namespace sinew::gpu {

/// The buffers of one batch.
struct BatchBuffers {
    Storage tickets;
    Storage words;
    Storage matrices;
    Storage morphWeights;
    Storage work; ///< Where a skeleton that is too large for shared memory is composed.
    Storage bounds;
    std::size_t count = 0;
};

/// Poses characters of one definition. All three must outlive it.
class PosePass {
public:
    PosePass(const DefinitionData& definition, const Palette& palette, const RigTables& tables)
        : definition_(definition), palette_(palette), tables_(tables) {}

    /// The most that one character takes in any one of a batch's buffers.
    static std::size_t mostBytesEach(const DefinitionData& definition, const Palette& palette);

    /// Compiles the shader, so that `programs` can tell if the driver refuses it.
    void prepare(Programs& programs) const;
    /// For `run`.
    void upload(std::span<const Staging> parts, BatchBuffers& batch);
    /// In place of both, for characters that are all posed. It needs no compute shader.
    void uploadPosed(std::span<const Staging> parts, BatchBuffers& batch);
    void run(Programs& programs, const BatchBuffers& batch) const;
    /// After either.
    void findBounds(Programs& programs, BatchBuffers& batch);

private:
    void reserveResults(std::span<const Staging> parts, BatchBuffers& batch) const;
    unsigned features() const;

    const DefinitionData& definition_;
    const Palette& palette_;
    const RigTables& tables_;
    Storage indices_;
    Storage values_;
    std::size_t uploadedValues_ = 0;
    std::optional<Storage> boxes_;
    std::vector<Ticket> tickets_;
    std::vector<glm::uvec4> words_;
    std::vector<std::uint32_t> weights_;
};

} // namespace sinew::gpu
