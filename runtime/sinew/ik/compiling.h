#pragma once

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>
#include <sinew/ik/compile_rig.h>

#include <fmt/format.h>

/// The steps of compileRig, and what they share.
namespace sinew::ik {

/// Looks names up, and reports those that it does not find at one place.
struct Finder {
    const rig::Skeleton& skeleton;
    std::string place;
    Diagnostics& diagnostics;

    void error(const std::string& message) const { addError(diagnostics, place, message); }

    /// `none` for one that is not there.
    std::uint32_t joint(const std::string& name) const;

    /// The index of the item with that `name`, or `none`. `kind` is such as "socket set".
    template <class Items>
    std::uint32_t among(const Items& items, const std::string& name, std::string_view kind) const {
        std::vector<std::string> names;
        for (const auto& item : items) {
            if constexpr (requires { item.name; }) {
                names.push_back(item.name);
            } else {
                names.push_back(item);
            }
        }
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            error(fmt::format(R"(there is no {} "{}"{})", kind, name, suggestion(name, names)));
        }
        return found == names.end() ? none : static_cast<std::uint32_t>(found - names.begin());
    }
};

struct RigSource {
    const project::Rigging& rigging;
    const rig::Model& model;
    Diagnostics& diagnostics;

    Finder at(std::string place) const { return {model.skeleton, std::move(place), diagnostics}; }
};

void compileSockets(const RigSource& source, Rig& rig);
/// After the chains.
void compileAnchors(const RigSource& source, Rig& rig);
void compileSprings(const RigSource& source, Rig& rig);

} // namespace sinew::ik
