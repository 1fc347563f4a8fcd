#include <tests/io/import_checks.h>

#include <algorithm>
#include <set>

#include <QStringEncoder>

namespace sinew::test {
namespace {

rig::PosedModel firstClipAt(const rig::Model& model, std::optional<double> time) {
    return referenceWorldPose(model, time ? std::optional<std::size_t>(0) : std::nullopt, time.value_or(0.0));
}

bool isSoundSkeleton(const rig::Skeleton& skeleton) {
    std::set<std::string> labels{""};
    std::vector<std::int32_t> path{rig::absent};
    for (std::int32_t index = 0; index < std::ssize(skeleton.joints); ++index) {
        const rig::Joint& joint = skeleton.joints[index];
        const auto parent = std::ranges::find(path, joint.parent);
        if (parent == path.end() || !labels.insert(joint.label).second ||
            !(std::abs(glm::length(joint.rest.rotation) - 1) < 1e-4F)) {
            return false;
        }
        path.erase(parent + 1, path.end());
        path.push_back(index);
    }
    return true;
}

bool isSoundPrimitive(const rig::Primitive& primitive, const rig::Mesh& mesh) {
    const std::size_t count = primitive.positions.size();
    const std::size_t width = primitive.influencesPerVertex;
    bool isSound =
        primitive.indices.size() % 3 == 0 && primitive.influences.size() == count * width &&
        (primitive.targets.empty() || primitive.targets.size() == mesh.targetNames.size()) &&
        std::ranges::all_of(primitive.indices, [&](std::uint32_t index) { return index < count; }) &&
        std::ranges::all_of(primitive.normals, [](glm::vec3 n) { return std::abs(glm::length(n) - 1) < 1e-4F; });
    for (std::size_t first = 0; isSound && first < primitive.influences.size(); first += width) {
        const std::span vertex = std::span(primitive.influences).subspan(first, width);
        float sum = 0.0F;
        for (const rig::Influence& influence : vertex) {
            sum += influence.weight;
        }
        isSound = std::abs(sum - 1) < 1e-5F && std::ranges::is_sorted(vertex, std::greater(), &rig::Influence::weight);
    }
    return isSound;
}

bool isSoundClip(const rig::Clip& clip, const rig::Model& model) {
    std::set<std::pair<std::uint32_t, rig::Channel>> driven;
    const auto isSoundCurve = [&](const rig::Curve& curve) {
        const rig::MeshInstance* instance = model.instanceOn(curve.joint);
        return curve.joint < model.skeleton.joints.size() && driven.emplace(curve.joint, curve.channel).second &&
               !curve.times.empty() && std::ranges::is_sorted(curve.times) &&
               curve.values.size() == curve.times.size() * curve.floatsPerKey() &&
               std::ranges::all_of(
                   curve.values, [](float value) { return std::isfinite(value); }) &&
               (curve.channel != rig::Channel::MorphWeights ||
                (instance != nullptr && model.morphCount(*instance) == curve.width));
    };
    return clip.duration >= 0 && clip.fps > 0 && std::ranges::all_of(clip.curves, isSoundCurve);
}

} // namespace

Result<io::ImportedModel> importBytes(std::string_view name, std::string_view bytes) {
    return io::importModel(ScratchFolder().write(name, bytes));
}

io::ImportedModel imported(Result<io::ImportedModel> result) {
    const std::string fault = result ? brokenInvariant(result->model) : describe(result.error());
    if (!fault.empty()) {
        qFatal("%s", fault.c_str());
    }
    return std::move(*result);
}

QString errorText(const Result<io::ImportedModel>& result) {
    return result ? "imported" : QString::fromStdString(describe(result.error()));
}

QString warningText(const io::ImportedModel& imported) {
    QStringList lines;
    for (const Diagnostic& warning : imported.warnings) {
        lines << QString::fromStdString(describe(warning));
    }
    return lines.join('\n');
}

Affine jointAt(const rig::Model& model, std::string_view label, std::optional<double> time) {
    return firstClipAt(model, time).joints[model.skeleton.findAll(label).at(0)];
}

rig::Bounds boundsAt(const rig::Model& model, std::optional<double> time) {
    return rig::meshBounds(model, firstClipAt(model, time));
}

std::string brokenInvariant(const rig::Model& model) {
    if (!isSoundSkeleton(model.skeleton)) {
        return "the skeleton is not sound";
    }
    for (const rig::Mesh& mesh : model.meshes) {
        if (!std::ranges::all_of(mesh.primitives, [&](const auto& part) { return isSoundPrimitive(part, mesh); })) {
            return "mesh " + mesh.name + " is not sound";
        }
    }
    std::set<std::string> names{""};
    for (const rig::Clip& clip : model.clips) {
        if (!names.insert(clip.name).second || !isSoundClip(clip, model)) {
            return "clip " + clip.name + " is not sound";
        }
    }
    return {};
}

std::string redBlueImage() {
    using namespace std::string_literals;
    return "P6 2 1 255\n\xFF\0\0\0\0\xFF"s;
}

std::string asUtf16(const std::string& text, bool isBigEndian) {
    QStringEncoder encode(isBigEndian ? QStringEncoder::Utf16BE : QStringEncoder::Utf16LE,
                          QStringEncoder::Flag::WriteBom);
    return QByteArray(encode(QString::fromStdString(text))).toStdString();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos) {
        qFatal("The text does not hold %s", std::string(from).c_str());
    }
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

QString vectorText(glm::vec3 vector) {
    return QString("%1, %2, %3").arg(vector.x).arg(vector.y).arg(vector.z);
}

} // namespace sinew::test
