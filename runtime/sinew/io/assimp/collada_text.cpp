#include <sinew/io/assimp/collada_text.h>

#include <sinew/io/assimp/collada_index.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <sstream>

namespace sinew::io::assimp {
namespace {

void renameNodes(const ColladaIndex& index, ColladaText& tidy) {
    for (pugi::xml_node node : index.all("node")) {
        const std::string key = fmt::format("node~{}", tidy.nodes.size());
        tidy.nodes[key] = {node.attribute("name").as_string(node.attribute("id").value()),
                           node.attribute("type").value() == std::string_view("JOINT")};
        node.remove_attribute("name");
        node.append_attribute("name") = key.c_str();
    }
}

void copyChannels(pugi::xml_node from, pugi::xml_node to) {
    for (const pugi::xml_node child : from.children()) {
        if (const std::string_view tag = child.name(); tag == "sampler" || tag == "channel") {
            to.append_copy(child);
        } else if (tag == "animation") {
            copyChannels(child, to);
        }
    }
}

pugi::xml_node addAnimation(pugi::xml_node library, const char* name, ColladaText& tidy) {
    const std::string key = fmt::format("clip~{}", tidy.clipNames.size());
    tidy.clipNames[key] = name;
    pugi::xml_node animation = library.append_child("animation");
    animation.append_attribute("name") = key.c_str();
    // Assimp merges animations of one channel each. A second one that moves nothing keeps them apart.
    constexpr std::string_view idle = "<sampler id='idle~'/><channel source='#idle~' target='idle~/nothing'/>";
    animation.append_buffer(idle.data(), idle.size());
    return animation;
}

/// Leaves one flat <animation> for each clip, or one in all if the file lists no clips. Assimp would make a clip of
/// each nested one, and regroup them by their length.
void regroupAnimations(pugi::xml_node root, const ColladaIndex& index, ColladaText& tidy) {
    const pugi::xml_node library = root.append_child("library_animations");
    for (const pugi::xml_node clip : index.all("animation_clip")) {
        const pugi::xml_node animation =
            addAnimation(library, clip.attribute("name").as_string(clip.attribute("id").value()), tidy);
        for (const pugi::xml_node instance : clip.children("instance_animation")) {
            copyChannels(index.target(instance.attribute("url")), animation);
        }
    }
    if (library.first_child().empty()) {
        const pugi::xml_node animation = addAnimation(library, "", tidy);
        for (const pugi::xml_node old : index.all("library_animations")) {
            copyChannels(old, animation);
        }
    }
    // Sources are found by id from anywhere.
    for (const pugi::xml_node source : index.all("source")) {
        if (source.parent().name() == std::string_view("animation")) {
            library.first_child().prepend_move(source);
        }
    }
    while (root.child("library_animations") != library) {
        root.remove_child("library_animations");
    }
    while (root.remove_child("library_animation_clips")) {
    }
}

} // namespace

ColladaText tidyCollada(std::string_view text, Diagnostics& warnings) {
    pugi::xml_document document;
    // Trimmed, because Assimp rejects a list of numbers that is padded with spaces.
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata);
    if (!document.child("COLLADA")) {
        refuse("this is not a COLLADA file: it has no <COLLADA> element. Check its extension");
    }
    if (!parsed) {
        const bool isCutOff = text.rfind("</COLLADA>") == std::string_view::npos;
        refuseDamaged("the XML is {}: {} at byte {}", isCutOff ? "cut off" : "not valid",
                      lowerCase(parsed.description()), parsed.offset);
    }
    ColladaText tidy;
    const ColladaIndex index(document.child("COLLADA"));
    checkColladaData(index, warnings);
    checkColladaMotion(index, warnings);
    renameNodes(index, tidy);
    tidy.fps = straightenColladaCurves(index, warnings);
    regroupAnimations(document.child("COLLADA"), ColladaIndex(document.child("COLLADA")), tidy);
    std::ostringstream stream;
    document.save(stream, "", pugi::format_raw);
    tidy.text = std::move(stream).str();
    return tidy;
}

} // namespace sinew::io::assimp
