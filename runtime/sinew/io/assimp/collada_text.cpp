#include <sinew/io/assimp/collada_text.h>

#include <sinew/core/result.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <pugixml.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace sinew::io::assimp {
namespace {

using XmlElements = std::vector<pugi::xml_node>;

constexpr double longestFrame = 1.0 / 20;

class ColladaTidier {
public:
    ColladaTidier(pugi::xml_node root, Diagnostics& warnings) : root_(root), warnings_(warnings) { index(root, 0); }

    void run(ColladaText& tidy) {
        checkCounts();
        for (pugi::xml_node node : byTag_["node"]) {
            std::set<pugi::xml_node> path;
            checkInstances(node, path);
            pugi::xml_attribute name = node.attribute("name") ? node.attribute("name") : node.append_attribute("name");
            const std::string key = fmt::format("node~{}", tidy.nodes.size());
            tidy.nodes[key] = {*name.value() != 0 ? name.value() : node.attribute("id").value(),
                               node.attribute("type").value() == std::string_view("JOINT")};
            name.set_value(key.c_str());
        }
        std::ranges::for_each(byTag_["channel"], [&](pugi::xml_node channel) { checkChannel(channel); });
        std::ranges::for_each(byTag_["animation_clip"], [&](pugi::xml_node clip) { checkClip(clip); });
        regroupAnimations(tidy);
    }

private:
    void index(pugi::xml_node element, std::size_t depth) {
        if (depth > limits::jointDepth) {
            refuseDamaged("its elements are nested more than {} deep", limits::jointDepth);
        }
        byTag_[element.name()].push_back(element);
        byId_.emplace(std::string("#") + element.attribute("id").value(), element);
        for (const pugi::xml_node child : element.children()) {
            index(child, depth + 1);
        }
    }

    pugi::xml_node target(pugi::xml_attribute url) const {
        const auto found = byId_.find(url.value());
        return found == byId_.end() ? pugi::xml_node() : found->second;
    }

    /// Assimp reserves memory for a count before it reads the list.
    void checkCounts() {
        for (const char* tag : {"float_array", "Name_array", "IDREF_array"}) {
            for (const pugi::xml_node list : byTag_[tag]) {
                if (list.attribute("count").as_ullong() > std::string_view(list.child_value()).size()) {
                    refuseDamaged("the list \"{}\" is shorter than its count", list.attribute("id").value());
                }
            }
        }
    }

    /// Assimp follows instanced nodes by recursion, without end if one holds itself.
    void checkInstances(pugi::xml_node node, std::set<pugi::xml_node>& path) {
        if (!node || soundNodes_.contains(node)) {
            return;
        }
        if (!path.insert(node).second || path.size() > limits::jointDepth) {
            refuseDamaged("node \"{}\" holds itself", node.attribute("id").value());
        }
        for (const pugi::xml_node child : node.children("node")) {
            checkInstances(child, path);
        }
        for (const pugi::xml_node instance : node.children("instance_node")) {
            checkInstances(target(instance.attribute("url")), path);
        }
        path.erase(node);
        soundNodes_.insert(node);
    }

    pugi::xml_node input(pugi::xml_node sampler, const char* semantic) const {
        return target(sampler.find_child_by_attribute("input", "semantic", semantic).attribute("source"));
    }

    std::vector<double> numbers(pugi::xml_node sampler, const char* semantic) const {
        std::istringstream text(input(sampler, semantic).child_value("float_array"));
        std::vector<double> numbers;
        for (std::string word; text >> word;) {
            numbers.push_back(parseNumber(word).value_or(0.0));
        }
        return numbers;
    }

    /// Whether the value changes between two keys that are more than a frame apart.
    bool movesBetweenFrames(pugi::xml_node sampler) const {
        const std::vector<double> times = numbers(sampler, "INPUT");
        const std::vector<double> values = numbers(sampler, "OUTPUT");
        for (std::size_t key = 1; key < times.size(); ++key) {
            const std::size_t width = values.size() / times.size();
            const double* value = values.data() + key * width;
            if (times[key] - times[key - 1] > longestFrame && !std::equal(value - width, value, value)) {
                return true;
            }
        }
        return false;
    }

