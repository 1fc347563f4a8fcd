#pragma once

#include <sinew/io/project/json.h>
#include <sinew/rig/posed_model.h>

namespace sinew::io {

/// Adds "joints" and "rotations" to an object: each joint's world position and rotation, by its label.
void addJoints(const rig::Model& model, const rig::PosedModel& pose, Json& object);

/// Joints, rotations, morph weights and bounds. A model with no mesh has its joints' bounds.
Json poseToJson(const rig::Model& model, const rig::PosedModel& pose);

/// On one line. Bytes that are not UTF-8, which a name in a model can hold, are replaced.
std::string toLine(const Json& json);

} // namespace sinew::io
