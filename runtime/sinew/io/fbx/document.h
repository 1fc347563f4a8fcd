#pragma once

#include <sinew/io/fbx/record.h>

#include <glm/vec3.hpp>

#include <unordered_map>

namespace sinew::io::fbx {

/// A record under `Objects`. Its name is its kind, such as `Model`; its values are its id, its name and its subclass.
using Object = Record;

/// One object plugged into another, or into one of its properties.
struct Link {
    const Object* from = nullptr;
    const Object* to = nullptr;
    std::string_view property;
};

/// The objects of an FBX 7 file, and how they are connected. It points into the file's bytes.
class Document {
public:
    /// Refuses what is not a whole FBX file of version 7.1 or later.
    explicit Document(std::string_view bytes);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const Record& root() const { return root_; }
    bool isBinary() const { return isBinary_; }
    std::int64_t version() const;

    /// In the file's order.
    std::vector<const Object*> objects(std::string_view kind) const;
    /// Null if there is none.
    const Object* find(std::int64_t id) const;
    /// The links into the object from objects of that kind, and of that subclass if one is given.
    std::vector<Link> sources(const Object& object, std::string_view kind, std::string_view subclass = {}) const;
    std::vector<Link> targets(const Object& object, std::string_view kind) const;

    /// A property's value: the object's own, else the file's default for its kind, else the fallback.
    double number(const Record& object, std::string_view property, double fallback) const;
    glm::dvec3 vector(const Record& object, std::string_view property, glm::dvec3 fallback) const;

private:
    const Record* findProperty(const Record& object, std::string_view property) const;

    bool isBinary_;
    Record root_;
    std::unordered_map<std::int64_t, const Object*> byId_;
    std::unordered_map<const Object*, std::vector<Link>> linksInto_;
    std::unordered_map<const Object*, std::vector<Link>> linksFrom_;
    std::unordered_map<std::string_view, const Record*> templates_;
};

/// Without the class that the file adds to it.
std::string nameOf(const Object& object);

inline std::string_view subclassOf(const Object& object) {
    return object.text(2);
}

} // namespace sinew::io::fbx
