#include <sinew/io/fbx/constraints.h>

#include <sinew/core/result.h>
#include <sinew/io/fbx/nodes.h>

#include <fmt/core.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

/// By a plain constraint, by an IK chain, or as a bone of a HumanIK character.
bool isDriven(const Link& link) {
    return link.property.starts_with("Constrained") || link.property == "First Joint" ||
           link.property.ends_with("Link");
}

bool isBaked(const Take& take, const Object& node, std::string_view kind) {
    if (kind == "Parent-Child" && take.hasKeys(node, "Lcl Translation")) {
        return true;
    }
    return take.hasKeys(node, kind.starts_with("Position") ? "Lcl Translation"
                              : kind.starts_with("Scale")  ? "Lcl Scaling"
                                                           : "Lcl Rotation");
}

bool movesInTheWorld(const Document& document, const Object* node, const std::set<const Object*>& moving) {
    while (node != nullptr && !moving.contains(node)) {
        node = parentOf(document, *node);
    }
    return node != nullptr;
}

} // namespace

void warnOfUnbakedConstraints(const Document& document, const Take& take, const std::set<const Object*>& moving,
                              Diagnostics& warnings) {
    for (const Object* constraint : document.objects("Constraint")) {
        const std::string_view kind = subclassOf(*constraint);
        const std::vector<Link> links = document.sources(*constraint, "Model");
        const auto driven = std::ranges::find_if(links, isDriven);
        const auto moves = [&](const Link& link) { return movesInTheWorld(document, link.from, moving); };
        const auto hasItsKeys = [&](const Link& link) { return isDriven(link) && isBaked(take, *link.from, kind); };
        // A character's control rig is not linked to it directly.
        const bool hasWork = kind == "Character" ? !moving.empty() : std::ranges::any_of(links, moves);
        if (driven != links.end() && hasWork && document.number(*constraint, "Active", 1) != 0 &&
            std::ranges::none_of(links, hasItsKeys)) {
            addWarning(warnings, "clip \"" + take.name() + "\"",
                       fmt::format("\"{}\" has no keys, and the constraint \"{}\" that drives it is not played. Export "
                                   "it with baked animation",
                                   nameOf(*driven->from), nameOf(*constraint)));
        }
    }
}

} // namespace sinew::io::fbx
