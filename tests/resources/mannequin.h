#pragma once

#include <sinew/rig/posed_model.h>

#include <QJsonObject>

/// The generated sample, posed by the scalar reference. What is missing from it ends the test program with a message.
namespace sinew::test::mannequin {

constexpr double fps = 30.0;

const rig::Model& model();
/// The JSON chunk of the GLB, for what the importer does not keep.
QJsonObject gltfJson();

std::size_t joint(std::string_view name);
int lastFrame(const QString& clip);
/// Metres a second, from the clip's `extras`; 0 if it states none.
glm::vec3 statedVelocity(const QString& clip);
inline float statedSpeed(const QString& clip) {
    return statedVelocity(clip).z;
}

rig::PosedModel atRest();
rig::PosedModel atFrame(const QString& clip, double frame);
glm::vec3 positionOf(const rig::PosedModel& pose, std::string_view jointName);
std::vector<glm::vec3> skinOf(const rig::PosedModel& pose);

} // namespace sinew::test::mannequin
