#pragma once

#include <sinew/core/hasher.h>
#include <sinew/pose/clip_block.h>
#include <sinew/pose/root_path.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace sinew::pose {

/// A model's clips, compiled a block at a time when first asked for. Any thread can use it.
class ClipLibrary {
public:
    /// Blocks with the same content as one of `previous`, a library for an earlier state of the model, are shared.
    explicit ClipLibrary(rig::ModelPtr model, const ClipLibrary* previous = nullptr, const RootSetting& root = {},
                         Tolerances tolerances = {});
    ~ClipLibrary();

    struct Place {
        const ClipBlock* block;
        ClipBlock::Cursor cursor;
    };

    const rig::ModelPtr& model() const { return model_; }
    const Layout& layout() const { return layout_; }
    const RootSetting& rootSetting() const { return root_; }
    const Tolerances& tolerances() const { return tolerances_; }
    float groupReach(std::size_t group) const { return groupReaches_[group]; }

    /// The index of the clip with its root motion taken out, for `seek` and `compileWhole`.
    std::uint32_t inPlace(std::uint32_t clip) const { return clip + static_cast<std::uint32_t>(splits_.size()); }
    /// What was taken out. Once the clip is compiled in place, this neither locks nor allocates.
    const RootPath& rootPath(std::size_t clip) const { return split(clip).path; }

    /// `time` must be within the clip. Once the clip is compiled, this neither locks nor allocates.
    Place seek(std::size_t clip, float time) const {
        const Clip& entry = clips_[clip];
        const ClipBlock& own =
            block(clip, std::min<std::size_t>(static_cast<std::uint32_t>(time * entry.blocksPerSecond),
                                              entry.blockCount - 1));
        return {&own, own.seek(time)};
    }

    std::size_t blockCount(std::size_t clip) const { return clips_[clip].blockCount; }
    float blocksPerSecond(std::size_t clip) const { return clips_[clip].blocksPerSecond; }
    const ClipBlock& block(std::size_t clip, std::size_t index) const {
        const ClipBlock* compiled = blocks_[clips_[clip].firstBlock + index].load(std::memory_order_acquire);
        return compiled != nullptr ? *compiled : compile(clip, index);
    }

    /// Compiles what is missing of a clip, and returns the whole clip's size in bytes.
    std::size_t compileWhole(std::size_t clip) const;
    /// The most by which any of its poses can differ from the source's. It compiles what is missing too.
    PoseError errorOf(std::size_t clip) const;

private:
    struct Clip {
        std::size_t firstBlock;
        std::size_t blockCount;
        float blocksPerSecond; ///< A power of two, so that a time on a block's edge is never rounded across it.
    };
    struct Cache;

    const SplitClip& split(std::size_t clip) const;
    const ClipBlock& compile(std::size_t clip, std::size_t index) const;
    Digest contentOf(const rig::Clip& clip, BlockSpan span, PoseError bound) const;

    rig::ModelPtr model_;
    Layout layout_;
    RootSetting root_;
    Tolerances tolerances_;
    std::vector<float> groupReaches_;
    std::vector<Clip> clips_; ///< The model's, and then the same in place.
    std::shared_ptr<Cache> cache_;
    mutable std::vector<std::atomic<const ClipBlock*>> blocks_;
    mutable std::vector<std::atomic<const SplitClip*>> splits_;
    mutable std::vector<std::shared_ptr<const void>> owned_; ///< Guarded by the cache's mutex.
};

} // namespace sinew::pose
