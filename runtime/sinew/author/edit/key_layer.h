#pragma once

#include <sinew/author/edit/edited_clip.h>

namespace sinew::author {

/// The keys that an animator works on: the clip's own, or those of one correction. It reads an edited clip, and answers
/// each edit with a new stack. Times are seconds in the finished clip.
class KeyLayer {
public:
    /// `correction` is an index into the stack, for which canEdit holds. Without it: the clip's own keys.
    explicit KeyLayer(std::shared_ptr<const EditedClip> clip, std::optional<std::size_t> correction = {});

    /// Whether that edit is a correction that plays, with no change of time or side above it.
    static bool canEdit(const project::EditStack& stack, std::size_t index);

    const EditedClip& clip() const { return *clip_; }
    const EditRig& rig() const { return *clip_->rig; }
    double fps() const { return clip_->start.fps; }
    bool isCorrection() const { return correction_ != nullptr; }

    /// Those with a key, in order.
    const std::vector<ChannelId>& channels() const { return channels_; }
    /// Cheap on any take. Empty for a channel without keys. It lasts as long as the layer.
    std::span<const float> times(ChannelId id) const;
    /// Worked out on first use, in a time that grows with the keys. It lasts as long as the layer.
    const Track& track(ChannelId id) const;

    /// The key that makes the finished clip have `value` at that time. `value` is as a curve holds it.
    project::Key keyFor(ChannelId id, double time, std::span<const float> value) const;
    /// Changes the clip's pose at that time as the revision would. It takes no longer on a long take.
    void preview(const Revision& revision, double time, rig::LocalPose& pose) const;
    project::EditStack revised(const Revision& revision) const;

private:
    const Motion& input() const { return clip_->before(index_); }
    const Motion& output() const { return clip_->before(exists_ ? index_ + 1 : index_); }
    /// Null for a channel that the layer's edit does not name.
    const ChannelEdit* editOf(ChannelId id) const;
    /// Whether the keys of the output's curve are the layer's own, and no more.
    bool isPlainCurve(ChannelId id) const;
    Track keysAround(ChannelId id, const ChannelRevision& revision, double time) const;
    std::vector<float> valueWith(const Track& track, double time) const;
    std::vector<float> offsetOfLaterEdits(ChannelId id, double time) const;
    void reviseSetKeys(ChannelId id, const ChannelRevision& revision, project::ChannelKeys& keys) const;
    void reviseSourceKeys(const Revision& revision, project::KeysEdit& edit) const;

    std::shared_ptr<const EditedClip> clip_;
    std::size_t index_ = 0; ///< The place in the stack of the layer's edit, which is made on the first revision.
    bool exists_ = false;
    const project::Correction* correction_ = nullptr;
    std::vector<ChannelId> channels_;
    mutable std::map<ChannelId, Track> tracks_;
    mutable std::map<ChannelId, std::vector<float>> times_;
};

} // namespace sinew::author
