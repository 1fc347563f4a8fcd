#include <sinew/io/project/rigging_reader.h>

#include <sinew/io/project/vector_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

/// A world value, a node's name, or {"node", "offset"}. `read` reads the value or the offset.
template <class Followed, class Read>
void readFollowed(ObjectReader& owner, const char* key, Followed& followed, std::string& node, Read read) {
    const Json* json = owner.any(key);
    if (!owner.has(key)) {
        return;
    }
    followed = {};
    node.clear();
    if (json != nullptr && json->is_object()) {
        ObjectReader reader = owner.child(*json, key);
        node = reader.text("node").value_or("");
        followed.value = read(reader, "offset").value_or(followed.value);
        reader.warnOfUnknownKeys();
    } else if (json != nullptr && json->is_string()) {
        node = json->get<std::string>();
    } else {
        const auto world = read(owner, key);
        followed = {world.value_or(followed.value), {}, world ? ChainSource::World : ChainSource::None};
        return;
    }
    followed.source = node.empty() ? ChainSource::None : ChainSource::Node;
    if (node.empty()) {
        owner.error(fmt::format("{} must name the node that it follows", owner.quoted(key)));
    }
}

} // namespace

std::vector<project::NamedShare> readShares(ObjectReader& owner, std::string_view key) {
    std::vector<project::NamedShare> shares;
    if (const Json* map = owner.object(key)) {
        ObjectReader reader = owner.child(*map, key);
        for (const auto& entry : map->items()) {
            if (const std::optional<double> share = reader.number(entry.key(), 0.0, 1.0)) {
                shares.push_back({entry.key(), *share});
            }
        }
    }
    return shares;
}

void readChain(ObjectReader& reader, project::ChainEntry& chain) {
    Chain& values = chain.values;
    const auto readNumber = [&](const char* key, float& field, double most) {
        field = static_cast<float>(reader.number(key, 0.0, most).value_or(field));
    };
    values.type = static_cast<ChainType>(
        reader.choice("type", {"twoBone", "lookAt"}).value_or(static_cast<std::size_t>(values.type)));
    chain.bone = reader.text("bone").value_or(chain.bone);
    values.enabled = reader.boolean("enabled").value_or(values.enabled);
    readNumber("weight", values.weight, 1.0);
    readFollowed(reader, "target", values.target, chain.targetNode, readVector);
    if (values.type == ChainType::LookAt) {
        values.axis = readVector(reader, "axis").value_or(values.axis);
        readNumber("limit", values.limit, 180.0);
        chain.spread =
            reader.any("spread") != nullptr || reader.has("spread") ? readShares(reader, "spread") : chain.spread;
    } else {
        readFollowed(reader, "pole", values.pole, chain.poleNode, readVector);
        readFollowed(reader, "rotation", values.rotation, chain.rotationNode, readRotation);
        readNumber("rotationWeight", values.rotationWeight, 1.0);
        readNumber("softness", values.softness, 1.0);
        chain.skip = reader.any("skip") != nullptr || reader.has("skip") ? reader.texts("skip") : chain.skip;
        chain.anchor = reader.text("anchor").value_or(reader.has("anchor") ? "" : chain.anchor);
        readNumber("anchorTime", values.anchorTime, 1000.0);
        readNumber("anchorPin", values.anchorPin, 1.0);
    }
}

} // namespace sinew::io
