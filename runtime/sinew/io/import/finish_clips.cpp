#include <sinew/io/import/finish.h>
#include <sinew/io/import/frame_rate.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/rig/soundness.h>

#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <set>

namespace sinew::io {
namespace {

/// Names that the file gave once, or first, are kept. The others get a number.
void nameClips(std::vector<rig::Clip>& clips, const std::string& fileStem) {
    std::set<std::string> taken{""};
    std::vector<std::size_t> unsettled;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        if (!taken.insert(clips[index].name).second) {
            unsettled.push_back(index);
        }
    }
    std::map<std::string, int> repeats;
    for (const std::size_t index : unsettled) {
        std::string& name = clips[index].name;
        if (name.empty()) {
            name = clips.size() == 1 ? fileStem : fmt::format("Clip {}", index + 1);
        }
        const std::string base = name;
        while (!taken.insert(name).second) {
            name = fmt::format("{} ({})", base, 2 + repeats[base]++);
        }
    }
}

void normaliseRotations(rig::Curve& curve) {
    // A spline's values and tangents only make sense together.
    if (curve.channel == rig::Channel::Rotation && curve.interpolation != rig::Interpolation::CubicSpline) {
        for (std::size_t first = 0; first < curve.values.size(); first += 4) {
            const glm::vec4 unit = glm::normalize(glm::make_vec4(&curve.values[first]));
            std::copy_n(glm::value_ptr(unit), 4, &curve.values[first]);
        }
    }
}

void finishCurves(rig::Clip& clip, const rig::Model& model, Diagnostics& warnings) {
    constexpr std::array channelNames{"translation", "rotation", "scale", "morph weight"};
    std::set<std::pair<std::uint32_t, rig::Channel>> driven;
    std::vector<rig::Curve> kept;
    for (rig::Curve& curve : clip.curves) {
        curve.width = static_cast<std::uint32_t>(rig::widthFor(curve, model));
        std::string_view fault = rig::faultOf(curve);
        if (fault.empty() && !driven.emplace(curve.joint, curve.channel).second) {
            fault = "is the second one for that node";
        }
        if (fault.empty()) {
            normaliseRotations(curve);
            kept.push_back(std::move(curve));
        } else {
            addWarning(warnings, "clip \"" + clip.name + "\"",
                       fmt::format("a {} curve of \"{}\" {}, so it is not played. Export the clip again",
                                   channelNames.at(static_cast<std::size_t>(curve.channel)),
                                   model.skeleton.joints[curve.joint].label, fault));
        }
    }
    clip.curves = std::move(kept);
}

void finishDuration(rig::Clip& clip) {
    for (const rig::Curve& curve : clip.curves) {
        // A reader's own figure is the more exact.
        if (curve.times.back() > static_cast<float>(clip.duration)) {
            clip.duration = curve.times.back();
        }
    }
    if (!(clip.duration <= limits::clipSeconds)) {
        refuseDamaged("clip \"{}\" lasts {:g} seconds, and the limit is a day", clip.name, clip.duration);
    }
}

} // namespace

void finishClips(ImportedModel& draft, const std::string& fileStem) {
    nameClips(draft.model.clips, fileStem);
    for (rig::Clip& clip : draft.model.clips) {
        finishCurves(clip, draft.model, draft.warnings);
        finishDuration(clip);
    }
    inferFrameRates(draft.model.clips);
}

} // namespace sinew::io
