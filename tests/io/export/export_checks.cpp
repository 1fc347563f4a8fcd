#include <tests/io/export/export_checks.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/export/export_glb.h>
#include <sinew/io/files.h>
#include <sinew/load.h>

#include <tests/support/definitions.h>
#include <tests/support/reference_script.h>

#include <fmt/format.h>

namespace sinew::test {
namespace {

constexpr float allowedShare = 0.001F;

rig::PosedModel poseOf(const DefinitionPtr& definition, ClipHandle clip, double time) {
    ClipSampler sampler(definition);
    sampler.sample(clip, time);
    return capturePose(*definition, sampler.pose());
}

/// Joints by label, and the two corners of the meshes' bounds.
using Landmarks = std::map<std::string, glm::vec3>;

Landmarks landmarksOf(const rig::Model& model, const rig::PosedModel& pose) {
    Landmarks landmarks;
    for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
        landmarks[model.skeleton.joints[joint].label] = pose.joints[joint].position();
    }
    if (const rig::Bounds bounds = rig::meshBounds(model, pose); !bounds.isEmpty()) {
        landmarks["(min)"] = bounds.min;
        landmarks["(max)"] = bounds.max;
    }
    return landmarks;
}

Landmarks landmarksOf(const io::Json& pose) {
    const auto pointOf = [](const io::Json& xyz) {
        return glm::vec3(xyz[0].get<float>(), xyz[1].get<float>(), xyz[2].get<float>());
    };
    Landmarks landmarks;
    for (const auto& joint : pose["joints"].items()) {
        landmarks[joint.key()] = pointOf(joint.value());
    }
    if (pose.contains("min")) {
        landmarks["(min)"] = pointOf(pose["min"]);
        landmarks["(max)"] = pointOf(pose["max"]);
    }
    return landmarks;
}

/// The diagonal of the joints or of the meshes, whichever is larger.
float sizeOf(const rig::Model& model, const rig::PosedModel& rest) {
    const auto diagonal = [](const rig::Bounds& box) { return box.isEmpty() ? 0.0F : glm::distance(box.min, box.max); };
    return std::max(diagonal(rig::jointBounds(rest)), diagonal(rig::meshBounds(model, rest)));
}

} // namespace

/// How far one reader's poses are from ours.
class ExportChecks::Tally {
public:
    Tally(std::string reader, std::string& faults) : reader_(std::move(reader)), faults_(faults) {}

    void compare(const Landmarks& ours, const Landmarks& theirs, float size, const std::string& place) {
        for (const auto& [label, point] : ours) {
            const float distance = theirs.contains(label) ? glm::distance(point, theirs.at(label)) : INFINITY;
            const float share = distance == 0.0F ? 0.0F : distance / size;
            const auto text = [&] {
                return fmt::format("{}: {}: {} is off by {:.2g}% of the size", reader_, place, label, 100 * share);
            };
            if (!(share <= allowedShare)) {
                faults_ += text() + '\n';
                return;
            }
            if (share > worst_) {
                worst_ = share;
                worstText_ = text();
            }
        }
    }

    void compareDuration(double ours, double theirs, const std::string& place) {
        if (static_cast<float>(ours) != static_cast<float>(theirs)) {
            faults_ += fmt::format("{}: {} lasts {} s, not {} s\n", reader_, place, theirs, ours);
        }
    }

    void log() const { qInfo("At worst, %s", worstText_.c_str()); }

private:
    std::string reader_;
    std::string& faults_;
    float worst_ = -1.0F;
    std::string worstText_;
};

std::string ExportChecks::add(const std::string& name, const DefinitionPtr& definition) {
    constexpr std::size_t mostClips = 6;
    Case& added = cases_.emplace_back(Case{name, definition, folder_.path(fmt::format("{}.glb", cases_.size()))});
    added.samples.push_back({{}, 0.0F, poseOf(definition, {}, 0.0)});
    const std::size_t stride = (definition->clipCount() + mostClips - 1) / mostClips;
    for (ClipHandle clip{0}; clip.index < definition->clipCount(); clip.index += stride) {
        for (const double part : {0.0, 0.137, 0.49, 0.51, 0.871, 1.0}) {
            const auto time = static_cast<float>(part * definition->duration(clip));
            added.samples.push_back({clip, time, poseOf(definition, clip, time)});
        }
    }
    const Result<Diagnostics> warnings = io::exportGlb(definition, added.file);
    if (!warnings) {
        throw std::runtime_error(name + ": " + describe(warnings.error()));
    }
    return describeAll(*warnings);
}

std::string ExportChecks::faults() const {
    io::Json requests;
    for (const Case& each : cases_) {
        io::Json samples;
        for (const Sample& sample : each.samples) {
            samples.push_back({{"clip", sample.clip ? io::Json(each.definition->name(sample.clip)) : io::Json()},
                               {"time", sample.time}});
        }
        requests.push_back({{"file", each.file.string()}, {"samples", samples}});
    }
    const std::vector<io::Json> answers = runReference("three_export.cjs", {}, requests.dump());

    std::string faults;
    Tally three("three.js", faults);
    Tally again("imported again", faults);
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        const auto& [name, definition, file, samples] = cases_[index];
        const io::Json& answer = answers.at(index);
        for (const io::Json& error : answer["errors"]) {
            faults += fmt::format("validator: {}: {}\n", name, error.get<std::string>());
        }
        const rig::Model& model = *definition->data().model;
        const DefinitionPtr imported = loadOrThrow(file);
        const float size = sizeOf(model, samples.front().pose);
        for (std::size_t at = 0; at < samples.size(); ++at) {
            const std::string clip(definition->name(samples[at].clip));
            const std::string place = fmt::format(R"({}, "{}" at {} s)", name, clip, samples[at].time);
            const Landmarks ours = landmarksOf(model, samples[at].pose);
            const rig::PosedModel pose = poseOf(imported, imported->findClip(clip), samples[at].time);
            three.compare(ours, landmarksOf(answer["poses"][at]), size, place);
            again.compare(ours, landmarksOf(*imported->data().model, pose), size, place);
        }
        for (const rig::Clip& clip : model.clips) {
            three.compareDuration(clip.duration, answer["durations"].at(clip.name), name + ", " + clip.name);
            again.compareDuration(clip.duration, imported->duration(imported->findClip(clip.name)),
                                  name + ", " + clip.name);
        }
    }
    three.log();
    again.log();
    return faults;
}

DefinitionPtr loadOrThrow(const std::filesystem::path& file) {
    const DefinitionResult loaded = loadDefinition(file);
    if (!loaded.definition) {
        throw std::runtime_error(describeAll(loaded.diagnostics));
    }
    return loaded.definition;
}

std::map<std::string, std::string> filesIn(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        files[entry.path().lexically_relative(folder).string()] = io::readFile(entry.path()).value_or("");
    }
    return files;
}

} // namespace sinew::test
