#include <sinew/core/result.h>
#include <sinew/io/assimp/collada_index.h>
#include <sinew/io/import/companions.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace sinew::io::assimp {
namespace {

double countOf(pugi::xml_node element) {
    return element.attribute("count").as_double();
}

double countOfSource(pugi::xml_node source) {
    return countOf(source.child("technique_common").child("accessor"));
}

void checkCount(pugi::xml_node element, pugi::xml_node list) {
    const double count = countOf(element);
    if (std::isnan(count) || count < 0 || count > static_cast<double>(std::string_view(list.child_value()).size())) {
        refuseDamaged("a <{}> is shorter than its count", element.name());
    }
}

void checkAccessor(pugi::xml_node accessor, const ColladaIndex& index) {
    double width = 0;
    for (const pugi::xml_node parameter : accessor.children("param")) {
        width += parameter.attribute("type").value() == std::string_view("float4x4") ? 16 : 1;
    }
    const pugi::xml_node list = index.target(accessor.attribute("source"));
    const double stride = accessor.attribute("stride").as_double(1);
    const double offset = accessor.attribute("offset").as_double();
    const double end = offset + (countOf(accessor) - 1) * stride + std::max(width, stride);
    if (!list.empty() &&
        (countOf(accessor) < 0 || stride < 0 || offset < 0 || (countOf(accessor) > 0 && end > countOf(list)))) {
        refuseDamaged("an accessor reaches past the end of the list \"{}\"", list.attribute("id").value());
    }
}

/// Assimp would read at anything else for ever.
void checkIndexList(pugi::xml_node list) {
    if (std::string_view(list.child_value()).find_first_not_of("0123456789- \t\r\n") != std::string_view::npos) {
        refuseDamaged("a <{}> holds something other than indices", list.name());
    }
}

/// These keep all their faces in one <p>.
void checkFaceList(pugi::xml_node faces) {
    if (countOf(faces) == 0) {
        for (const pugi::xml_node corners : faces.children("p")) {
            corners.text().set("");
        }
        return;
    }
    checkCount(faces, faces.child("p"));
    if (!faces.child("p").next_sibling("p").empty()) {
        refuseDamaged("a <{}> has more than one list of corners", faces.name());
    }
}

/// These have a <p> for each face, or a <ph> if it has holes.
void recountPolygons(pugi::xml_node polygons, Diagnostics& warnings) {
    int count = 0;
    for (pugi::xml_node face : polygons.children()) {
        const bool hasHoles = face.name() == std::string_view("ph");
        while (face.remove_child("h")) {
            addWarning(warnings, {}, "the holes in its polygons are filled. Export it with triangulated faces");
        }
        count += hasHoles || face.name() == std::string_view("p") ? 1 : 0;
    }
    polygons.attribute("count") = count;
}

void checkSkin(pugi::xml_node skin, const ColladaIndex& index) {
    const pugi::xml_node weights = skin.child("vertex_weights");
    const pugi::xml_node vertices = index.target(skin.attribute("source")).child("mesh").child("vertices");
    checkCount(weights, weights.child("vcount"));
    const double jointCount = countOfSource(index.input(skin.child("joints"), "JOINT"));
    const std::array ends{jointCount, countOfSource(index.input(weights, "WEIGHT"))};
    const std::vector<double> counts = numbersIn(weights.child("vcount"));
    const std::vector<double> pairs = numbersIn(weights.child("v"));
    bool fits = countOf(weights) >= countOfSource(index.input(vertices, "POSITION")) &&
                countOfSource(index.input(skin.child("joints"), "INV_BIND_MATRIX")) >= jointCount &&
                std::ranges::all_of(counts, [](double count) { return count >= 0; }) &&
                2 * std::accumulate(counts.begin(), counts.end(), 0.0) <= static_cast<double>(pairs.size());
    for (std::size_t at = 0; at < pairs.size(); ++at) {
        fits = fits && pairs[at] < ends.at(at % 2);
    }
    if (!fits) {
        refuseDamaged("the weights of skin \"{}\" do not fit its joints or its mesh",
                      skin.parent().attribute("id").value());
    }
}

/// With those that it instances, which Assimp copies by recursion: without end if one holds itself.
double countNodes(pugi::xml_node node, const ColladaIndex& index, std::size_t depth,
                  std::map<pugi::xml_node, double>& counts) {
    if (node.empty() || counts.contains(node)) {
        return counts[node];
    }
    if (depth > limits::jointDepth) {
        refuseDamaged("node \"{}\" holds itself", node.attribute("id").value());
    }
    double count = 1.0;
    for (const pugi::xml_node child : node.children("node")) {
        count += countNodes(child, index, depth + 1, counts);
    }
    for (const pugi::xml_node instance : node.children("instance_node")) {
        count += countNodes(index.target(instance.attribute("url")), index, depth + 1, counts);
    }
    limits::joints.check(count);
    return counts[node] = count;
}

/// Assimp would only call the reference malformed, or leave the part out in silence.
void checkIsInThisFile(pugi::xml_node instance) {
    const std::string_view url = instance.attribute("url").value();
    if (const std::string_view file = url.substr(0, url.find('#'));
        !file.empty() && (file != url || isNetworkAddress(url))) {
        refuse("a part of it is {} {}, which Sinew never opens. Export it as one file",
               isNetworkAddress(url) ? "at the network address" : "in the file", file);
    }
}

double countInputs(const ColladaIndex& index, const char* tag, const char* semantic) {
    double count = 0.0;
    for (const pugi::xml_node element : index.all(tag)) {
        count += countOfSource(index.input(element, semantic));
    }
    return count;
}

} // namespace

void checkColladaData(const ColladaIndex& index, Diagnostics& warnings) {
    const auto forEach = [&](std::initializer_list<const char*> tags, auto check) {
        for (const char* tag : tags) {
            std::ranges::for_each(index.all(tag), check);
        }
    };
    limits::vertices.check(countInputs(index, "vertices", "POSITION"));
    limits::keys.check(countInputs(index, "sampler", "INPUT"));
    std::map<pugi::xml_node, double> nodeCounts;
    forEach({"float_array", "Name_array", "IDREF_array"}, [](pugi::xml_node list) { checkCount(list, list); });
    forEach({"instance_node", "instance_geometry", "instance_controller"}, checkIsInThisFile);
    forEach({"p", "v", "vcount"}, checkIndexList);
    forEach({"accessor"}, [&](pugi::xml_node accessor) { checkAccessor(accessor, index); });
    forEach({"skin"}, [&](pugi::xml_node skin) { checkSkin(skin, index); });
    forEach({"visual_scene", "node"}, [&](pugi::xml_node node) { countNodes(node, index, 0, nodeCounts); });
    forEach({"polygons"}, [&](pugi::xml_node polygons) { recountPolygons(polygons, warnings); });
    forEach({"triangles", "polylist"}, checkFaceList);
}

} // namespace sinew::io::assimp
