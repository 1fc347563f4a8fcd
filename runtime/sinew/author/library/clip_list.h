#pragma once

#include <sinew/diagnostic.h>
#include <sinew/project/library.h>
#include <sinew/rig/model.h>

#include <set>

namespace sinew::author {

/// A clip of the assembled model, before its curves are copied.
struct ListedClip {
    std::string name;
    std::string alias;
    const rig::Clip* clip = nullptr; ///< Null for one that is made from nothing.
    std::int32_t importIndex = rig::absent;
    std::optional<project::Window> window;
    const project::ClipEntry* entry = nullptr; ///< Null if the project has none for it.
};

/// Gives the clips of one file after another names and aliases that no earlier clip answers to.
class ClipNamer {
public:
    /// `file` is a path as a project stores it, and can be empty.
    std::vector<ListedClip> list(std::span<const rig::Clip> clips, std::string file, std::int32_t importIndex);
    /// For a file that is not read. A later file of the same stem leaves that name free, so that no state changes its
    /// clip when this one is read.
    void passOver(std::string file);

private:
    std::string claim(const std::string& wanted, const std::string& qualified);

    std::set<std::string> taken_{""};
    std::set<std::string> unreadStems_;
};

/// Applies the project's `clips`. With `isComplete` false some files are not read, so an unknown clip is no fault.
std::vector<ListedClip> applyEntries(const std::vector<ListedClip>& sources,
                                     std::span<const project::ClipEntry> entries, bool isComplete,
                                     Diagnostics& diagnostics);

} // namespace sinew::author
