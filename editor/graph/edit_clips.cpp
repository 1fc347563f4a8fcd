#include <editor/graph/graph_editor.h>

#include <editor/document/layer_choice.h>
#include <editor/document/starter_machine.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {
namespace {

using graph::none;
using Effect = graph::ClipDrop::Effect;

io::Json::json_pointer animationPointer(const Document& document, const QString& id) {
    return io::Json::json_pointer(document.statePointer(id) + "/meta/animation");
}

io::Json newAnimation(io::Json& project, const std::string& clip, const std::string& layer) {
    io::Json animation{{"clip", clip}};
    if (layer != "base") {
        animation["layer"] = layer;
    }
    listLayer(project, layer);
    animation["crossfade"] = {{"duration", starterFadeSeconds}};
    return animation;
}

/// A number that starts at 0, under that name or with a number added.
std::string addParameter(io::Json& project, const chart::Chart& chart, const std::string& stem) {
    std::string name = stem;
    for (int number = 2; chart.findParameter(name) != none; ++number) {
        name = stem + std::to_string(number);
    }
    setAt(project, "/machine/context/" + name, 0);
    return name;
}

/// One past the largest number that the children have at that pointer.
io::Json placeAfter(const io::Json& children, const char* pointer) {
    const io::Json::json_pointer path(pointer);
    std::optional<double> largest;
    for (const io::Json& child : children) {
        if (child.contains(path) && child[path].is_number()) {
            largest = std::max(largest.value_or(child[path].get<double>()), child[path].get<double>());
        }
    }
    return static_cast<std::int64_t>(std::clamp(std::floor(largest.value_or(-1.0)), -1e9, 1e9)) + 1;
}

io::Json newBranch(io::Json& project, const chart::Chart& chart, const io::Json& tree, const std::string& clip) {
    const io::Json type = tree.value("type", io::Json());
    if (type == "direct") {
        return {{"clip", clip}, {"parameter", addParameter(project, chart, "weight")}};
    }
    if (type == "2d") {
        return {{"clip", clip}, {"position", io::Json::array({placeAfter(tree["children"], "/position/0"), 0})}};
    }
    return {{"clip", clip}, {"threshold", placeAfter(tree["children"], "/threshold")}};
}

/// On the first parameter that is a number, or on a new one.
io::Json treeOf(io::Json& project, const chart::Chart& chart, const io::Json& clip) {
    const auto number = std::ranges::find(chart.parameters, ValueType::Number,
                                          [](const chart::Parameter& each) { return each.initial.type(); });
    const io::Json first{{"clip", clip}, {"threshold", 0}};
    return {{"type", "1d"},
            {"parameter", number != chart.parameters.end() ? number->name : addParameter(project, chart, "speed")},
            {"children", io::Json::array({first})}};
}

/// The tree takes the clip's place among the keys.
io::Json withTree(const io::Json& animation, const io::Json& tree) {
    io::Json edited = io::Json::object();
    for (const auto& [key, value] : animation.items()) {
        edited[key == "clip" ? "blendTree" : key] = key == "clip" ? tree : value;
    }
    return edited;
}

} // namespace

graph::ClipDrop GraphEditor::planDrop(QPointF point, bool blends) const {
    const std::uint32_t box = graph::boxAt(scene(), point);
    const bool isPlain = box != none && !scene().isOpen(box) && content().states[box].comment < 0 &&
                         scene().shape().boxes[box].kind != chart::StateKind::History;
    if (!isPlain || content().states[box].hiddenStates > 0) {
        const graph::Spot spot = isPlain ? graph::Spot{box} : graph::spotAt(scene(), point);
        const bool isParallel = spot.box != none && content().chart->states[content().stateOfBox[spot.box]].kind ==
                                                        chart::StateKind::Parallel;
        return {isParallel ? Effect::NewRegion : Effect::NewState, spot};
    }
    const io::Json& project = document_->json();
    const io::Json::json_pointer animation = animationPointer(*document_, content().states[box].id);
    const io::Json::json_pointer children = animation / "blendTree" / "children";
    if (project.contains(children) && project[children].is_array()) {
        return {Effect::AddToTree, {box}};
    }
    return {blends && project.contains(animation / "clip") ? Effect::StartTree : Effect::SetClip, {box}};
}

void GraphEditor::dropClip(const QString& clipName, const graph::ClipDrop& drop) {
    const std::string clip = clipName.toStdString();
    const std::string id = idOf(drop.spot.box);
    if (drop.effect == Effect::NewState || drop.effect == Effect::NewRegion) {
        const std::string name = stateNameFor(clipName).toStdString();
        const auto add = [&](io::Json& project) {
            io::Json config;
            config["meta"]["animation"] = newAnimation(project, clip, freeLayerInside(*document_, id, name));
            return addAt(project, drop.spot, name, std::move(config));
        };
        if (commit(tr("Add State"), {drop.spot.box}, add)) {
            emit added();
        }
        return;
    }
    const io::Json::json_pointer pointer = animationPointer(*document_, content().states[drop.spot.box].id);
    commit(drop.effect == Effect::SetClip ? tr("Set Clip") : tr("Add to Blend"), {}, [&](io::Json& project) {
        const chart::Chart& chart = *document_->chart();
        io::Json animation = project.contains(pointer) ? project[pointer] : io::Json();
        if (!animation.is_object()) {
            animation = newAnimation(project, clip, freeLayerFor(*document_, id));
        } else if (drop.effect == Effect::SetClip) {
            animation.erase("blendTree");
            animation.erase("locomotion");
            animation["clip"] = clip;
        } else {
            if (drop.effect == Effect::StartTree) {
                animation = withTree(animation, treeOf(project, chart, animation["clip"]));
            }
            io::Json& tree = animation["blendTree"];
            tree["children"].push_back(newBranch(project, chart, tree, clip));
        }
        return setAt(project, pointer.to_string(), std::move(animation))
                   ? io::EditResult(io::Edited{.states = {id}})
                   : failure({}, tr("Its \"meta\" is not a JSON object; mend the file first").toStdString());
    });
}

} // namespace sinew::editor
