#include <sinew/layers/event_sync.h>

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <set>

namespace sinew::layers {
namespace {

/// Clips with 7 and 11 strides would share a cycle of 77.
constexpr std::size_t mostSegments = 256;

struct Marker {
    std::uint32_t name;
    double place; ///< 0 to 1 through its clip.
};

struct MarkedClip {
    Motion* clip;
    std::vector<Marker> markers;
};

std::set<std::uint32_t> instantNames(const LayerSet& set, const Motion& clip) {
    std::set<std::uint32_t> names;
    for (const ClipEvent& event : set.eventsOfClip[clip.clip].of(set.events)) {
        if (!event.isRange()) {
            names.insert(event.nameId);
        }
    }
    return names;
}

/// Of the clips that have any of the wanted events, those that all have.
std::vector<std::uint32_t> sharedNames(const LayerSet& set, std::span<Motion* const> clips,
                                       std::span<const std::string> wanted) {
    std::optional<std::set<std::uint32_t>> shared;
    for (const Motion* clip : clips) {
        std::set<std::uint32_t> names = instantNames(set, *clip);
        std::erase_if(names, [&](std::uint32_t id) {
            return !wanted.empty() && std::ranges::count(wanted, set.events[id].name) == 0;
        });
        if (shared && !names.empty()) {
            std::erase_if(*shared, [&](std::uint32_t id) { return !names.contains(id); });
        } else if (!names.empty()) {
            shared = std::move(names);
        }
    }
    return shared ? std::vector(shared->begin(), shared->end()) : std::vector<std::uint32_t>();
}

std::vector<Marker> markersOf(const LayerSet& set, const Motion& clip, std::span<const std::uint32_t> names) {
    std::vector<Marker> markers;
    for (const ClipEvent& event : set.eventsOfClip[clip.clip].of(set.events)) {
        if (!event.isRange() && std::ranges::count(names, event.nameId) != 0) {
            markers.push_back({event.nameId, event.time / clip.duration});
        }
    }
    return markers;
}

/// The first of its own markers from which a looping clip repeats the leader's, in order.
std::optional<std::size_t> findTurn(std::span<const Marker> markers, std::span<const Marker> leader) {
    const std::size_t period = std::lcm(markers.size(), leader.size());
    for (std::size_t turn = 0; turn < markers.size(); ++turn) {
        std::size_t index = 0;
        while (index < period && markers[(turn + index) % markers.size()].name == leader[index % leader.size()].name) {
            ++index;
        }
        if (index == period) {
            return turn;
        }
    }
    return std::nullopt;
}

void knotLoops(std::span<MarkedClip> clips, const MarkedClip& leader, Variant& variant) {
    std::size_t segments = leader.markers.size();
    for (const MarkedClip& each : clips) {
        const std::size_t joint = std::lcm(segments, each.markers.size());
        each.clip->isMatched = joint <= std::max(segments, mostSegments) && findTurn(each.markers, leader.markers);
        segments = each.clip->isMatched ? joint : segments;
    }
    for (const auto& [clip, markers] : clips) {
        const std::size_t turn = clip->isMatched ? *findTurn(markers, leader.markers) : 0;
        for (std::size_t index = turn; clip->isMatched && index <= turn + segments; ++index) {
            const std::size_t wholeCycles = index / markers.size();
            clip->knots.push_back(markers[index % markers.size()].place + static_cast<double>(wholeCycles));
        }
    }
    variant.segments = static_cast<std::uint32_t>(segments);
    // The leader's time 0 lies in the segment that ends at its first event.
    const std::vector<double>& knots = leader.clip->knots;
    const double lastLength = knots.back() - knots[segments - 1];
    const double before = knots.front() > 0.0 ? knots.front() / lastLength : 0.0;
    variant.startPhase = before > 0.0 ? 1.0 - before / static_cast<double>(segments) : 0.0;
}

void knotSingles(std::span<MarkedClip> clips, const MarkedClip& leader, Variant& variant) {
    variant.segments = static_cast<std::uint32_t>(leader.markers.size() + 1);
    for (const auto& [clip, markers] : clips) {
        clip->isMatched = std::ranges::equal(markers, leader.markers, {}, &Marker::name, &Marker::name);
        if (clip->isMatched) {
            clip->knots = {0.0};
            std::ranges::transform(markers, std::back_inserter(clip->knots), &Marker::place);
            clip->knots.push_back(1.0);
        }
    }
}

/// It plays evenly, once for each of the leader's cycles.
void knotEvenly(const Variant& variant, const Motion& leader, Motion& clip) {
    const double cycles = std::round(leader.knots.back() - leader.knots.front());
    for (std::uint32_t index = 0; index <= variant.segments; ++index) {
        clip.knots.push_back(cycles * (static_cast<double>(index) / variant.segments - variant.startPhase));
    }
}

} // namespace

std::vector<std::string> matchEvents(const LayerSet& set, const rig::Model& model, std::span<const std::string> names,
                                     bool loops, Variant& variant) {
    const std::vector<Motion*> all = leavesOf(variant.motion);
    std::vector<Motion*> synced = all;
    std::erase_if(synced, [](const Motion* clip) { return !clip->sync || clip->duration <= 0.0; });
    variant.matchedNames = sharedNames(set, synced, names);
    if (variant.matchedNames.empty()) {
        return {
            fmt::format("the blend tree's clips share no event{}, so they keep in step by phase; give each an event "
                        "of the same name where its foot lands",
                        names.empty() ? "" : fmt::format(R"( of "{}")", fmt::join(names, "\", \"")))};
    }
    std::vector<MarkedClip> marked;
    for (Motion* clip : synced) {
        if (std::vector<Marker> markers = markersOf(set, *clip, variant.matchedNames); !markers.empty()) {
            marked.push_back({clip, std::move(markers)});
        }
    }
    const MarkedClip& leader =
        *std::ranges::min_element(marked, {}, [](const MarkedClip& each) { return each.markers.size(); });
    (loops ? knotLoops : knotSingles)(marked, leader, variant);

    std::vector<std::string> messages;
    for (Motion* clip : all) {
        if (clip->isMatched) {
            continue;
        }
        knotEvenly(variant, *leader.clip, *clip);
        if (clip->sync && clip->duration > 0.0) {
            messages.push_back(fmt::format(R"("{}" does not have the events of "{}" in the same order, so it keeps in )"
                                           R"(step by phase; add them, or give it "sync": false)",
                                           model.clips[clip->clip].name, model.clips[leader.clip->clip].name));
        }
    }
    return messages;
}

} // namespace sinew::layers
