#include <tests/support/expected_poses.h>

#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/reference_pose.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sinew::test {
namespace {

constexpr std::string_view expectedSuffix = ".expected.json";
constexpr double shareOfExtent = 0.001;
constexpr double degreesAllowed = 0.2;
constexpr double weightAllowed = 0.005;
constexpr double secondsAllowed = 0.001;

glm::dvec3 pointIn(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

double degreesBetween(glm::dquat actual, const QJsonValue& xyzw) {
    const glm::dquat turn = glm::conjugate(actual) * glm::dquat(xyzw[3].toDouble(), pointIn(xyzw));
    return glm::degrees(2 * std::atan2(glm::length(glm::dvec3(turn.x, turn.y, turn.z)), std::abs(turn.w)));
}

class PoseComparison {
public:
    PoseComparison(const rig::Model& model, double extent) : model_(model), distanceAllowed_(extent * shareOfExtent) {}

    const QStringList& differences() const { return differences_; }

    void check(const QString& what, double error, double allowed) {
        if (!(error <= allowed)) {
            differences_ << QString("%1 is off by %2, over %3").arg(what).arg(error).arg(allowed);
        }
    }

    void compare(const QString& when, const QJsonValue& sample, const rig::PosedModel& pose) {
        forEachJoint(sample["joints"], [&](const QString& label, std::size_t joint, const QJsonValue& expected) {
            checkPoint(when + " position of " + label, pose.joints[joint].position(), expected);
        });
        forEachJoint(sample["rotations"], [&](const QString& label, std::size_t joint, const QJsonValue& expected) {
            const glm::dquat rotation(decompose(pose.joints[joint]).rotation);
            check(when + " rotation of " + label, degreesBetween(rotation, expected), degreesAllowed);
        });
        forEachJoint(sample["morphs"], [&](const QString& label, std::size_t joint, const QJsonValue& expected) {
            checkMorphs(when + " morphs of " + label, model_.instanceOn(joint), pose, expected.toArray());
        });
        if (sample["bounds"].isObject()) {
            const rig::Bounds bounds = rig::meshBounds(model_, pose);
            checkPoint(when + " bounds min", bounds.min, sample["bounds"]["min"]);
            checkPoint(when + " bounds max", bounds.max, sample["bounds"]["max"]);
        }
    }

private:
    void forEachJoint(const QJsonValue& values, auto visit) {
        const std::vector<rig::Joint>& joints = model_.skeleton.joints;
        for (const QString& label : values.toObject().keys()) {
            const auto found = std::ranges::find(joints, label.toStdString(), &rig::Joint::label);
            if (found == joints.end()) {
                differences_ << "there is no joint " + label;
            } else {
                visit(label, found - joints.begin(), values[label]);
            }
        }
    }

    void checkPoint(const QString& what, glm::dvec3 actual, const QJsonValue& expected) {
        check(what, glm::distance(actual, pointIn(expected)), distanceAllowed_);
    }

    void checkMorphs(const QString& what, const rig::MeshInstance* instance, const rig::PosedModel& pose,
                     const QJsonArray& expected) {
        const auto count = static_cast<qsizetype>(instance == nullptr ? 0 : model_.morphCount(*instance));
        check(what + ", in number,", std::abs(static_cast<double>(count - expected.size())), 0);
        for (qsizetype target = 0; target < std::min(count, expected.size()); ++target) {
            const double weight = pose.morphWeights[instance->firstMorph + target];
            check(what, std::abs(weight - expected[target].toDouble()), weightAllowed);
        }
    }

    const rig::Model& model_;
    double distanceAllowed_;
    QStringList differences_;
};

} // namespace

rig::PosedModel referenceWorldPose(const rig::Model& model, std::optional<std::size_t> clip, double time) {
    return toWorld(model, clip ? samplePose(model, *clip, time) : restPose(model));
}

std::vector<std::filesystem::path> filesWithExpectedPoses() {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dataFile("rigs"), error)) {
        if (const std::string path = entry.path().string(); path.ends_with(expectedSuffix)) {
            files.emplace_back(path.substr(0, path.size() - expectedSuffix.size()));
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string differencesFromExpected(const std::filesystem::path& file, const rig::Model& model,
                                    const PoseFunction& pose) {
    const std::string text = io::readFile(std::filesystem::path(file).concat(expectedSuffix)).value_or("");
    const QJsonDocument expected = QJsonDocument::fromJson(QByteArray::fromStdString(text));
    if (expected["clipCount"].toInteger(-1) != std::ssize(model.clips)) {
        return "the number of clips, " + std::to_string(model.clips.size()) + ", is not the expected one";
    }
    PoseComparison comparison(model, expected["extent"].toDouble());
    if (expected["rest"].isObject()) {
        comparison.compare("at rest the", expected["rest"], pose(model, std::nullopt, 0.0));
    }
    for (const QJsonValue clip : expected["clips"].toArray()) {
        const QString name = clip["name"].toString();
        const std::optional<std::size_t> index =
            io::extensionOf(file) == ".fbx" ? model.findClip(name.toStdString()) : clip["index"].toInt();
        if (!index) {
            return "there is no clip " + name.toStdString();
        }
        const double durationError = std::abs(model.clips.at(*index).duration - clip["duration"].toDouble());
        comparison.check("the duration of " + name, durationError, secondsAllowed);
        for (const QJsonValue sample : clip["samples"].toArray()) {
            const double time = sample["time"].toDouble();
            comparison.compare(QString("in %1 at %2 s the").arg(name).arg(time), sample, pose(model, index, time));
        }
    }
    return comparison.differences().mid(0, 8).join('\n').toStdString();
}

} // namespace sinew::test