    void checkChannel(pugi::xml_node channel) {
        const std::string_view path = channel.attribute("target").value();
        const pugi::xml_node sampler = target(channel.attribute("source"));
        const std::string_view kinds = input(sampler, "INTERPOLATION").child_value("Name_array");
        const auto has = [&](std::string_view kind) { return kinds.find(kind) != std::string_view::npos; };
        if (path.find('/') == std::string_view::npos) {
            // Assimp would write these values into the node's transform.
            addWarning(warnings_, {}, "animated morph weights in COLLADA are not played. Export it as glTF or FBX");
            channel.parent().remove_child(channel);
        } else if ((has("BEZIER") || has("HERMITE") || has("STEP")) && movesBetweenFrames(sampler)) {
            addWarning(warnings_, {},
                       "curved and stepped keys in COLLADA are played as straight lines. Export it with a key on "
                       "every frame");
        }
    }

    void checkClip(pugi::xml_node clip) {

        const double start = clip.attribute("start").as_double(0.0) - longestFrame;
        const double end = clip.attribute("end").as_double(limits::clipSeconds) + longestFrame;
        const auto hasKeysOutside = [&](pugi::xml_node element) {
            return element.name() == std::string_view("sampler") &&
                   std::ranges::any_of(numbers(element, "INPUT"), [&](double at) { return at < start || at > end; });
        };
        for (const pugi::xml_node instance : clip.children("instance_animation")) {
            if (target(instance.attribute("url")).find_node(hasKeysOutside)) {
                addWarning(warnings_, fmt::format("clip \"{}\"", clip.attribute("name").value()),
                           "its start and end are not applied, so all its keys play. Export it as glTF or FBX");
            }
        }
    }

    static void copyChannels(pugi::xml_node from, pugi::xml_node to) {
        for (const pugi::xml_node child : from.children()) {
            if (const std::string_view tag = child.name(); tag == "sampler" || tag == "channel") {
                to.append_copy(child);
            } else if (tag == "animation") {
                copyChannels(child, to);
            }
        }
    }

    /// Leaves one flat <animation> for each clip, or one in all if the file lists no clips. Assimp would make a clip
    /// of each nested one, and regroup them by their length.
    void regroupAnimations(ColladaText& tidy) {
        const XmlElements oldLibraries = byTag_["library_animations"];
        pugi::xml_node library = root_.append_child("library_animations");
        const auto addAnimation = [&](const char* name) {
            const std::string key = fmt::format("clip~{}", tidy.clipNames.size());
            tidy.clipNames[key] = name;
            pugi::xml_node animation = library.append_child("animation");
            animation.append_attribute("name") = key.c_str();
            return animation;
        };
        for (const pugi::xml_node clip : byTag_["animation_clip"]) {
            pugi::xml_node animation = addAnimation(clip.attribute("name").as_string(clip.attribute("id").value()));
            for (const pugi::xml_node instance : clip.children("instance_animation")) {
                copyChannels(target(instance.attribute("url")), animation);
            }
            // Assimp merges animations of one channel each. A second one that moves nothing keeps them apart.
            animation.append_child("sampler").append_attribute("id") = "idle~";
            pugi::xml_node idle = animation.append_child("channel");
            idle.append_attribute("source") = "#idle~";
            idle.append_attribute("target") = "idle~/nothing";
        }
        if (library.first_child().empty()) {
            const pugi::xml_node animation = addAnimation("");
            std::ranges::for_each(oldLibraries, [&](pugi::xml_node old) { copyChannels(old, animation); });
        }
        // Sources are found by id from anywhere.
        for (const pugi::xml_node source : byTag_["source"]) {
            if (source.parent().name() == std::string_view("animation")) {
                library.first_child().prepend_move(source);
            }
        }
        while (root_.child("library_animations") != library) {
            root_.remove_child("library_animations");
        }
        while (root_.remove_child("library_animation_clips")) {
        }
    }

    pugi::xml_node root_;
    Diagnostics& warnings_;
    std::map<std::string, XmlElements> byTag_;
    std::map<std::string, pugi::xml_node> byId_; ///< With the "#" of a reference.
    std::set<pugi::xml_node> soundNodes_;
};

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
    ColladaTidier(document.child("COLLADA"), warnings).run(tidy);
    std::ostringstream stream;
    document.save(stream, "", pugi::format_raw);
    tidy.text = std::move(stream).str();
    return tidy;
}

} // namespace sinew::io::assimp
