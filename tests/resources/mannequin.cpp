#include <tests/resources/mannequin.h>

#include <sinew/io/import_model.h>

#include <tests/support/paths.h>
#include <tests/support/reference_pose.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace sinew::test::mannequin {
namespace {

std::size_t clipIndex(const QString& name) {
    const auto index = model().findClip(name.toStdString());
    if (!index) {
        qFatal("The mannequin has no clip %s", qPrintable(name));
    }
    return *index;
}

} // namespace

const rig::Model& model() {
    static const auto imported = io::importModel(sampleFile("mannequin.glb"));
    if (!imported) {
        qFatal("mannequin.glb cannot be read: build the target sinew_sample");
    }
    return imported->model;
}

QJsonObject gltfJson() {
    QFile file(sampleFile("mannequin.glb"));
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("mannequin.glb cannot be opened: build the target sinew_sample");
    }
    const QByteArray headers = file.read(20);
    return QJsonDocument::fromJson(file.read(qFromLittleEndian<quint32>(headers.constData() + 12))).object();
}

std::size_t joint(std::string_view name) {
    const auto found = model().skeleton.findAll(name);
    if (found.size() != 1) {
        qFatal("The mannequin has %zu joints named %s", found.size(), std::string(name).c_str());
    }
    return found.front();
}

int lastFrame(const QString& clip) {
    return qRound(model().clips[clipIndex(clip)].duration * fps);
}

glm::vec3 statedVelocity(const QString& clip) {
    const QJsonArray animations = gltfJson().value("animations").toArray();
    for (const QJsonValue animation : animations) {
        if (animation["name"] == clip) {
            const QJsonValue velocity = animation["extras"]["velocity"];
            return {velocity[0].toDouble(), velocity[1].toDouble(), velocity[2].toDouble()};
        }
    }
    return glm::vec3(0.0F);
}

rig::PosedModel atRest() {
    return toWorld(model(), restPose(model()));
}

rig::PosedModel atFrame(const QString& clip, double frame) {
    return toWorld(model(), samplePose(model(), clipIndex(clip), frame / fps));
}

glm::vec3 positionOf(const rig::PosedModel& pose, std::string_view jointName) {
    return pose.joints[joint(jointName)].position();
}

std::vector<glm::vec3> skinOf(const rig::PosedModel& pose) {
    const rig::MeshInstance& instance = model().instances.at(0);
    return rig::posedPositions(pose, instance, model().meshes[instance.mesh].primitives.at(0));
}

} // namespace sinew::test::mannequin
