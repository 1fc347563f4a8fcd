#include <sinew/pose/clip_library.h>

#include <cmath>
#include <map>

namespace sinew::pose {
namespace {

/// Short enough that an edit or a first visit compiles within a frame, long enough that most game clips are one block.
constexpr float blockSeconds = 4.0F;
/// Blocks grow longer past this, so that a wild duration cannot ask for a huge table.
constexpr double maxBlocksInClip = 4096.0;

} // namespace

/// Holds no block alive: one goes with the last library that uses it.
struct ClipLibrary::Cache {
    std::mutex mutex;
    std::map<Digest, std::weak_ptr<const ClipBlock>> blocks;
};

ClipLibrary::ClipLibrary(rig::ModelPtr model, const ClipLibrary* previous, const RootSetting& root,
                         Tolerances tolerances)
    : model_(std::move(model)), layout_(*model_), root_(root), tolerances_(std::move(tolerances)),
      groupReaches_(groupReaches(layout_, tolerances_)),
      cache_(previous != nullptr ? previous->cache_ : std::make_shared<Cache>()), splits_(model_->clips.size()) {
    std::size_t total = 0;
    for (std::size_t index = 0; index < 2 * splits_.size(); ++index) {
        const rig::Clip& clip = model_->clips[index % splits_.size()];
        float blocksPerSecond = 1.0F / blockSeconds;
        while (clip.duration * blocksPerSecond > maxBlocksInClip) {
            blocksPerSecond /= 2;
        }
        const float count = std::max(std::ceil(static_cast<float>(clip.duration) * blocksPerSecond), 1.0F);
        clips_.push_back({total, static_cast<std::size_t>(count), blocksPerSecond});
        total += clips_.back().blockCount;
    }
    blocks_ = std::vector<std::atomic<const ClipBlock*>>(total);
}

ClipLibrary::~ClipLibrary() {
    const std::scoped_lock lock(cache_->mutex);
    owned_.clear();
    std::erase_if(cache_->blocks, [](const auto& entry) { return entry.second.expired(); });
}

std::size_t ClipLibrary::compileWhole(std::size_t clip) const {
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < clips_[clip].blockCount; ++index) {
        bytes += block(clip, index).bytes();
    }
    return bytes;
}

PoseError ClipLibrary::errorOf(std::size_t clip) const {
    PoseError worst;
    for (std::size_t index = 0; index < clips_[clip].blockCount; ++index) {
        worst.include(block(clip, index).error);
    }
    return worst;
}

const SplitClip& ClipLibrary::split(std::size_t clip) const {
    if (const SplitClip* known = splits_[clip].load(std::memory_order_acquire)) {
        return *known;
    }
    const std::scoped_lock lock(cache_->mutex);
    if (splits_[clip].load(std::memory_order_relaxed) == nullptr) {
        const auto made =
            std::make_shared<const SplitClip>(splitRootMotion(model_->skeleton, model_->clips[clip], root_));
        owned_.push_back(made);
        splits_[clip].store(made.get(), std::memory_order_release);
    }
    return *splits_[clip].load(std::memory_order_relaxed);
}

const ClipBlock& ClipLibrary::compile(std::size_t clip, std::size_t index) const {
    const rig::Clip& source = clip < splits_.size() ? model_->clips[clip] : split(clip - splits_.size()).inPlace;
    const std::scoped_lock lock(cache_->mutex);
    std::atomic<const ClipBlock*>& slot = blocks_[clips_[clip].firstBlock + index];
    if (const ClipBlock* compiled = slot.load(std::memory_order_relaxed)) {
        return *compiled;
    }
    const float length = 1.0F / clips_[clip].blocksPerSecond;
    const float start = static_cast<float>(index) * length;
    const BlockSpan span{start, std::min(start + length, static_cast<float>(source.duration))};

    const PoseError bound = tolerances_.boundOf(clip % splits_.size());
    std::weak_ptr<const ClipBlock>& cached = cache_->blocks[contentOf(source, span, bound)];
    std::shared_ptr<const ClipBlock> block = cached.lock();
    if (!block) {
        block = std::make_shared<const ClipBlock>(compileBlock(*model_, layout_, source, span, tolerances_, bound));
        cached = block;
    }
    owned_.push_back(block);
    slot.store(block.get(), std::memory_order_release);
    return *block;
}

Digest ClipLibrary::contentOf(const rig::Clip& clip, BlockSpan span, PoseError bound) const {
    Hasher hasher;
    hasher.addBytes(std::as_bytes(std::span(layout_.rest)));
    hasher.addBytes(std::as_bytes(std::span(layout_.slotJoints)));
    hasher.addBytes(std::as_bytes(std::span(layout_.parents)));
    hasher.addBytes(std::as_bytes(std::span(layout_.compensatedJoints)));
    hasher.addBytes(std::as_bytes(std::span(tolerances_.radii)));
    for (const float number : {span.start, span.end, bound.metres, bound.radians, tolerances_.metresPerUnit}) {
        hasher.add(number);
    }
    for (const rig::Curve& curve : clip.curves) {
        const auto [first, last] = keysShaping(curve, span);
        const std::size_t count = last - first + 1;
        const std::size_t stride = curve.floatsPerKey();
        hasher.add(curve.joint);
        hasher.add(curve.channel);
        hasher.add(curve.interpolation);
        hasher.addBytes(std::as_bytes(std::span(curve.times).subspan(first, count)));
        hasher.addBytes(std::as_bytes(std::span(curve.values).subspan(first * stride, count * stride)));
    }
    return hasher.digest();
}

} // namespace sinew::pose
