#pragma once

#include <sinew/rig/model.h>

namespace sinew::io {

/// Multiplies every length by `metresPerUnit`, and turns (or mirrors) the root joints by `axes`. So no joint is added
/// or scaled for it, and local axes stay as the file has them. Cubic splines can be scaled, but not turned.
void convertSpace(rig::Model& model, const glm::mat3& axes, float metresPerUnit);

/// Moves the mesh's vertices, and its normals and morph targets with them.
void transformMesh(rig::Mesh& mesh, const glm::mat4& matrix);

} // namespace sinew::io
