#pragma once

#include <sinew/diagnostic.h>

#include <map>
#include <string_view>

namespace sinew::io::assimp {

struct ColladaNode {
    std::string name;
    bool isJoint = false;
};

/// A COLLADA file in a form that Assimp reads right.
struct ColladaText {
    std::string text;
    /// By the name that each node has in `text`. Assimp binds channels and bones by name, so those are unique.
    std::map<std::string, ColladaNode> nodes;
    std::map<std::string, std::string> clipNames; ///< By the name that each has in `text`.
    double fps = 0.0;                             ///< 0 if the keys in `text` are the file's own, and so tell it.
};

/// Refuses a file that is not whole, and warns of what Assimp would play wrongly in silence.
ColladaText tidyCollada(std::string_view text, Diagnostics& warnings);

} // namespace sinew::io::assimp
