#include <sinew/io/gltf/values.h>

namespace sinew::io::gltf {
namespace {

const tinygltf::Value& nullValue() {
    static const tinygltf::Value null;
    return null;
}

} // namespace

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key) {
    return object.IsObject() ? object.Get(key) : nullValue();
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? nullValue() : found->second;
}

double numberOr(const tinygltf::Value& value, double fallback) {
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

int integerOr(const tinygltf::Value& value, int fallback) {
    return value.IsInt() ? value.GetNumberAsInt() : fallback;
}

std::string textIn(const tinygltf::Value& value) {
    return value.IsString() ? value.Get<std::string>() : std::string();
}

std::vector<double> numbersIn(const tinygltf::Value& array) {
    std::vector<double> numbers(array.ArrayLen());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = numberOr(array.Get(static_cast<int>(index)), 0.0);
    }
    return numbers;
}

} // namespace sinew::io::gltf
