#pragma once

#include <editor/host/link_message.h>
#include <sinew/rig/model.h>

namespace sinew::editor {

/// The clip on each of Blender's frames, as matrices in the model's space: only Blender knows how its bones inherit.
/// `fps` is its scene's, so the clip keeps its length in seconds. The error is a sentence for people.
tl::expected<LinkMessage, QString> actionMessage(const rig::Model& model, const rig::Clip& clip,
                                                 const std::string& name, double fps);

} // namespace sinew::editor
