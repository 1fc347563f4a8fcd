#include <sinew/io/fbx/document.h>

#include <sinew/io/import/refusal.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

/// A property is `P: name, type, label, flags, values…`.
constexpr std::size_t firstPropertyValue = 4;

const Record* ownProperty(const Record& object, std::string_view property) {
    const std::vector<Record>& entries = object.child("Properties70").children;
    const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const Record& entry) {
        return entry.text() == property && entry.values.size() > firstPropertyValue;
    });
    return last == entries.rend() ? nullptr : &*last;
}

Record parseEitherSpelling(std::string_view bytes) {
    if (isBinaryFbx(bytes)) {
        return parseBinary(bytes);
    }
    if (bytes.substr(0, 1U << 16U).find("FBX") == std::string_view::npos) {
        refuse("this is not an FBX file: it has no FBX header. Check its extension");
    }
    return parseText(bytes);
}

} // namespace

Document::Document(std::string_view bytes) : isBinary_(isBinaryFbx(bytes)), root_(parseEitherSpelling(bytes)) {
    constexpr std::int64_t oldestVersion = 7100;
    if (version() < oldestVersion && !root_.children.empty()) {
        refuse("this is {}, which is too old for Sinew. Export it as FBX 2013 or newer, or as glTF",
               version() > 0 ? fmt::format("FBX {}.{}", version() / 1000, version() / 100 % 10) : "an early FBX");
    }
    if (!root_.child("Objects").hasBody || !root_.child("Connections").hasBody) {
        refuseDamaged("the file is cut off: its objects or their connections are missing");
    }
    for (const Object& object : root_.child("Objects").children) {
        byId_.emplace(object.integer(), &object);
    }
    byId_.erase(0); // The scene's own.
    for (const Record& connection : root_.child("Connections").children) {
        const Link link{find(connection.integer(1)), find(connection.integer(2)), connection.text(3)};
        if (link.from != nullptr && link.to != nullptr && connection.text() != "PP" && connection.text() != "PO") {
            linksInto_[link.to].push_back(link);
            linksFrom_[link.from].push_back(link);
        }
    }
    for (const Record& definition : root_.child("Definitions").children) {
        templates_.emplace(definition.text(), &definition.child("PropertyTemplate"));
    }
}

std::int64_t Document::version() const {
    return root_.child("FBXHeaderExtension").child("FBXVersion").integer();
}

std::vector<const Object*> Document::objects(std::string_view kind) const {
    std::vector<const Object*> found;
    for (const Object& object : root_.child("Objects").children) {
        if (object.name == kind && find(object.integer()) == &object) {
            found.push_back(&object);
        }
    }
    return found;
}

const Object* Document::find(std::int64_t id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

std::vector<Link> Document::sources(const Object& object, std::string_view kind, std::string_view subclass) const {
    std::vector<Link> links = linksInto_.contains(&object) ? linksInto_.at(&object) : std::vector<Link>();
    std::erase_if(links, [&](const Link& link) {
        return link.from->name != kind || (!subclass.empty() && subclassOf(*link.from) != subclass);
    });
    return links;
}

std::vector<Link> Document::targets(const Object& object, std::string_view kind) const {
    std::vector<Link> links = linksFrom_.contains(&object) ? linksFrom_.at(&object) : std::vector<Link>();
    std::erase_if(links, [&](const Link& link) { return link.to->name != kind; });
    return links;
}

const Record* Document::findProperty(const Record& object, std::string_view property) const {
    const Record* own = ownProperty(object, property);
    return own != nullptr || !templates_.contains(object.name) ? own
                                                               : ownProperty(*templates_.at(object.name), property);
}

double Document::number(const Record& object, std::string_view property, double fallback) const {
    const Record* found = findProperty(object, property);
    return found == nullptr ? fallback : found->number(firstPropertyValue);
}

glm::dvec3 Document::vector(const Record& object, std::string_view property, glm::dvec3 fallback) const {
    const Record* found = findProperty(object, property);
    return found == nullptr ? fallback
                            : glm::dvec3(found->number(firstPropertyValue), found->number(firstPropertyValue + 1),
                                         found->number(firstPropertyValue + 2));
}

std::string nameOf(const Object& object) {
    const std::string_view name = object.text(1);
    // "name\0\1Class" in binary, and "Class::name" in text.
    if (const std::size_t end = name.find('\0'); end != std::string_view::npos) {
        return std::string(name.substr(0, end));
    }
    const std::size_t separator = name.find("::");
    return std::string(separator == std::string_view::npos ? name : name.substr(separator + 2));
}

} // namespace sinew::io::fbx
