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
    explicit ClipLibrary(rig::ModelPtr model, const ClipLibrary* previous = nullptr, const RootSetting& root = {});
    ~ClipLibrary();

    struct Place {
        const ClipBlock* block;
        ClipBlock::Cursor cursor;
    };

    const rig::ModelPtr& model() const { return model_; }
    const Layout& layout() const { return layout_; }
    const RootSetting& rootSetting() const { return root_; }

    /// The index of the clip with its root motion taken out, for `seek` and `compileWhole`.
    std::uint32_t inPlace(std::uint32_t clip) const { return clip + static_cast<std::uint32_t>(splits_.size()); }
    /// What was taken out. Once the clip is compiled in place, this neither locks nor allocates.
    const RootPath& rootPath(std::size_t clip) const { return split(clip).path; }

    /// `time` must be within the clip. Once the clip is compiled, this neither locks nor allocates.
    Place seek(std::size_t clip, float time) const {
        const Clip& entry = clips_[clip];
        const auto index = std::min(static_cast<std::size_t>(time * entry.blocksPerSecond), entry.blockCount - 1);
        const ClipBlock* block = blocks_[entry.firstBlock + index].load(std::memory_order_acquire);
        block = block != nullptr ? block : &compile(clip, index);
        return {block, block->seek(time)};
    }

    /// Compiles what is missing of a clip, and returns the whole clip's size in bytes.
    std::size_t compileWhole(std::size_t clip) const;

private:
    struct Clip {
        std::size_t firstBlock;
        std::size_t blockCount;
        float blocksPerSecond; ///< A power of two, so that a time on a block's edge is never rounded across it.
    };
    struct Cache;

    const SplitClip& split(std::size_t clip) const;
    const ClipBlock& compile(std::size_t clip, std::size_t index) const;
    Digest contentOf(const rig::Clip& clip, BlockSpan span) const;

    rig::ModelPtr model_;
    Layout layout_;
    RootSetting root_;
    std::vector<Clip> clips_; ///< The model's, and then the same in place.
    std::shared_ptr<Cache> cache_;
    mutable std::vector<std::atomic<const ClipBlock*>> blocks_;
    mutable std::vector<std::atomic<const SplitClip*>> splits_;
    mutable std::vector<std::shared_ptr<const void>> owned_; ///< Guarded by the cache's mutex.
};

} // namespace sinew::pose
