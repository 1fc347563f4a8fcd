#pragma once

#include <sinew/character.h>
#include <sinew/render/camera.h>

namespace sinew::editor {

/// The first of the others on the ray, by its meshes or, failing any, near its bones. Null for none, and if `own` is in
/// front. `size` is a character's, in metres.
Character* pickFromCrowd(std::span<Character> others, const Character& own, const render::Ray& ray, float size);

} // namespace sinew::editor
