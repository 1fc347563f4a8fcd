#pragma once

#include <sinew/author/assemble.h>
#include <sinew/io/project/json.h>

#include <QString>

#include <filesystem>

namespace sinew::test::library {

rig::ModelPtr share(rig::Model model);
rig::Model readModel(const std::filesystem::path& file);
const rig::ModelPtr& sampleModel();

/// The project needs no "sinew" key. Without "imports" it gets one for each model: "a.glb", "b.glb" and so on.
author::Assembly assemble(const rig::ModelPtr& model, const std::vector<rig::ModelPtr>& imported,
                          io::Json project = io::Json::object(), const author::Assembly* previous = nullptr);
io::Json json(std::string_view text);

/// One joint, and a clip of each name. The first lasts 1 s, the next 2 s and so on.
rig::ModelPtr modelWithClips(const std::vector<std::string>& names);
rig::Model withPrefix(rig::Model model, const std::string& prefix);
/// Puts a node that is no bone above all the others, as joint 0.
rig::Model underNode(rig::Model model, const Transform& node);

/// The clips' names, with commas between.
QString listOf(const author::Assembly& assembly);
/// Where the joint is in its file's space.
glm::vec3 positionAt(const rig::Model& model, const std::string& clip, double time, const std::string& joint);
/// The largest difference between the two clips in an entry of any joint's world matrix, or in a morph weight.
float worstDifference(const rig::Model& model, const std::string& clip, const std::string& other);

} // namespace sinew::test::library
