#include <sinew/io/gltf/document.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/gltf/claims.h>
#include <sinew/io/gltf/container.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <nlohmann/json.hpp>

// tinygltf fails a whole file for one bad image, rejects meshopt's empty buffers and Draco's index accessors, and looks
// for files in the working directory. So those parts are taken out before it sees the JSON.
namespace sinew::io::gltf {
namespace {

using Json = nlohmann::json;

constexpr std::array<std::string_view, 8> playedExtensions{"EXT_meshopt_compression",
                                                           "KHR_draco_mesh_compression",
                                                           "KHR_materials_emissive_strength",
                                                           "KHR_materials_unlit",
                                                           "KHR_mesh_quantization",
                                                           "KHR_texture_transform",
                                                           "KHR_lights_punctual",
                                                           "KHR_materials_pbrSpecularGlossiness"};

/// The array under the key, made empty if there is none.
Json& listIn(Json& object, const char* key) {
    Json& list = object[key];
    if (list.is_null()) {
        list = Json::array();
    }
    if (!list.is_array()) {
        refuseDamaged("\"{}\" is not a list", key);
    }
    return list;
}

bool usesExtension(const Json& object, const char* name) {
    return object.contains("extensions") && object["extensions"].contains(name);
}

void checkVersion(const Json& root) {
    if (!root.contains("asset") || !root["asset"].contains("version")) {
        refuse("this JSON is not glTF: it has no \"asset\" with a \"version\". Check that it is the right file");
    }
    const Json& version = root["asset"]["version"];
    if (!version.is_string() || !version.get<std::string>().starts_with('2')) {
        refuse("this is glTF version {}. Export it as glTF 2.0", version.dump());
    }
}

void checkExtensions(Json& root, Diagnostics& warnings) {
    const auto isPlayed = [](const std::string& name) {
        return std::ranges::find(playedExtensions, name) != playedExtensions.end();
    };
    // Without one of these the model still stands and moves as it should.
    const auto isOnlyForLooks = [](const std::string& name) {
        return name.find("_texture_") != name.npos || name.find("_materials_") != name.npos;
    };
    for (const Json& entry : listIn(root, "extensionsRequired")) {
        if (const auto name = entry.get<std::string>(); !isPlayed(name) && !isOnlyForLooks(name)) {
            refuse("the file requires the extension {}, which Sinew does not support. Export it without that", name);
        }
    }
    for (const Json& entry : listIn(root, "extensionsUsed")) {
        if (const auto name = entry.get<std::string>(); !isPlayed(name) && !name.starts_with("KHR_xmp")) {
            addWarning(warnings, name, "this extension is not supported, so the model is shown without what it adds");
        }
    }
}

std::vector<unsigned char> readBufferFile(Companions& companions, const std::string& uri) {
    if (isNetworkAddress(uri)) {
        refuse("its data is at the network address {}, which Sinew never opens. Export it as one .glb file", uri);
    }
    // Not every exporter escapes the name.
    std::optional<std::filesystem::path> file = companions.find(percentDecoded(uri));
    file = file ? file : companions.find(uri);
    if (!file) {
        refuse("its data file \"{}\" is missing. Put that beside the model", percentDecoded(uri));
    }
    const Result<std::string> bytes = readFile(*file);
    if (!bytes) {
        refuse("its data file \"{}\" {}", uri, bytes.error().message);
    }
    return {bytes->begin(), bytes->end()};
}

tinygltf::Buffer loadBuffer(const Json& source, Companions& companions, std::string_view binaryChunk) {
    tinygltf::Buffer buffer;
    const std::string uri = source.value("uri", "");
    std::string name = "the binary data";
    const bool isFallback = usesExtension(source, "EXT_meshopt_compression") &&
                            source["extensions"]["EXT_meshopt_compression"].value("fallback", false);
    if (isFallback || (uri.empty() && binaryChunk.empty())) {
        return buffer;
    }
    if (uri.starts_with("data:")) {
        buffer.data = decodeDataUri(uri);
    } else if (!uri.empty()) {
        buffer.data = readBufferFile(companions, uri);
        name = "its data file \"" + percentDecoded(uri) + "\"";
    } else {
        buffer.data.assign(binaryChunk.begin(), binaryChunk.end());
    }
    if (const auto length = source.value<std::size_t>("byteLength", 0); buffer.data.size() < length) {
        const std::string_view standIn =
            describeStandIn({reinterpret_cast<const char*>(buffer.data.data()), buffer.data.size()});
        if (!standIn.empty()) {
            refuse("{} {}", name, standIn);
        }
        refuseDamaged("{} is cut off: it has {} of its {} bytes", name, buffer.data.size(), length);
    }
    return buffer;
}

void removeDracoIndices(Json& root) {
    for (Json& mesh : listIn(root, "meshes")) {
        for (Json& primitive : listIn(mesh, "primitives")) {
            if (usesExtension(primitive, "KHR_draco_mesh_compression")) {
                primitive.erase("indices");
            }
        }
    }
}

/// Those that are checked or changed here. The bulk of a file is in others, which only tinygltf parses.
Json parseOwnMembers(const std::vector<MemberText>& members) {
    constexpr std::array<std::string_view, 10> own{
        "extras",     "scenes", "asset",  "buffers",        "cameras",
        "extensions", "images", "meshes", "extensionsUsed", "extensionsRequired"};
    Json root = Json::object();
    for (const MemberText& member : members) {
        if (const auto key = Json::parse(member.key).get<std::string>(); std::ranges::count(own, key) > 0) {
            root[key] = Json::parse(member.value);
        }
    }
    return root;
}

/// JavaScript writes null for a number that is not finite, and tinygltf would drop the whole list in silence.
void checkNodeTransforms(const std::vector<MemberText>& members) {
    const auto nodes = std::ranges::find(members, "\"nodes\"", &MemberText::key);
    for (const Json& node : nodes == members.end() ? Json() : Json::parse(nodes->value)) {
        for (const char* part : {"translation", "rotation", "scale", "matrix"}) {
            if (node.contains(part) && !std::ranges::all_of(node[part], &Json::is_number)) {
                refuseDamaged("the {} of node \"{}\" holds something other than numbers", part, node.value("name", ""));
            }
        }
    }
}

std::string withMembersReplaced(std::string_view json, const std::vector<MemberText>& members, const Json& root) {
    std::string text;
    auto copied = json.begin();
    for (const MemberText& member : members) {
        if (const auto found = root.find(Json::parse(member.key).get<std::string>()); found != root.end()) {
            const auto start = json.begin() + (member.value.data() - json.data());
            text.append(copied, start).append(found->dump());
            copied = start + std::ssize(member.value);
        }
    }
    return text.append(copied, json.end());
}

tinygltf::Model parseWithTinygltf(const std::string& text, Diagnostics& warnings) {
    tinygltf::Model document;
    std::string error;
    std::string warning;
    tinygltf::TinyGLTF parser;
    parser.SetStoreOriginalJSONForExtrasAndExtensions(true);
    if (!parser.LoadASCIIFromString(&document, &error, &warning, text.data(), static_cast<unsigned>(text.size()), "")) {
        const std::string_view lines = trimmed(error);
        const std::string_view last = lines.substr(lines.rfind('\n') + 1);
        refuseDamaged("the glTF is not valid: {}", last.substr(0, last.find_last_not_of('.') + 1));
    }
    // The only trace of a channel that it dropped.
    if (error.find("field is missing in animation") != std::string::npos) {
        addWarning(warnings, {}, "animation channels that move no node, such as those of a pointer, are not played");
    }
    return document;
}

/// The file's own, else its main scene's, where Blender writes custom properties. tinygltf mixes the two up.
std::string extrasOfFile(const Json& root, int mainScene) {
    for (const std::string& place :
         {std::string("/extras"), fmt::format("/scenes/{}/extras", std::max(mainScene, 0))}) {
        if (const Json::json_pointer pointer(place); root.contains(pointer)) {
            return root[pointer].dump();
        }
    }
    return {};
}

tinygltf::Model loadParts(const Container& container, const SourceFile& file, const std::vector<MemberText>& members,
                          Diagnostics& warnings) {
    Json root = parseOwnMembers(members);
    checkVersion(root);
    checkExtensions(root, warnings);
    checkNodeTransforms(members);
    const Json buffers = std::move(listIn(root, "buffers"));
    const Json images = std::move(listIn(root, "images"));
    root["cameras"] = nullptr;
    root["extensions"] = nullptr;
    removeDracoIndices(root);

    tinygltf::Model document = parseWithTinygltf(withMembersReplaced(container.json, members, root), warnings);
    checkClaims(document);
    document.extras_json_string = extrasOfFile(root, document.defaultScene);
    for (const Json& buffer : buffers) {
        document.buffers.push_back(
            loadBuffer(buffer, file.companions, document.buffers.empty() ? container.binary : ""));
    }
    for (const Json& source : images) {
        tinygltf::Image& image = document.images.emplace_back();
        image.name = source.value("name", "");
        image.uri = source.value("uri", "");
        image.bufferView = source.value("bufferView", -1);
    }
    return document;
}

/// Without the library's "[json.exception.parse_error.101] " and its quotation of the input.
std::string_view causeOf(const Json::exception& exception) {
    std::string_view text = exception.what();
    text.remove_prefix(text.find("] ") + 2);
    return text.substr(0, text.find("; last read"));
}

/// Parses the file's own text, so that a fault is reported at its true line.
void checkSyntax(std::string_view json) {
    try {
        const Json whole = Json::parse(json);
    } catch (const Json::parse_error& error) {
        refuseDamaged("the JSON is {}: {}", error.byte > json.size() ? "cut off" : "not valid", causeOf(error));
    } catch (const Json::exception& error) {
        refuseDamaged("the JSON is not valid: {}", causeOf(error));
    }
}

} // namespace

std::vector<unsigned char> decodeDataUri(std::string_view uri) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = uri.find(marker);
    std::vector<unsigned char> bytes;
    std::string mimeType;
    // tinygltf knows only a few media types.
    if (start == std::string_view::npos ||
        !tinygltf::DecodeDataURI(&bytes, mimeType, "data:application/octet-stream" + std::string(uri.substr(start)), 0,
                                 false)) {
        refuseDamaged("embedded data is not valid base64");
    }
    return bytes;
}

tinygltf::Model loadDocument(const SourceFile& file, Diagnostics& warnings) {
    Container container = openContainer(file.bytes);
    const std::string_view asWritten = container.json;
    const std::optional<std::string> plain = withPlainIntegers(asWritten);
    container.json = plain ? *plain : asWritten;
    const std::vector<MemberText> members = topMembers(container.json);
    try {
        return loadParts(container, file, members, warnings);
    } catch (const Refusal&) {
        checkSyntax(asWritten);
        throw;
    } catch (const Json::exception& error) {
        checkSyntax(asWritten);
        refuseDamaged("the glTF has a value of the wrong kind: {}", causeOf(error));
    }
}

} // namespace sinew::io::gltf
