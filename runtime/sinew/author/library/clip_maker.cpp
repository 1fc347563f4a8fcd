#include <sinew/author/library/clip_maker.h>

#include <sinew/author/edit/edited_clip.h>
#include <sinew/author/humanoid/stance.h>
#include <sinew/author/library/clip_window.h>
#include <sinew/author/retarget/root_bone.h>
#include <sinew/core/result.h>

#include <fmt/format.h>

namespace sinew::author {
namespace {

rig::Clip uneditedClip(const ClipOrigin& origin) {
    if (origin.blank) {
        return {.duration = origin.blank->duration, .fps = origin.blank->fps};
    }
    return origin.window ? cutClip(*origin.clip, *origin.window) : *origin.clip;
}

std::int32_t jointLabelled(const rig::Skeleton& skeleton, const std::string& label) {
    const std::vector<std::size_t> found = label.empty() ? std::vector<std::size_t>() : skeleton.findAll(label);
    return found.empty() ? rig::absent : static_cast<std::int32_t>(found.front());
}

/// For a rest pose that is a frame of some take, or that lays every bone along one axis.
void takeStance(EditRig& rig, const rig::Model& withClips, const HumanoidMap& map) {
    const Figure figure = standingFigure(withClips, map, rig.toWorld);
    for (std::size_t joint = rig.hips; joint < withClips.skeleton.subtreeEnd(rig.hips); ++joint) {
        rig.stance[joint].rotation = figure.locals[joint].rotation;
    }
    glm::quat& hips = rig.stance[rig.hips].rotation;
    if (const Figure posed(withClips, map, rig.stance, rig.toWorld);
        std::abs(glm::dot(hips, rig.rest.joints[rig.hips].rotation)) < 0.9999F) {
        const glm::vec3 up = posed.up();
        const glm::vec3 facing = posed.facing(up);
        const glm::quat upright = glm::conjugate(glm::quat_cast(glm::mat3(glm::cross(up, facing), up, facing)));
        const glm::quat parent = decompose(posed.world[rig.hips]).rotation * glm::conjugate(hips);
        hips = glm::conjugate(parent) * upright * parent * hips;
    }
    rig.stanceWorld = withClips.skeleton.worldMatrices(rig.stance, rig.toWorld);
}

} // namespace

bool ClipMaker::isChanged(const ListedClip& listed) {
    const project::ClipEntry* entry = listed.entry;
    return listed.window || (entry != nullptr && (entry->blank || entry->bookmarks || !entry->stack.edits.empty()));
}

const EditedClip* ClipMaker::precedent(const std::string& name, const ClipOrigin& origin) const {
    const EditedClip* found = nullptr;
    for (std::size_t index = 0; previous_ != nullptr && index < previousOrigins_.size(); ++index) {
        const bool isBetter = found == nullptr || previous_->model->clips[index].name == name;
        if (previous_->edited[index] && previousOrigins_[index] == origin && isBetter) {
            found = previous_->edited[index].get();
        }
    }
    return found;
}

rig::Clip ClipMaker::make(const ListedClip& listed) {
    const project::ClipEntry* entry = listed.entry;
    const ClipOrigin& origin =
        origins_.emplace_back(ClipOrigin{listed.clip, listed.window, entry != nullptr ? entry->blank : std::nullopt});
    std::shared_ptr<const EditedClip>& edited = result_.edited.emplace_back();
    if (entry != nullptr && !entry->stack.edits.empty()) {
        const EditedClip* old = precedent(listed.name, origin);
        edited = std::make_shared<const EditedClip>(editClip(
            result_.editRig, old != nullptr ? old->source : std::make_shared<const rig::Clip>(uneditedClip(origin)),
            entry->stack, old));
        for (std::size_t index = 0; index < edited->steps.size(); ++index) {
            const EditStep& step = *edited->steps[index];
            for (const std::string& warning : step.warnings) {
                addWarning(result_.diagnostics, "clips." + listed.name,
                           fmt::format("edits[{}]{}: {}", index, step.hasFailed ? " is passed over" : "", warning));
            }
        }
    }
    rig::Clip clip = edited ? edited->toClip() : uneditedClip(origin);
    clip.name = listed.name;
    clip.alias = listed.alias;
    clip.firstFrame = listed.clip && !listed.window ? listed.clip->firstFrame : 0;
    if (entry != nullptr && entry->bookmarks) {
        clip.marks.bookmarks = *entry->bookmarks;
    }
    return clip;
}

EditRig editRigOf(const rig::ModelPtr& body, const rig::Model& original, const HumanoidMap& bones,
                  const project::Space& space, const std::string& rootBone) {
    const bool hasAddedJoints = body->skeleton.joints.size() > original.skeleton.joints.size();
    HumanoidMap moved = bones;
    for (std::int32_t& joint : moved.joints) {
        joint = joint == rig::absent || !hasAddedJoints
                    ? joint
                    : jointLabelled(body->skeleton, original.skeleton.joints[joint].label);
    }
    const std::int32_t named = jointLabelled(body->skeleton, rootBone);
    const std::int32_t root = named != rig::absent ? named : findRootBone(*body, moved);
    EditRig rig(body, space, moved.joints.front(), root);
    if (moved.missingRoles().empty()) {
        takeStance(rig, *body, moved);
    }
    return rig;
}

} // namespace sinew::author
