#include <sinew/io/fbx/surfaces.h>

#include <sinew/core/result.h>
#include <sinew/io/fbx/geometry_checks.h>
#include <sinew/io/import/refusal.h>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

namespace sinew::io::fbx {
namespace {

class SurfaceFile {
public:
    SurfaceFile(const Document& document, Diagnostics& warnings) : document_(document), warnings_(warnings) {}

    std::string spell() {
        for (const Object* model : document_.objects("Model")) {
            addNode(*model);
        }
        for (const std::string_view kind : {"Material", "LayeredTexture", "Texture", "Video"}) {
            for (const Object* object : document_.objects(kind)) {
                add(*object);
            }
        }
        addMaterialLinks();
        Record root;
        root.children = {document_.root().child("FBXHeaderExtension"), std::move(objects_), std::move(connections_)};
        if (const Record& definitions = document_.root().child("Definitions"); definitions.hasBody) {
            root.children.push_back(definitions);
        }
        return document_.isBinary() ? spellBinary(root) : spellText(root);
    }

private:
    Value value(const std::string& binary, const std::string& text) {
        return {.spelt = spellings_.emplace_back(document_.isBinary() ? binary : text)};
    }

    static std::string word(std::size_t number) {
        const auto narrow = static_cast<std::uint32_t>(number);
        return {reinterpret_cast<const char*>(&narrow), sizeof narrow};
    }

    Value string(const std::string& text) { return value("S" + word(text.size()) + text, '"' + text + '"'); }

    Value floats(std::span<const float> numbers) {
        const std::string bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
        return value("f" + word(numbers.size()) + word(0) + word(bytes.size()) + bytes,
                     fmt::format("*{} {{\na: {}\n}}", numbers.size(), fmt::join(numbers, ",")));
    }

    /// Assimp binds by "Transform" before 5.4, and since then by the inverse of this times the mesh's node, which is
    /// the identity here.
    Record transformLinkFor(const Record& inverseBind) {
        const glm::dmat4 matrix = glm::make_mat4(inverseBind.array<double>().data());
        const glm::mat4 bind = std::isnormal(glm::determinant(glm::mat4(matrix))) ? glm::inverse(matrix) : matrix;
        return {"TransformLink", {floats({glm::value_ptr(bind), 16})}};
    }

    /// Returns the copy, or null if the object was added before.
    Object* add(const Object& object) {
        if (object.values.size() < 3) {
            refuseDamaged("an object of the kind {} lacks its name or class", object.name);
        }
        return added_.insert(&object).second ? &objects_.children.emplace_back(object) : nullptr;
    }

    void nameById(Object& copy, const Object& source) {
        copy.values[1] = string(fmt::format("{}::{}", copy.name, source.integer()));
    }

    void connect(const Value& from, const Value& to) {
        connections_.children.push_back({"C", {string("OO"), from, to}});
    }
    void connect(const Link& link) {
        connect(link.from->values[0], link.to->values[0]);
        plugged_[link.to].push_back(link.from);
    }

    /// Assimp gives all instances of a mesh the first one's materials, so each other set of them gets a copy.
    Value idOfMeshFor(const Object& mesh, const Object& model) {
        std::vector<const Object*> materials;
        for (const Link& link : document_.sources(model, "Material")) {
            materials.push_back(link.from);
        }
        auto& ids = meshIds_[&mesh];
        const auto [entry, isNew] = ids.emplace(materials, mesh.values[0]);
        if (isNew && ids.size() > 1) {
            while (document_.find(++spareId_) != nullptr) {
            }
            entry->second = value("L" + word(spareId_) + word(0), std::to_string(spareId_));
            objects_.children.emplace_back(mesh).values[0] = entry->second;
            for (const Object* deformer : plugged_[&mesh]) {
                connect(deformer->values[0], entry->second);
            }
        }
        return entry->second;
    }

    void addNode(const Object& model) {
        Object& copy = *add(model);
        copy.children.clear();
        copy.hasBody = true;
        copy.values[2] = string("Null");
        nameById(copy, model);
        connect(model.values[0], value("L" + word(0) + word(0), "0"));
        for (const Link& link : document_.sources(model, "Geometry")) {
            if (subclassOf(*link.from) == "Mesh") {
                addMesh(*link.from, "mesh \"" + nameOf(model) + "\"");
                connect(idOfMeshFor(*link.from, model), model.values[0]);
            } else if (subclassOf(*link.from).ends_with("Surface") || subclassOf(*link.from) == "Nurb") {
                addWarning(warnings_, "node \"" + nameOf(model) + "\"",
                           "its NURBS surface is not drawn. Convert it to polygons before exporting");
            }
        }
    }

