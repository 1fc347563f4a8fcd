#include <sinew/io/project/library_reader.h>

#include <sinew/io/project/edits_json.h>
#include <sinew/io/project/marks_json.h>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace sinew::io {
namespace {

constexpr std::array<std::string_view, 6> axisNames{"+x", "-x", "+y", "-y", "+z", "-z"};

std::optional<project::Axis> readAxis(ObjectReader& reader, std::string_view key) {
    const std::optional<std::string> text = reader.text(key);
    if (!text) {
        return std::nullopt;
    }
    std::string name = text->size() == 1 ? '+' + *text : *text;
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const auto* found = std::ranges::find(axisNames, name);
    if (found == axisNames.end()) {
        reader.error(fmt::format(R"({} must be one of "{}", not "{}")", reader.quoted(key),
                                 fmt::join(axisNames, "\", \""), *text));
        return std::nullopt;
    }
    return static_cast<project::Axis>(found - axisNames.begin());
}

project::Space readSpace(ObjectReader& reader) {
    constexpr double smallestScale = 1e-6;
    constexpr double largestScale = 1e6;
    project::Space space;
    space.scale = reader.number("scale", smallestScale, largestScale).value_or(space.scale);
    space.up = readAxis(reader, "up").value_or(space.up);
    space.forward = readAxis(reader, "forward").value_or(usualForward(space.up));
    if (glm::dot(project::direction(space.up), project::direction(space.forward)) != 0.0F) {
        reader.error(fmt::format(R"("forward" is "{}", which lies along "up" ("{}"); give a level axis, such as "{}")",
                                 axisName(space.forward), axisName(space.up), axisName(usualForward(space.up))));
        space.forward = usualForward(space.up);
    }
    return space;
}

project::BoneMap readBones(ObjectReader& owner) {
    project::BoneMap bones;
    if (const Json* json = owner.object("bones")) {
        ObjectReader reader = owner.child(*json, "bones");
        for (const auto& entry : json->items()) {
            if (const auto bone = entry.value().is_null() ? std::string() : reader.text(entry.key())) {
                bones[entry.key()] = *bone;
            }
        }
    }
    return bones;
}

project::Import readImport(const Json& json, const std::string& place, Diagnostics& diagnostics) {
    if (!json.is_object()) {
        addError(diagnostics, place, R"(an import must be an object, such as {"file": "walk.fbx"})");
        return {};
    }
    ObjectReader reader(json, place, "", diagnostics);
    project::Import entry{reader.text("file").value_or(""), readSpace(reader), readBones(reader),
                          reader.boolean("retarget")};
    if (const Json* file = reader.any("file"); file == nullptr || (file->is_string() && entry.file.empty())) {
        reader.error(R"("file" must give the path of a file with clips)");
    }
    reader.warnOfUnknownKeys();
    return entry;
}

std::optional<project::Blank> readBlank(ObjectReader& entry) {
    constexpr double longest = 24.0 * 3600.0;
    const Json* json = entry.object("new");
    if (json == nullptr) {
        return std::nullopt;
    }
    ObjectReader reader = entry.child(*json, "new");
    project::Blank blank;
    blank.duration = reader.number("duration", 0.0, longest).value_or(blank.duration);
    blank.fps = reader.number("fps", 1.0, 1000.0).value_or(blank.fps);
    reader.warnOfUnknownKeys();
    return blank;
}

project::ClipEntry readClipEntry(const std::string& name, ObjectReader reader) {
    const std::optional<std::string> from = reader.text("from");
    if (from && from->empty()) {
        reader.error(R"("from" must name a clip; leave it out for the clip of the entry's own name)");
    }
    project::ClipEntry entry{name, from.value_or(""), readWindow(reader), reader.boolean("removed").value_or(false)};
    entry.blank = readBlank(reader);
    if (entry.blank && (from || entry.window)) {
        reader.error(R"(a clip that is "new" has no source, so leave out "from" and "window")");
    }
    entry.stack = readEditStack(reader);
    reader.any("cutMarks");
    reader.any("markers");
    entry.bookmarks = readBookmarks(reader);
    reader.any("events");
    reader.any("anchors");
    reader.any("compression");
    reader.warnOfUnknownKeys();
    return entry;
}

} // namespace

std::optional<project::Window> readWindow(ObjectReader& reader) {
    const Json* json = reader.any("window");
    if (json == nullptr) {
        return std::nullopt;
    }
    if (!json->is_array() || json->size() != 2 || !std::ranges::all_of(*json, &Json::is_number)) {
        reader.error(R"("window" must be a start and an end in seconds, such as [1.2, 2.3])");
        return std::nullopt;
    }
    const project::Window window{json->front().get<double>(), json->back().get<double>()};
    if (window.start < 0.0 || window.end <= window.start) {
        reader.error(fmt::format(R"("window" is [{}, {}], and must start at 0 or later and end after its start)",
                                 window.start, window.end));
        return std::nullopt;
    }
    return window;
}

void readLibrary(ObjectReader& reader, project::Project& project, Diagnostics& diagnostics) {
    project.space = readSpace(reader);
    project.bones = readBones(reader);
    project.addRoot = reader.boolean("addRoot").value_or(false);
    project.controlBones =
        static_cast<project::ControlBones>(reader.choice("controlBones", {"shown", "removed", "packed"}).value_or(0));
    project.hidden = reader.texts("hidden");
    project.dualQuaternion = reader.texts("dualQuaternion");
    project.textureFolders = reader.texts("textureFolders");
    if (const Json* imports = reader.array("imports")) {
        for (const Json& entry : *imports) {
            const std::string place = fmt::format("imports[{}]", project.imports.size());
            project.imports.push_back(readImport(entry, place, diagnostics));
        }
    }
    if (const Json* clips = reader.object("clips")) {
        for (const auto& entry : clips->items()) {
            if (entry.key().empty()) {
                reader.error(R"(an entry of "clips" has an empty name)");
                continue;
            }
            project.clips.push_back(
                readClipEntry(entry.key(), {entry.value(), "clips." + entry.key(), "", diagnostics}));
        }
    }
}

std::string_view axisName(project::Axis axis) {
    return axisNames.at(static_cast<std::size_t>(axis));
}

project::Axis usualForward(project::Axis up) {
    using enum project::Axis;
    if (up == PlusZ) {
        return MinusY;
    }
    return up == MinusZ ? PlusY : PlusZ;
}

} // namespace sinew::io
