#pragma once

#include <sinew/author/edit/track.h>

namespace sinew::author {

/// Something done to the keys of one channel: first the change, to those in the spans, and then the keys are set.
struct ChannelRevision {
    std::vector<project::Span> spans; ///< In order, and apart.
    project::KeyChange change;
    std::vector<project::Key> keys; ///< In order of time.
};

using Revision = std::map<ChannelId, ChannelRevision>;

bool contains(std::span<const project::Span> spans, double time);
/// Where the change puts a key.
double landingTime(const project::KeyChange& change, double time, double fps);
bool changesOnlyTime(const project::KeyChange& change);

/// A key of a curve, at a new time.
struct Stamp {
    double time = 0.0;
    std::size_t key = 0;
};

std::vector<Stamp> stampsOf(const rig::Curve& curve);

void changeKeys(std::vector<TrackKey>& keys, std::span<const project::Span> spans, const project::KeyChange& change,
                double fps);
void changeKeys(std::vector<Stamp>& keys, std::span<const project::Span> spans, const project::KeyChange& change,
                double fps);
/// Each takes the place of any key at its time.
void setKeys(Track& track, const std::vector<project::Key>& keys, double fps);
void revise(Track& track, const ChannelRevision& revision, double fps);

} // namespace sinew::author
