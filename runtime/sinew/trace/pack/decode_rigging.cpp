#include <sinew/trace/pack/decoder.h>

namespace sinew::trace {

static project::Offset decodeOffset(Decoder& in, const flatbuffers::Vector<float>* stored) {
    const auto numbers = in.single<std::array<float, 7>>(stored);
    return {{numbers[0], numbers[1], numbers[2]}, glm::quat(numbers[6], numbers[3], numbers[4], numbers[5])};
}

static ChainPoint decodePoint(Decoder& in, const schema::ChainValue& point) {
    return {in.single<glm::dvec3>(point.numbers()), {}, in.choice<ChainSource::Node>(point.source())};
}

project::NamedShare decode(Decoder& in, const schema::NamedShare& share) {
    return {in.text(share.name()), share.share()};
}

static project::ChainEntry decode(Decoder& in, const schema::Chain& chain) {
    const glm::vec4 turn = in.single<glm::dvec4>(chain.rotation()->numbers());
    return {in.text(chain.name()),
            {.type = in.choice<ChainType::LookAt>(chain.type()),
             .enabled = chain.enabled(),
             .target = decodePoint(in, *chain.target()),
             .weight = chain.weight(),
             .softness = chain.softness(),
             .pole = decodePoint(in, *chain.pole()),
             .rotation = {glm::quat(turn.w, turn.x, turn.y, turn.z),
                          {},
                          in.choice<ChainSource::Node>(chain.rotation()->source())},
             .rotationWeight = chain.rotation_weight(),
             .anchorTime = chain.anchor_time(),
             .anchorPin = chain.anchor_pin(),
             .axis = in.single<glm::vec3>(chain.axis()),
             .limit = chain.limit()},
            in.text(chain.bone()),
            in.text(chain.target()->node()),
            in.text(chain.pole()->node()),
            in.text(chain.rotation()->node()),
            in.text(chain.anchor()),
            in.list(chain.skip()),
            in.list(chain.spread())};
}

static project::SocketPoint decode(Decoder& in, const schema::SocketPoint& point) {
    return {in.text(point.name()), in.text(point.node()), decodeOffset(in, point.offset())};
}

static project::SocketSet decode(Decoder& in, const schema::SocketSet& set) {
    return {in.text(set.name()), in.text(set.bone()), in.text(set.prop()), in.list(set.points())};
}

static project::AnchorSpan decode(Decoder& in, const schema::AnchorSpan& span) {
    return {span.from(), span.to(), in.text(span.socket()), span.pin()};
}

static project::ClipAnchors decode(Decoder& in, const schema::ClipAnchors& anchors) {
    return {in.text(anchors.clip()), in.text(anchors.bone()), in.text(anchors.donor()), in.list(anchors.spans())};
}

project::PropRule decode(Decoder& in, const schema::PropRule& rule) {
    return {in.text(rule.name()), rule.visible(), in.text(rule.bone()), decodeOffset(in, rule.offset())};
}

static project::Prop decode(Decoder& in, const schema::Prop& prop) {
    return {.name = in.text(prop.name()),
            .node = in.text(prop.node()),
            .bone = in.text(prop.bone()),
            .offset = decodeOffset(in, prop.offset()),
            .visible = prop.visible(),
            .onEvents = in.list(prop.on_events())};
}

static project::Collider decode(Decoder& in, const schema::Collider& collider) {
    return {in.text(collider.name()), in.text(collider.bone()), in.single<glm::vec3>(collider.position()),
            in.single<glm::vec3>(collider.end()), collider.radius()};
}

static project::SpringBones decode(Decoder& in, const schema::SpringBones& bones) {
    return {in.text(bones.name()),
            in.text(bones.bone()),
            bones.stiffness(),
            bones.damping(),
            in.single<glm::vec3>(bones.gravity()),
            bones.limit(),
            bones.radius(),
            bones.tip(),
            bones.names_colliders() ? std::optional(in.list(bones.colliders())) : std::nullopt};
}

project::Rigging decode(Decoder& in, const schema::Rigging& rigging) {
    return {in.list(rigging.chains()),        in.list(rigging.socket_sets()), in.text(rigging.live_sockets()),
            in.text(rigging.donor_sockets()), in.list(rigging.anchors()),     in.list(rigging.props()),
            in.list(rigging.springs()),       in.list(rigging.colliders())};
}

} // namespace sinew::trace
