#pragma once

#include <sinew/author/edit/key_layer.h>

#include <set>

namespace sinew::editor {

/// In order, and apart.
using KeySpans = std::vector<project::Span>;

/// Those of the times that lie in the span.
std::span<const float> timesWithin(std::span<const float> times, project::Span span);
std::vector<float> timesWithin(std::span<const float> times, const KeySpans& spans);
/// Where the change puts keys at those times. In order.
std::vector<float> landingTimes(std::vector<float> times, const project::KeyChange& change, double fps);
/// The fewest spans that hold just the chosen ones of `times`.
KeySpans spansOf(std::span<const float> times, std::span<const float> chosen);
bool areSameTimes(std::span<const float> a, std::span<const float> b);

/// The selected keys, as spans of time for each channel: all of a long take costs no more than one key.
class KeySelection {
public:
    struct Part {
        KeySpans spans;           ///< Each starts and ends on a key.
        std::set<int> components; ///< The curves that they were picked on. Empty for all.

        bool hasComponent(int component) const { return components.empty() || components.contains(component); }
    };

    const std::map<author::ChannelId, Part>& parts() const { return parts_; }
    /// Without spans for a channel that has no selected key.
    const Part& part(author::ChannelId id) const;
    bool isEmpty() const { return parts_.empty(); }
    /// From the first selected key to the last.
    std::optional<project::Span> extent() const;

    /// `times` are the channel's. A component of -1 stands for all.
    void add(author::ChannelId id, std::span<const float> times, const KeySpans& spans, int component = -1);
    void remove(author::ChannelId id, std::span<const float> times, project::Span span);
    void removeComponent(author::ChannelId id, int component) { parts_.at(id).components.erase(component); }
    /// Drops what is not a key of those channels, which are in order.
    void keepWithin(const author::KeyLayer& keys, const std::vector<author::ChannelId>& channels);
    /// The same keys in `after`, which the change has made of `before`.
    void follow(const project::KeyChange& change, const author::KeyLayer& before, const author::KeyLayer& after);

private:
    std::map<author::ChannelId, Part> parts_;
};

} // namespace sinew::editor
