#include <sinew/io/project/vector_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

template <int Count>
std::optional<glm::vec<Count, double>> readNumbers(ObjectReader& owner, std::string_view key,
                                                   std::string_view expected) {
    constexpr double largest = 1e12;
    const Json* list = owner.any(key);
    if (list == nullptr) {
        return std::nullopt;
    }
    const auto isNumber = [&](const Json& item) { return item.is_number() && std::abs(item.get<double>()) <= largest; };
    if (!list->is_array() || list->size() != Count || !std::ranges::all_of(*list, isNumber)) {
        owner.error(fmt::format("{} must be {}", owner.quoted(key), expected));
        return std::nullopt;
    }
    glm::vec<Count, double> numbers;
    for (int index = 0; index < Count; ++index) {
        numbers[index] = (*list)[index].get<double>();
    }
    return numbers;
}

} // namespace

std::optional<glm::dvec3> readVector(ObjectReader& owner, std::string_view key) {
    return readNumbers<3>(owner, key, "three numbers");
}

std::optional<glm::quat> readRotation(ObjectReader& owner, std::string_view key) {
    const std::optional<glm::dvec4> numbers = readNumbers<4>(owner, key, "a quaternion: four numbers, x, y, z and w");
    if (numbers && glm::length(*numbers) < 1e-9) {
        owner.error(fmt::format("{} cannot be all zeros; no turn is [0, 0, 0, 1]", owner.quoted(key)));
    } else if (numbers) {
        return glm::quat(glm::normalize(glm::dquat(numbers->w, numbers->x, numbers->y, numbers->z)));
    }
    return std::nullopt;
}

project::Offset readOffset(ObjectReader& owner) {
    return {readVector(owner, "position").value_or(glm::dvec3(0.0)),
            readRotation(owner, "rotation").value_or(project::Offset().rotation)};
}

} // namespace sinew::io
