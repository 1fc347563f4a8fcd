#include <sinew/io/project/motion_reader.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

using project::TreeType;

std::string readDriver(ObjectReader& reader, std::string_view whatItDrives) {
    std::string name = reader.text("parameter").value_or("");
    if (name.empty()) {
        reader.error(
            fmt::format("{} must name the context entry that drives {}", reader.quoted("parameter"), whatItDrives));
    }
    return name;
}

std::vector<std::string> readAxes(ObjectReader& tree, TreeType type) {
    if (type != TreeType::TwoD) {
        return type == TreeType::OneD ? std::vector{readDriver(tree, "the tree")} : std::vector<std::string>();
    }
    std::vector<std::string> names = tree.texts("parameters");
    if (names.size() != 2 || std::ranges::any_of(names, &std::string::empty)) {
        tree.error(fmt::format("{} must name the two context entries that drive the tree", tree.quoted("parameters")));
        names.resize(2);
    }
    return names;
}

void readTreeSync(ObjectReader& tree, project::Motion& motion) {
    const Json* sync = tree.any("sync");
    if (sync != nullptr && sync->is_array()) {
        motion.syncEvents = tree.texts("sync");
        motion.matchesEvents = true;
    } else {
        motion.matchesEvents = tree.choice("sync", {"phase", "events"}) == 1;
    }
}

/// False if it has none.
bool readPlaceInTree(ObjectReader& entry, TreeType type, project::Motion& child) {
    if (type == TreeType::Direct) {
        child.weightParameter = readDriver(entry, "this child's weight");
        return true;
    }
    const char* key = type == TreeType::OneD ? "threshold" : "position";
    const Json* json = entry.any(key);
    if (json == nullptr) {
        entry.error(fmt::format("{} is missing: give the {} at which this child plays alone", entry.quoted(key),
                                type == TreeType::OneD ? "value" : "two values"));
    } else if (type == TreeType::OneD) {
        child.position[0] = entry.number(key).value_or(0.0);
        return json->is_number();
    } else if (json->is_array() && json->size() == 2 && std::ranges::all_of(*json, &Json::is_number)) {
        child.position = json->get<std::array<double, 2>>();
        return true;
    } else {
        entry.error(fmt::format("{} must be two numbers, such as [0, 1.5]", entry.quoted(key)));
    }
    return false;
}

std::optional<project::Motion> readBlendTree(ObjectReader tree) {
    const std::optional<std::size_t> type = tree.choice("type", {"1d", "2d", "direct"});
    if (!type && tree.any("type") != nullptr) {
        return std::nullopt;
    }
    project::Motion motion{.type = static_cast<TreeType>(type.value_or(0))};
    motion.parameters = readAxes(tree, motion.type);
    readTreeSync(tree, motion);
    const Json* children = tree.array("children");
    if (children == nullptr || children->empty()) {
        tree.error(fmt::format("{} must list at least one clip", tree.quoted("children")));
        return std::nullopt;
    }
    for (std::size_t index = 0; index < children->size(); ++index) {
        ObjectReader entry = tree.child((*children)[index], fmt::format("children[{}]", index));
        if (!entry.isObject()) {
            continue;
        }
        const std::optional<project::Motion> read = readMotion(entry);
        project::Motion child = read.value_or(project::Motion());
        const bool hasPlace = readPlaceInTree(entry, motion.type, child);
        child.sync = entry.boolean("sync").value_or(true);
        entry.warnOfUnknownKeys();
        if (read) {
            // One without a place is still checked for its clip. A place of its own spares it a second message.
            child.position[0] = hasPlace ? child.position[0] : -1e9 - static_cast<double>(index);
            motion.children.push_back(std::move(child));
        }
    }
    tree.warnOfUnknownKeys();
    return motion.children.empty() ? std::nullopt : std::optional(std::move(motion));
}

} // namespace

std::optional<project::Motion> readMotion(ObjectReader& owner) {
    const bool hasClip = owner.any("clip") != nullptr;
    const bool hasTree = owner.any("blendTree") != nullptr;
    if (hasClip == hasTree) {
        owner.error(
            fmt::format(R"({} needs either "clip" or "blendTree"{})", owner.quoted(""), hasClip ? ", not both" : ""));
        return std::nullopt;
    }
    if (hasTree) {
        const Json* tree = owner.object("blendTree");
        return tree == nullptr ? std::nullopt : readBlendTree(owner.child(*tree, "blendTree"));
    }
    const std::optional<std::string> clip = owner.text("clip");
    return clip ? std::optional(project::Motion{.clip = *clip}) : std::nullopt;
}

} // namespace sinew::io
