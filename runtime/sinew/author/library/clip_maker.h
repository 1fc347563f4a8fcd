#pragma once

#include <sinew/author/assemble.h>
#include <sinew/author/library/clip_list.h>

namespace sinew::author {

/// What an edited clip was made from. The pointer is only compared, and only while the assembly that has it lives.
struct ClipOrigin {
    const rig::Clip* clip = nullptr;
    std::optional<project::Window> window;
    std::optional<project::Blank> blank;

    friend bool operator==(const ClipOrigin&, const ClipOrigin&) = default;
};

/// Makes the clips of an assembly, one after another: cut to their windows, edited and bookmarked.
class ClipMaker {
public:
    /// `previous` can be null; `previousOrigins` has an entry for each of its clips.
    ClipMaker(Assembly& result, const Assembly* previous, std::span<const ClipOrigin> previousOrigins)
        : result_(result), previous_(previous), previousOrigins_(previousOrigins) {}

    /// Whether it differs from its file's clip in more than its names.
    static bool isChanged(const ListedClip& listed);
    /// Adds to the result's `edited` and diagnostics.
    rig::Clip make(const ListedClip& listed);
    const std::vector<ClipOrigin>& origins() const { return origins_; }

private:
    const EditedClip* precedent(const std::string& name, const ClipOrigin& origin) const;

    Assembly& result_;
    const Assembly* previous_;
    std::span<const ClipOrigin> previousOrigins_;
    std::vector<ClipOrigin> origins_;
};

/// `bones` is over `original`, which `body` is made from. `rootBone` is the project's, and can be empty.
EditRig editRigOf(const rig::ModelPtr& body, const rig::Model& original, const HumanoidMap& bones,
                  const project::Space& space, const std::string& rootBone);

} // namespace sinew::author
