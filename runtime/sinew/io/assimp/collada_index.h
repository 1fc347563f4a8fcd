#pragma once

#include <sinew/diagnostic.h>

#include <pugixml.hpp>

#include <map>

namespace sinew::io::assimp {

/// Finds the elements that a COLLADA document had when this was made.
class ColladaIndex {
public:
    explicit ColladaIndex(pugi::xml_node root) { add(root, 0); }

    std::vector<pugi::xml_node> all(const std::string& tag) const;
    /// What a reference such as "#hips" points at. These three give an empty result if there is nothing.
    pugi::xml_node target(pugi::xml_attribute url) const;
    /// The source of the element's <input> with that semantic.
    pugi::xml_node input(pugi::xml_node element, const char* semantic) const;
    std::vector<double> numbers(pugi::xml_node element, const char* semantic) const;

private:
    void add(pugi::xml_node element, std::size_t depth);

    std::map<std::string, std::vector<pugi::xml_node>> byTag_;
    std::map<std::string, pugi::xml_node> byId_; ///< With the "#" of a reference.
};

std::vector<double> numbersIn(pugi::xml_node list);

/// Refuses counts, indices and cycles that Assimp asserts on or takes on trust. Mends counts where that is plain.
void checkColladaData(const ColladaIndex& index, Diagnostics& warnings);

/// Warns of keys that Assimp plays wrongly in silence, and unhooks those that would spoil others.
void checkColladaMotion(const ColladaIndex& index, Diagnostics& warnings);

/// Assimp joins all keys by straight lines, so this adds keys where that is wrong. The index does not list their new
/// sources. Returns the frame rate at which it added any, or 0.
double straightenColladaCurves(const ColladaIndex& index, Diagnostics& warnings);

} // namespace sinew::io::assimp
