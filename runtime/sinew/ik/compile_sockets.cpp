#include <sinew/ik/compiling.h>

namespace sinew::ik {
namespace {

void requireSocket(const Rig& rig, std::uint32_t set, std::uint32_t socket, std::string_view role, const Finder& find) {
    if (set != none && socket != none && rig.socket(set, socket) == nullptr) {
        find.error(fmt::format(R"(the {} set "{}" has no socket "{}"; add it to that set's "points")", role,
                               rig.sets[set].name, rig.socketNames[socket]));
    }
}

ClipAnchors compileClipAnchors(const project::ClipAnchors& source, double duration, const Rig& rig,
                               const Finder& find) {
    ClipAnchors anchors{find.joint(source.bone),
                        source.donor.empty() ? rig.usualDonor : find.among(rig.sets, source.donor, "donor socket set")};
    for (const project::AnchorSpan& span : source.spans) {
        const std::uint32_t socket = span.socket.empty() ? none : find.among(rig.socketNames, span.socket, "socket");
        requireSocket(rig, anchors.donor, socket, "donor", find);
        requireSocket(rig, anchors.donor == rig.firstLiveSet ? none : rig.firstLiveSet, socket, "live", find);
        const bool isSound = span.from >= 0.0 && span.to > span.from && span.pin >= 0.0 && span.pin <= 1.0;
        if (!isSound) {
            find.error(
                fmt::format(R"(the span from {:g} s to {:g} s must end after it starts, with a "pin" from 0 to 1)",
                            span.from, span.to));
            continue;
        }
        if (span.from > duration) {
            addWarning(find.diagnostics, find.place,
                       fmt::format("the span from {:g} s starts after the clip's end, at {:g} s", span.from, duration));
        }
        // Durations are shown to the millisecond, and people type what they see.
        anchors.spans.push_back({span.from, span.to > duration - 1e-3 ? std::max(span.to, duration) : span.to, socket,
                                 static_cast<float>(span.pin)});
    }
    std::ranges::sort(anchors.spans, {}, &Span::from);
    for (std::size_t index = 1; index < anchors.spans.size(); ++index) {
        if (const Span &first = anchors.spans[index - 1], &second = anchors.spans[index]; second.from < first.to) {
            find.error(fmt::format(
                R"(the spans of "{}" from {:g} s to {:g} s and from {:g} s to {:g} s overlap; a hand has one socket at a time)",
                source.bone, first.from, first.to, second.from, second.to));
        }
    }
    bool isUsed = anchors.joint == none;
    for (const NamedChain& each : rig.chains) {
        if (each.chain.bone.index == anchors.joint && each.chain.anchor) {
            isUsed = true;
            requireSocket(rig, anchors.donor == rig.firstLiveSet ? none : anchors.donor, each.chain.anchor.index,
                          "donor", find);
        }
    }
    if (!isUsed) {
        addWarning(find.diagnostics, find.place,
                   fmt::format(R"(no chain on "{}" has an "anchor", so these have no effect until a game gives it one)",
                               source.bone));
    }
    return anchors;
}

} // namespace

void compileSockets(const RigSource& source, Rig& rig) {
    for (const project::SocketSet& set : source.rigging.socketSets) {
        for (const project::SocketPoint& point : set.points) {
            if (std::ranges::count(rig.socketNames, point.name) == 0) {
                rig.socketNames.push_back(point.name);
            }
        }
    }
    for (const project::SocketSet& set : source.rigging.socketSets) {
        const Finder find = source.at("sockets." + set.name);
        const bool needsBone = !set.bone.empty() || std::ranges::count(set.points, "", &project::SocketPoint::node) > 0;
        const std::uint32_t bone = needsBone ? find.joint(set.bone) : none;
        std::vector<Socket>& sockets =
            rig.sets.emplace_back(SocketSet{set.name, std::vector<Socket>(rig.socketNames.size())}).sockets;
        for (const project::SocketPoint& point : set.points) {
            if (point.name.empty() || set.name.empty()) {
                find.error("a socket and its set each need a name");
            }
            // One with an error still counts, so that what names it is not reported too.
            const std::uint32_t joint = point.node.empty() ? bone : find.joint(point.node);
            sockets[find.among(rig.socketNames, point.name, "socket")] = {
                joint == none ? 0 : joint, {point.offset.position, glm::normalize(point.offset.rotation)}};
        }
    }
    const auto setNamed = [&](const char* key, const std::string& name, std::uint32_t usual) {
        return name.empty() ? usual : source.at(key).among(rig.sets, name, "socket set");
    };
    rig.firstLiveSet = setNamed("liveSockets", source.rigging.liveSockets, rig.sets.empty() ? none : 0);
    rig.usualDonor = setNamed("donorSockets", source.rigging.donorSockets, none);
}

void compileAnchors(const RigSource& source, Rig& rig) {
    for (const NamedChain& each : rig.chains) {
        const Finder find = source.at("ik." + each.name);
        requireSocket(rig, rig.firstLiveSet, each.chain.anchor.index, "live", find);
        requireSocket(rig, rig.usualDonor == rig.firstLiveSet ? none : rig.usualDonor, each.chain.anchor.index, "donor",
                      find);
    }
    for (const project::ClipAnchors& anchors : source.rigging.anchors) {
        // Assembling the model reports an entry that has no clip.
        if (const std::optional<std::size_t> clip = source.model.findClip(anchors.clip)) {
            rig.anchorsOfClip.resize(source.model.clips.size());
            rig.anchorsOfClip[*clip].push_back(compileClipAnchors(anchors, source.model.clips[*clip].duration, rig,
                                                                  source.at("clips." + anchors.clip)));
        }
    }
}

} // namespace sinew::ik
