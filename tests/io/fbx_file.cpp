#include <tests/io/fbx_file.h>

#include <fmt/format.h>

namespace sinew::test {
namespace {

constexpr double fbxSecond = 46'186'158'000.0;

} // namespace

FbxFile::FbxFile() : settings(number("UnitScaleFactor", 100) + number("TimeMode", 10)) {
    const int stack =
        add("AnimationStack", "Take 001", "", -1, number("LocalStart", fbxSecond) + number("LocalStop", 3 * fbxSecond));
    add("AnimationLayer", "Base", "", stack);
}

std::string FbxFile::number(const std::string& property, double value) {
    return fmt::format("P: \"{}\", \"Number\", \"\", \"\",{}\n", property, value);
}

std::string FbxFile::vector(const std::string& property, double x, double y, double z) {
    return fmt::format("P: \"{}\", \"Vector3D\", \"\", \"\",{},{},{}\n", property, x, y, z);
}

std::string FbxFile::array(const std::string& name, const std::vector<double>& numbers) {
    return fmt::format("{}: *{} {{\na: {}\n}}\n", name, numbers.size(), fmt::join(numbers, ","));
}

int FbxFile::add(const std::string& kind, const std::string& name, const std::string& subclass, int parent,
                 const std::string& properties, const std::string& body) {
    objects_ += fmt::format("{0}: {1}, \"{0}::{2}\", \"{3}\" {{\nProperties70:  {{\n{4}}}\n{5}}}\n", kind, ++lastId_,
                            name, subclass, properties, body);
    if (parent >= 0) {
        connect(lastId_, parent);
    }
    return lastId_;
}

int FbxFile::addNode(const std::string& name, int parent, const std::string& properties) {
    return add("Model", name, "LimbNode", parent, number("RotationActive", 1) + number("InheritType", 1) + properties);
}

int FbxFile::addSquare(int node, const std::string& body) {
    return add("Geometry", "", "Mesh", node, {},
               array("Vertices", {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0}) + array("PolygonVertexIndex", {0, 1, 2, -4}) +
                   body);
}

int FbxFile::animate(int object, const std::string& property, const std::string& component, double from, double to,
                     int flags, int layer, const std::string& body) {
    const int curveNode = add("AnimationCurveNode", "", "", layer);
    const int curve = add("AnimationCurve", "", "", -1, {},
                          array("KeyTime", {fbxSecond, 3 * fbxSecond}) + array("KeyValueFloat", {from, to}) +
                              array("KeyAttrFlags", {static_cast<double>(flags)}) +
                              array("KeyAttrDataFloat", {0, 0, 0, 0}) + array("KeyAttrRefCount", {2}) + body);
    connect(curveNode, object, property);
    connect(curve, curveNode, "d|" + component);
    return curve;
}

void FbxFile::connect(int from, int to, const std::string& property) {
    connections_ += property.empty() ? fmt::format("C: \"OO\",{},{}\n", from, to)
                                     : fmt::format("C: \"OP\",{},{}, \"{}\"\n", from, to, property);
}

std::string FbxFile::text() const {
    return fmt::format("; FBX 7.5.0 project file\nFBXHeaderExtension:  {{\nFBXVersion: 7500\n}}\n"
                       "GlobalSettings:  {{\nProperties70:  {{\n{}}}\n}}\nObjects:  {{\n{}}}\nConnections:  {{\n{}}}\n",
                       settings, objects_, connections_);
}

} // namespace sinew::test
