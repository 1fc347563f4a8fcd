#include <sinew/io/assimp/collada_index.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/text.h>

namespace sinew::io::assimp {

void ColladaIndex::add(pugi::xml_node element, std::size_t depth) {
    limits::checkNesting(depth, "its elements are", limits::jointDepth);
    byTag_[element.name()].push_back(element);
    byId_.emplace(std::string("#") + element.attribute("id").value(), element);
    for (const pugi::xml_node child : element.children()) {
        add(child, depth + 1);
    }
}

std::vector<pugi::xml_node> ColladaIndex::all(const std::string& tag) const {
    return byTag_.contains(tag) ? byTag_.at(tag) : std::vector<pugi::xml_node>();
}

pugi::xml_node ColladaIndex::target(pugi::xml_attribute url) const {
    const auto found = byId_.find(url.value());
    return found == byId_.end() ? pugi::xml_node() : found->second;
}

pugi::xml_node ColladaIndex::input(pugi::xml_node element, const char* semantic) const {
    return target(element.find_child_by_attribute("input", "semantic", semantic).attribute("source"));
}

std::vector<double> ColladaIndex::numbers(pugi::xml_node element, const char* semantic) const {
    return numbersIn(input(element, semantic).child("float_array"));
}

std::vector<double> numbersIn(pugi::xml_node list) {
    std::vector<double> numbers;
    for (std::string_view rest = trimmed(list.child_value()); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(whiteSpace));
        numbers.push_back(parseNumber(word).value_or(0.0));
        rest = trimmed(rest.substr(word.size()));
    }
    return numbers;
}

} // namespace sinew::io::assimp
