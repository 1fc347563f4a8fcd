#pragma once

#include <sinew/io/import/refusal.h>

#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <algorithm>

/// tinygltf keeps extensions and extras as untyped values. These read them whatever their type turns out to be.
namespace sinew::io::gltf {

/// A null value if there is no such member.
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& key);
const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name);
double numberOr(const tinygltf::Value& value, double fallback);
int integerOr(const tinygltf::Value& value, int fallback);
std::string textIn(const tinygltf::Value& value);
std::vector<double> numbersIn(const tinygltf::Value& array);

/// A glm vector or matrix, or the fallback if there are no numbers.
template <class Floats>
Floats floatsOr(const std::vector<double>& numbers, Floats fallback, std::string_view property) {
    constexpr std::size_t count = sizeof(Floats) / sizeof(float);
    if (!numbers.empty() && numbers.size() != count) {
        refuseDamaged("a \"{}\" has {} numbers in place of {}", property, numbers.size(), count);
    }
    std::ranges::copy(numbers, glm::value_ptr(fallback));
    return fallback;
}

} // namespace sinew::io::gltf
