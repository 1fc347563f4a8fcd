#include <sinew/author/library/locomotion_parts.h>

#include <sinew/author/assemble.h>
#include <sinew/author/humanoid/roles.h>
#include <sinew/project/edits.h>

namespace sinew::author {

project::Body bodyOf(const rig::Skeleton& skeleton, const HumanoidMap& bones) {
    const auto labelOf = [&](int role) {
        return bones.joints[role] == rig::absent ? std::string() : skeleton.joints[bones.joints[role]].label;
    };
    project::Body body{labelOf(role::hips),
                       labelOf(bones.joints[role::chest] == rig::absent ? role::spine : role::chest)};
    for (const int side : role::sides) {
        body.legs[side] = {labelOf(role::upperLeg(side)), labelOf(role::lowerLeg(side)), labelOf(role::foot(side)),
                           labelOf(role::toes(side))};
    }
    return body;
}

void completeLocomotion(project::Project& project, const Assembly& assembly) {
    if (project.locomotion) {
        project.locomotion->body = assembly.body;
    }
}

std::list<project::ClipEntry> addMirroredTakes(const std::optional<project::Locomotion>& locomotion,
                                               std::vector<ListedClip>& list) {
    static const auto mirroring = std::make_shared<const project::Edit>(project::Edit{project::Mirror()});
    std::list<project::ClipEntry> entries;
    for (const std::string& name : mirroredTakes(locomotion)) {
        const auto found =
            std::ranges::find_if(list, [&](const ListedClip& each) { return each.name == name || each.alias == name; });
        // A pack has it already, and a project can have one of its own.
        if (found == list.end() ||
            std::ranges::count(list, project::mirroredName(found->name), &ListedClip::name) > 0) {
            continue;
        }
        project::ClipEntry& entry =
            entries.emplace_back(found->entry != nullptr ? *found->entry : project::ClipEntry());
        if (std::exchange(entry.stack.muted, false)) {
            entry.stack.edits.clear();
        }
        entry.stack.edits.push_back(mirroring);
        list.push_back(
            {project::mirroredName(found->name), "", found->clip, found->importIndex, found->window, &entry});
    }
    return entries;
}

} // namespace sinew::author
