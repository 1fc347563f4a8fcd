#include <editor/inspector/tree_json.h>

#include <editor/inspector/machine_names.h>
#include <sinew/io/project/object_reader.h>

namespace sinew::editor {
namespace {

using project::TreeType;

constexpr std::array<const char*, 3> treeTypeNames{"1d", "2d", "direct"};

bool isTakenInTree(const io::Json& tree, QPointF position) {
    return std::ranges::any_of(childrenOfTree(tree),
                               [&](const io::Json& child) { return positionOfChild(child) == position; });
}

QPointF freePlaceInTree(const io::Json& tree) {
    // Standing, then forwards, sideways and backwards, then the diagonals.
    constexpr std::array<QPointF, 9> compass{
        {{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
    for (const QPointF place : compass) {
        if (typeOfTree(tree) == TreeType::TwoD && !isTakenInTree(tree, place)) {
            return place;
        }
    }
    double highest = -1.0;
    for (const io::Json& child : childrenOfTree(tree)) {
        highest = std::max(highest, positionOfChild(child).x());
    }
    return {std::floor(highest) + 1.0, 0.0};
}

void placeInTree(io::Json& tree, io::Json child, QPointF position, ParameterSupply& supply) {
    if (typeOfTree(tree) == TreeType::OneD) {
        child["threshold"] = io::toJson(position.x());
    } else if (typeOfTree(tree) == TreeType::TwoD) {
        child["position"] = io::Json::array({io::toJson(position.x()), io::toJson(position.y())});
    } else {
        child["parameter"] = supply.next().toStdString();
    }
    io::Json children = childrenOfTree(tree);
    children.push_back(std::move(child));
    putAt(tree, "/children", children);
}

} // namespace

TreeType typeOfTree(const io::Json& tree) {
    const QString type = textAt(tree, "/type");
    return type == "2d" ? TreeType::TwoD : type == "direct" ? TreeType::Direct : TreeType::OneD;
}

const io::Json& childrenOfTree(const io::Json& tree) {
    static const io::Json noChildren = io::Json::array();
    const io::Json& children = jsonAt(tree, "/children");
    return children.is_array() ? children : noChildren;
}

QStringList parametersOfTree(const io::Json& tree) {
    if (typeOfTree(tree) == TreeType::OneD) {
        return {textAt(tree, "/parameter")};
    }
    if (typeOfTree(tree) == TreeType::TwoD) {
        return {textAt(tree, "/parameters/0"), textAt(tree, "/parameters/1")};
    }
    QStringList names;
    for (const io::Json& child : childrenOfTree(tree)) {
        names.append(textAt(child, "/parameter"));
    }
    return names;
}

QPointF positionOfChild(const io::Json& child) {
    return {numberAt(child, "/position/0", numberAt(child, "/threshold")), numberAt(child, "/position/1")};
}

QString labelOfChild(const io::Json& child) {
    const io::Json& tree = jsonAt(child, "/blendTree");
    if (tree.is_null()) {
        return textAt(child, "/clip");
    }
    if (typeOfTree(tree) == TreeType::Direct) {
        return Document::tr("Direct tree");
    }
    return Document::tr("%1 by %2")
        .arg(typeOfTree(tree) == TreeType::OneD ? "1D" : "2D", parametersOfTree(tree).join(", "));
}

QString firstClipIn(const io::Json& motion, const QString& fallback) {
    const io::Json& children = childrenOfTree(jsonAt(motion, "/blendTree"));
    return children.empty() ? textAt(motion, "/clip", fallback) : firstClipIn(children.front(), fallback);
}

ParameterSupply::ParameterSupply(Document& document, QStringList taken)
    : document_(document), taken_(std::move(taken)) {}

QString ParameterSupply::next() {
    for (const chart::Parameter& parameter : document_.chart()->parameters) {
        const QString name = QString::fromStdString(parameter.name);
        if (parameter.initial.type() == ValueType::Number && !taken_.contains(name)) {
            return taken_.emplace_back(name);
        }
    }
    const QStringList existing = MachineNames::parameters(&document_) + taken_;
    QString name = "blend";
    for (int number = 2; existing.contains(name); ++number) {
        name = "blend" + QString::number(number);
    }
    return taken_.emplace_back(name);
}

io::Json newTree(const QString& clip, const QString& parameter) {
    const io::Json child{{"clip", clip.toStdString()}, {"threshold", 0}};
    return {{"type", "1d"}, {"parameter", parameter.toStdString()}, {"children", io::Json::array({child})}};
}

void addChildToTree(io::Json& tree, io::Json child, ParameterSupply& supply) {
    placeInTree(tree, std::move(child), freePlaceInTree(tree), supply);
}

io::Json convertedTree(const io::Json& tree, TreeType type, Document& document) {
    const QString first = parametersOfTree(tree).value(0);
    ParameterSupply supply(document, type == TreeType::Direct ? QStringList() : QStringList(first));
    io::Json converted{{"type", treeTypeNames.at(static_cast<std::size_t>(type))}};
    if (type != TreeType::Direct) {
        const std::string across = (first.isEmpty() ? supply.next() : first).toStdString();
        if (type == TreeType::OneD) {
            converted["parameter"] = across;
        } else {
            converted["parameters"] = io::Json::array({across, supply.next().toStdString()});
        }
    }
    for (io::Json child : childrenOfTree(tree)) {
        const QPointF position(positionOfChild(child).x(), 0.0);
        child = child.is_object() ? child : io::Json::object();
        for (const char* key : {"threshold", "position", "parameter"}) {
            child.erase(key);
        }
        placeInTree(converted, child, isTakenInTree(converted, position) ? freePlaceInTree(converted) : position,
                    supply);
    }
    putAt(converted, "/sync", jsonAt(tree, "/sync"));
    return converted;
}

void ensureParametersOf(const io::Json& tree, io::Json& project) {
    for (const QString& name : parametersOfTree(tree)) {
        ensuringParameter(name)(project);
    }
}

} // namespace sinew::editor
