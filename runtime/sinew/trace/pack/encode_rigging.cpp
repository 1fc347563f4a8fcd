#include <sinew/trace/pack/encoder.h>

namespace sinew::trace {

static auto encodeOffset(Encoder& out, const project::Offset& offset) {
    const auto& [move, turn] = offset;
    return out.run<float>(std::array{move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w});
}

static auto encodeVector(Encoder& out, glm::vec3 vector) {
    return out.run<float>(std::array{vector});
}

static auto encodeValue(Encoder& out, ChainSource source, const std::string& node, const auto& numbers) {
    return out.table(schema::CreateChainValue, std::tuple{static_cast<schema::ChainSource>(source), out.text(node),
                                                          out.run<double>(std::array{numbers})});
}

flatbuffers::Offset<schema::NamedShare> encode(Encoder& out, const project::NamedShare& share) {
    return out.table(schema::CreateNamedShare, std::tuple{out.text(share.name), share.share});
}

static auto encode(Encoder& out, const project::ChainEntry& entry) {
    const Chain& chain = entry.values;
    const glm::quat turn = chain.rotation.value;
    return out.table(
        schema::CreateChain,
        std::tuple{
            out.text(entry.name), static_cast<schema::ChainType>(chain.type), chain.enabled, out.text(entry.bone),
            chain.weight, encodeValue(out, chain.target.source, entry.targetNode, chain.target.value),
            encodeValue(out, chain.pole.source, entry.poleNode, chain.pole.value),
            encodeValue(out, chain.rotation.source, entry.rotationNode, glm::dvec4(turn.x, turn.y, turn.z, turn.w)),
            chain.rotationWeight, chain.softness, out.list(entry.skip), out.text(entry.anchor), chain.anchorTime,
            chain.anchorPin, encodeVector(out, chain.axis), chain.limit, out.list(entry.spread)});
}

static auto encode(Encoder& out, const project::SocketPoint& point) {
    return out.table(schema::CreateSocketPoint,
                     std::tuple{out.text(point.name), out.text(point.node), encodeOffset(out, point.offset)});
}

static auto encode(Encoder& out, const project::SocketSet& set) {
    return out.table(schema::CreateSocketSet,
                     std::tuple{out.text(set.name), out.text(set.bone), out.text(set.prop), out.list(set.points)});
}

static auto encode(Encoder& out, const project::AnchorSpan& span) {
    return out.table(schema::CreateAnchorSpan, std::tuple{span.from, span.to, out.text(span.socket), span.pin});
}

static auto encode(Encoder& out, const project::ClipAnchors& anchors) {
    return out.table(schema::CreateClipAnchors, std::tuple{out.text(anchors.clip), out.text(anchors.bone),
                                                           out.text(anchors.donor), out.list(anchors.spans)});
}

flatbuffers::Offset<schema::PropRule> encode(Encoder& out, const project::PropRule& rule) {
    return out.table(schema::CreatePropRule, std::tuple{out.text(rule.name), rule.visible, out.text(rule.bone),
                                                        encodeOffset(out, rule.offset)});
}

static auto encode(Encoder& out, const project::Prop& prop) {
    return out.table(schema::CreateProp,
                     std::tuple{out.text(prop.name), out.text(prop.node), out.text(prop.file.empty() ? prop.bone : ""),
                                encodeOffset(out, prop.offset), prop.visible, out.list(prop.onEvents)});
}

static auto encode(Encoder& out, const project::Collider& collider) {
    return out.table(schema::CreateCollider,
                     std::tuple{out.text(collider.name), out.text(collider.bone), encodeVector(out, collider.position),
                                encodeVector(out, collider.end), collider.radius});
}

static auto encode(Encoder& out, const project::SpringBones& bones) {
    return out.table(schema::CreateSpringBones,
                     std::tuple{out.text(bones.name), out.text(bones.bone), bones.stiffness, bones.damping,
                                encodeVector(out, bones.gravity), bones.limit, bones.radius, bones.tip,
                                bones.colliders.has_value(),
                                out.list(bones.colliders.value_or(std::vector<std::string>()))});
}

flatbuffers::Offset<schema::Rigging> encode(Encoder& out, const project::Rigging& rigging) {
    return out.table(schema::CreateRigging,
                     std::tuple{out.list(rigging.chains), out.list(rigging.socketSets), out.text(rigging.liveSockets),
                                out.text(rigging.donorSockets), out.list(rigging.anchors), out.list(rigging.props),
                                out.list(rigging.springs), out.list(rigging.colliders)});
}

} // namespace sinew::trace
