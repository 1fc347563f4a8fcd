#include <editor/editing/rig_values.h>

#include <editor/document/json_edit.h>
#include <sinew/io/project/object_reader.h>

namespace sinew::editor {
namespace {

io::Json roundedList(std::initializer_list<double> numbers, double stepsInOne) {
    io::Json list = io::Json::array();
    for (const double number : numbers) {
        list.push_back(io::toJson(std::round(number * stepsInOne) / stepsInOne + 0.0));
    }
    return list;
}

} // namespace

std::string pointerTo(std::initializer_list<std::string> keys) {
    io::Json::json_pointer pointer;
    for (const std::string& key : keys) {
        pointer /= key;
    }
    return pointer.to_string();
}

io::Json vectorJson(glm::dvec3 vector) {
    return roundedList({vector.x, vector.y, vector.z}, 1e4);
}

io::Json rotationJson(glm::dquat rotation) {
    const glm::dquat unit = glm::normalize(rotation.w < 0.0 ? -rotation : rotation);
    return roundedList({unit.x, unit.y, unit.z, unit.w}, 1e6);
}

void putNumbers(io::Json& project, const std::string& pointer, io::Json numbers) {
    const io::Json::json_pointer path(pointer);
    io::Json value = project.contains(path) ? project.at(path) : io::Json();
    if (value.is_string()) {
        value = io::Json::object({{"node", value}});
    }
    (value.is_object() ? value["offset"] : value) = std::move(numbers);
    setAt(project, pointer, std::move(value));
}

} // namespace sinew::editor