    void addMesh(const Object& mesh, const std::string& place) {
        if (add(mesh) == nullptr) {
            return;
        }
        const std::size_t pointCount = checkMesh(mesh, place);
        const std::vector<Link> skins = document_.sources(mesh, "Deformer", "Skin");
        if (skins.size() > 1) {
            addWarning(warnings_, place, "only the first of its skins is played. Merge them before exporting");
        }
        if (!skins.empty()) {
            addSkin(skins.front(), pointCount, place);
        }
        for (const Link& deformer : document_.sources(mesh, "Deformer", "BlendShape")) {
            connect(deformer);
            if (add(*deformer.from) != nullptr) {
                for (const Link& channel : document_.sources(*deformer.from, "Deformer", "BlendShapeChannel")) {
                    addChannel(channel, place);
                }
            }
        }
        if (!document_.sources(mesh, "Deformer", "VertexCacheDeformer").empty()) {
            addWarning(warnings_, place, "its vertex cache is not played. Animate it with bones or blend shapes");
        }
    }

    void addSkin(const Link& skin, std::size_t pointCount, const std::string& place) {
        connect(skin);
        const bool isNew = add(*skin.from) != nullptr;
        if (usesDualQuaternions(*skin.from)) {
            addWarning(warnings_, place,
                       "its dual-quaternion skinning is played as linear, so twisted joints thin out");
        }
        std::set<const Object*> bones;
        for (const Link& cluster : document_.sources(*skin.from, "Deformer", "Cluster")) {
            checkCluster(*cluster.from, pointCount, place);
            const std::vector<Link> bone = document_.sources(*cluster.from, "Model");
            const Record& inverseBind = cluster.from->child("Transform");
            // Assimp frees a bone twice if two clusters share it.
            if (!bone.empty() && inverseBind.array<double>().size() == 16 && bones.insert(bone.front().from).second) {
                if (Object* copy = isNew ? add(*cluster.from) : nullptr; copy != nullptr) {
                    std::erase_if(copy->children, [](const Record& child) { return child.name == "TransformLink"; });
                    copy->children.push_back(transformLinkFor(inverseBind));
                    connect(cluster);
                    connect(bone.front());
                }
            } else if (!cluster.from->child("Weights").array<double>().empty()) {
                addWarning(warnings_, place,
                           "some of its weights have no bone or bind pose of their own, and are left out");
            }
        }
    }

    void addChannel(const Link& channel, const std::string& place) {
        const std::vector<Link> shapes = document_.sources(*channel.from, "Geometry", "Shape");
        Object* copy = shapes.empty() ? nullptr : add(*channel.from);
        if (copy == nullptr) {
            return;
        }
        nameById(*copy, *channel.from);
        connect(channel);
        if (shapes.size() > 1) {
            addWarning(warnings_, place,
                       fmt::format("the in-between shapes of \"{}\" are left out: it blends straight to its last shape",
                                   nameOf(*channel.from)));
        }
        connect(shapes.back());
        if (Object* shape = add(*shapes.back().from); shape != nullptr) {
            nameById(*shape, *channel.from);
            // Assimp drops a shape without normals.
            const std::size_t count = shape->child("Vertices").array<double>().size();
            if (shape->child("Normals").array<double>().size() != count || count == 0) {
                std::erase_if(shape->children, [](const Record& child) { return child.name == "Normals"; });
                shape->children.push_back({"Normals", {floats(std::vector<float>(count))}});
            }
        }
    }

    void addMaterialLinks() {
        // What can be plugged into what. A link against this order could form a cycle.
        constexpr std::array<std::string_view, 5> order{"Video", "Texture", "LayeredTexture", "Material", "Model"};
        for (const Record& connection : document_.root().child("Connections").children) {
            const Object* from = document_.find(connection.integer(1));
            const Object* to = document_.find(connection.integer(2));
            if (added_.contains(from) && added_.contains(to) && std::ranges::count(order, to->name) > 0 &&
                std::ranges::find(order, from->name) < std::ranges::find(order, to->name)) {
                connections_.children.push_back(connection);
            }
        }
    }

    const Document& document_;
    Diagnostics& warnings_;
    Record objects_{.name = "Objects", .hasBody = true};
    Record connections_{.name = "Connections", .hasBody = true};
    std::set<const Object*> added_;
    std::map<const Object*, std::vector<const Object*>> plugged_; ///< What has been connected into each object.
    std::map<const Object*, std::map<std::vector<const Object*>, Value>> meshIds_; ///< By mesh and materials.
    std::uint32_t spareId_ = 0;
    std::deque<std::string> spellings_; ///< What the new values point into.
};

} // namespace

std::string surfacesOnly(const Document& document, Diagnostics& warnings) {
    return SurfaceFile(document, warnings).spell();
}

} // namespace sinew::io::fbx
