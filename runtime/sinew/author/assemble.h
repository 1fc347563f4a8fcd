#pragma once

#include <sinew/author/humanoid.h>
#include <sinew/author/space_advice.h>
#include <sinew/project/project.h>

namespace sinew::author {

/// What became of one entry of `imports`.
struct ImportReport {
    enum class Binding { Failed, ByName, Retargeted };

    Binding binding = Binding::Failed;
    std::vector<std::string> clips;  ///< As they are listed, before the project's `clips` entries apply.
    HumanoidMap bones;               ///< Over the imported file's own skeleton.
    std::vector<SpaceAdvice> advice; ///< On its size and axes. It is not among the assembly's diagnostics.
};

// In <sinew/author/edit/edited_clip.h>.
struct EditedClip;
struct EditRig;

/// The model that a project plays.
struct Assembly {
    rig::ModelPtr model;                   ///< Never null. What has an error is left out of it.
    HumanoidMap bones;                     ///< Over the skeleton of the model as its file has it.
    project::Body body;                    ///< The same, for locomotion.
    std::vector<ImportReport> imports;     ///< One for each of the project's.
    std::vector<std::int32_t> clipImports; ///< For each clip, the import that it came from, or rig::absent.
    std::vector<std::shared_ptr<const EditedClip>> edited; ///< For each clip. Null for one without `edits`.
    /// Never null. Its `model` has this one's skeleton and meshes, and stays the same while only clips change.
    std::shared_ptr<const EditRig> editRig;
    Diagnostics diagnostics; ///< An import's have "imports[N]" as their place.

    struct Cache;
    std::shared_ptr<const Cache> cache;
};

/// One import, bound ahead of time. That is the slow part of assembling, and any thread can do it.
struct PreparedImport;
using PreparedPtr = std::shared_ptr<const PreparedImport>;

/// `space` and `bones` are the project's, for the model.
PreparedPtr prepareImport(const rig::ModelPtr& model, const project::Space& space, const project::BoneMap& bones,
                          const rig::ModelPtr& source, const project::Import& settings);

/// Applies the project's `imports`, `clips`, `addRoot`, `props` and `hidden` to its model, and adds mirrored takes.
/// `imported` has the model of each import and then of each of propsFromFiles, or null for one that was not read, which
/// is passed over in silence.
///
/// With `previous`, only what has changed is worked out again; if nothing has, the result has the same `model` pointer.
/// `prepared` only saves time: an entry that is null, or was made from other inputs, is passed over.
Assembly assembleModel(const rig::ModelPtr& model, std::span<const rig::ModelPtr> imported,
                       const project::Project& project, const Assembly* previous = nullptr,
                       std::span<const PreparedPtr> prepared = {});

/// Gives the project's locomotion the joints that the assembly found. Call it before compiling.
void completeLocomotion(project::Project& project, const Assembly& assembly);

} // namespace sinew::author
