#include <sinew/io/project/rigging_reader.h>

#include <sinew/io/project/vector_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

constexpr double longestOffset = 1e6; ///< Metres.

/// As forEachEntry, for a map within the reader's own place.
template <class Read>
void forEachMember(ObjectReader& owner, std::string_view key, Read read) {
    if (const Json* map = owner.object(key)) {
        for (const auto& entry : map->items()) {
            if (ObjectReader reader = owner.child(entry.value(), fmt::format("{}.{}", key, entry.key()));
                reader.isObject()) {
                read(entry.key(), reader);
                reader.warnOfUnknownKeys();
            }
        }
    }
}

project::SocketSet readSocketSet(const std::string& name, ObjectReader& reader) {
    project::SocketSet set{name, reader.text("bone").value_or(""), reader.text("prop").value_or("")};
    forEachMember(reader, "points", [&](const std::string& point, ObjectReader& entry) {
        set.points.push_back({point, entry.text("node").value_or(""), readOffset(entry)});
    });
    return set;
}

project::ClipAnchors readClipAnchors(const std::string& clip, const std::string& bone, ObjectReader& reader) {
    project::ClipAnchors anchors{clip, bone, reader.text("donor").value_or("")};
    const Json* spans = reader.array("spans");
    for (std::size_t index = 0; spans != nullptr && index < spans->size(); ++index) {
        ObjectReader span = reader.child((*spans)[index], fmt::format("spans[{}]", index));
        const std::optional<double> from = span.number("from", 0.0, noLimit);
        const std::optional<double> to = span.number("to", 0.0, noLimit);
        const std::optional<std::string> socket = span.text("socket");
        const double pin = span.number("pin", 0.0, 1.0).value_or(0.0);
        if (from && to && socket) {
            anchors.spans.push_back({*from, *to, *socket, pin});
        } else if (span.isObject() && !(span.any("from") && span.any("to") && span.any("socket"))) {
            span.error(fmt::format(
                R"(each span of "{}" needs "from" and "to" in seconds, and a "socket", which is "" for none)", bone));
        }
        span.warnOfUnknownKeys();
    }
    return anchors;
}

/// The reader of the clip library reports all other faults of `clips`.
std::vector<project::ClipAnchors> readAllAnchors(const Json* clips, Diagnostics& diagnostics) {
    std::vector<project::ClipAnchors> all;
    if (clips == nullptr || !clips->is_object()) {
        return all;
    }
    for (const auto& clip : clips->items()) {
        if (clip.value().contains("anchors") &&
            !(clip.value().contains("removed") && clip.value()["removed"] == true)) {
            ObjectReader reader(clip.value(), "clips." + clip.key(), "", diagnostics);
            forEachMember(reader, "anchors", [&](const std::string& bone, ObjectReader& entry) {
                all.push_back(readClipAnchors(clip.key(), bone, entry));
            });
        }
    }
    return all;
}

project::Prop readProp(const std::string& name, ObjectReader& reader) {
    project::Prop prop{name,
                       reader.text("file").value_or(""),
                       reader.text("node").value_or(""),
                       reader.text("bone").value_or(""),
                       readOffset(reader),
                       reader.number("scale", 1e-6, 1e6).value_or(1.0),
                       reader.boolean("visible").value_or(true),
                       readPropRules(reader, "on")};
    if (name.empty()) {
        reader.error("a prop needs a name");
    }
    if (!prop.file.empty() && (prop.bone.empty() || !prop.node.empty())) {
        reader.error(R"(a prop with a "file" needs the "bone" that it hangs on, and has no "node")");
    }
    return prop;
}

project::SpringBones readSpringBones(const std::string& name, ObjectReader& reader) {
    project::SpringBones bones{name, reader.text("bone").value_or("")};
    bones.stiffness = reader.number("stiffness", 0.0, 1e6).value_or(bones.stiffness);
    bones.damping = reader.number("damping", 0.0, 1e4).value_or(bones.damping);
    if (const Json* gravity = reader.any("gravity"); gravity != nullptr && gravity->is_number()) {
        bones.gravity.y = -static_cast<float>(reader.number("gravity", -1e4, 1e4).value_or(0.0));
    } else {
        bones.gravity = readVector(reader, "gravity").value_or(bones.gravity);
    }
    bones.limit = reader.number("limit", 0.0, 180.0).value_or(bones.limit);
    bones.radius = reader.number("radius", 0.0, longestOffset).value_or(bones.radius);
    bones.tip = reader.number("tip", 0.0, longestOffset);
    if (reader.any("colliders") != nullptr) {
        bones.colliders = reader.texts("colliders");
    }
    return bones;
}

project::Collider readCollider(const std::string& name, ObjectReader& reader) {
    project::Collider collider{name, reader.text("bone").value_or(""),
                               readVector(reader, "position").value_or(glm::dvec3(0.0))};
    collider.end = readVector(reader, "end").value_or(collider.position);
    collider.radius = reader.number("radius", 0.0, longestOffset).value_or(collider.radius);
    return collider;
}

project::ChainEntry readNewChain(const std::string& name, ObjectReader& reader) {
    project::ChainEntry chain{name};
    readChain(reader, chain);
    return chain;
}

} // namespace

std::vector<project::PropRule> readPropRules(ObjectReader& owner, std::string_view key) {
    std::vector<project::PropRule> rules;
    forEachMember(owner, key, [&](const std::string& name, ObjectReader& entry) {
        rules.push_back({name, entry.boolean("visible"), entry.text("bone").value_or(""), readOffset(entry)});
        if (rules.back().bone.empty() && rules.back().offset != project::Offset()) {
            entry.warning(fmt::format(R"("position" and "rotation" have no effect without {})", entry.quoted("bone")));
        }
    });
    return rules;
}

project::Rigging readRigging(ObjectReader& owner, Diagnostics& diagnostics) {
    project::Rigging rigging;
    const auto readAll = [&](const char* key, auto& list, auto read) {
        forEachEntry(owner, key, diagnostics, [&](const std::string& name, const Json&, ObjectReader& entry) {
            list.push_back(read(name, entry));
        });
    };
    readAll("ik", rigging.chains, readNewChain);
    readAll("sockets", rigging.socketSets, readSocketSet);
    readAll("props", rigging.props, readProp);
    readAll("springs", rigging.springs, readSpringBones);
    readAll("colliders", rigging.colliders, readCollider);
    rigging.liveSockets = owner.text("liveSockets").value_or("");
    rigging.donorSockets = owner.text("donorSockets").value_or("");
    rigging.anchors = readAllAnchors(owner.any("clips"), diagnostics);
    return rigging;
}

} // namespace sinew::io
