#include <sinew/io/assimp/bvh_text.h>
#include <sinew/io/assimp/scene.h>
#include <sinew/io/import/frame_rate.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/still_curves.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <cstdlib>

namespace sinew::io {
namespace {

void timeBvhClip(rig::Clip& clip, const assimp::BvhText& tidy) {
    for (rig::Curve& curve : clip.curves) {
        for (float& time : curve.times) {
            time = static_cast<float>(time * tidy.frameTime);
        }
    }
    clip.duration = static_cast<double>(tidy.frameCount - 1) * tidy.frameTime;
    clip.fps = tidy.frameTime > 0.0 ? snapFrameRate(1.0 / tidy.frameTime) : 0.0;
}

/// Some programs write a joint's position from its offset. Read in the usual way, every such bone would have no length.
void addOffsetsIfRelative(rig::Clip& clip, const rig::Skeleton& skeleton) {
    std::vector<rig::Curve*> collapsed;
    std::size_t bones = 0;
    for (rig::Curve& curve : clip.curves) {
        const rig::Joint& joint = skeleton.joints[curve.joint];
        const float length = glm::length(joint.rest.translation);
        if (curve.channel == rig::Channel::Translation && joint.parent != rig::absent && length > 0.0F) {
            ++bones;
            if (glm::length(glm::vec3(curve.values[0], curve.values[1], curve.values[2])) < 0.5F * length) {
                collapsed.push_back(&curve);
            }
        }
    }
    // One or two could be hips that start at the origin, under a root.
    if (collapsed.size() < 3 || 2 * collapsed.size() <= bones) {
        return;
    }
    for (rig::Curve* curve : collapsed) {
        for (std::size_t index = 0; index < curve->values.size(); ++index) {
            curve->values[index] += skeleton.joints[curve->joint].rest.translation[static_cast<int>(index % 3)];
        }
    }
}

} // namespace

void skimBvh(Skimmer& file, Companions& /*companions*/) {
    double joints = 0.0;
    double channels = 0.0;
    double frames = 1.0;
    std::size_t depth = 0;
    while (!file.atEnd()) {
        const std::string line = lowerCase(trimmed(file.takeLine()));
        const double number = std::atof(line.c_str() + std::min(line.find_first_of("0123456789"), line.size()));
        limits::joints.check(joints += line.starts_with("offset") ? 1 : 0);
        channels += line.starts_with("channels") ? number : 0.0;
        if (line.starts_with("frames")) {
            // A header that promises more than the text can hold is reported as cut off.
            frames = std::min(number, static_cast<double>(file.size()) / (2 * channels + 1));
            limits::keys.check(joints * frames);
        } else if (line.starts_with("frame")) {
            limits::checkClipLength((frames - 1) * parseNumber(trimmed(line.substr(line.find(':') + 1))).value_or(0.0));
            return;
        }
        depth += line.starts_with('{') || line.ends_with('{') ? 1 : 0;
        depth -= line.starts_with('}') && depth > 0 ? 1 : 0;
        limits::checkJointDepth(depth);
    }
}

ImportedModel readBvh(const SourceFile& file) {
    ImportedModel draft;
    const assimp::BvhText tidy = assimp::tidyBvh(file.bytes, draft.warnings);
    const assimp::Scene scene(file, tidy.text);
    scene.readJoints(draft);
    if (tidy.frameCount > 0) {
        scene.readClips(draft);
        rig::Clip& clip = draft.model.clips.at(0);
        clip.name = file.path.stem().string();
        clip.alias = clip.name;
        timeBvhClip(clip, tidy);
        addOffsetsIfRelative(clip, draft.model.skeleton);
        dropStillCurves(clip, draft.model.skeleton);
    }
    for (rig::Joint& joint : draft.model.skeleton.joints) {
        joint.name = tidy.names.at(std::stoul(joint.name));
        joint.isBone = true;
    }
    return draft;
}

} // namespace sinew::io
