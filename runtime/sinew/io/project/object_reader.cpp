#include <sinew/io/project/object_reader.h>

#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::io {
namespace {

std::string describeJson(const Json& json) {
    if (json.is_structured()) {
        return json.is_array() ? "a list" : "an object";
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

ObjectReader::ObjectReader(const Json& json, std::string place, std::string path, Diagnostics& diagnostics)
    : json_(json), place_(std::move(place)), path_(std::move(path)), diagnostics_(diagnostics) {
    if (!isObject()) {
        error(fmt::format("{} must be an object, not {}", path_.empty() ? "this" : quoted(""), describeJson(json)));
    }
}

const Json* ObjectReader::any(std::string_view key) {
    const auto found = json_.find(knownKeys_.emplace_back(key));
    return found == json_.end() || found->is_null() ? nullptr : &*found;
}

const Json* ObjectReader::typed(std::string_view key, bool (Json::*hasType)() const noexcept,
                                std::string_view expected) {
    const Json* value = any(key);
    if (value != nullptr && !(value->*hasType)()) {
        error(fmt::format("{} must be {}, not {}", quoted(key), expected, describeJson(*value)));
        return nullptr;
    }
    return value;
}

const Json* ObjectReader::object(std::string_view key) {
    return typed(key, &Json::is_object, "an object");
}

const Json* ObjectReader::array(std::string_view key) {
    return typed(key, &Json::is_array, "a list");
}

std::optional<bool> ObjectReader::boolean(std::string_view key) {
    const Json* value = typed(key, &Json::is_boolean, "true or false");
    return value == nullptr ? std::nullopt : std::optional(value->get<bool>());
}

std::optional<double> ObjectReader::number(std::string_view key) {
    const Json* value = typed(key, &Json::is_number, "a number");
    return value == nullptr ? std::nullopt : std::optional(value->get<double>());
}

std::optional<double> ObjectReader::number(std::string_view key, double least, double most) {
    const std::optional<double> value = number(key);
    if (value && (*value < least || *value > most)) {
        const std::string range =
            std::isinf(most) ? fmt::format("at least {}", least) : fmt::format("from {} to {}", least, most);
        error(fmt::format("{} must be {}, not {}", quoted(key), range, *value));
        return std::nullopt;
    }
    return value;
}

std::optional<std::string> ObjectReader::text(std::string_view key) {
    const Json* value = typed(key, &Json::is_string, "text in quotes");
    return value == nullptr ? std::nullopt : std::optional(value->get<std::string>());
}

std::optional<std::size_t> ObjectReader::choice(std::string_view key, const std::vector<std::string>& choices) {
    const std::optional<std::string> value = text(key);
    const auto found = value ? std::ranges::find(choices, *value) : choices.end();
    if (value && found == choices.end()) {
        error(fmt::format(R"({} must be "{}" or "{}", not "{}"{})", quoted(key),
                          fmt::join(choices.begin(), choices.end() - 1, "\", \""), choices.back(), *value,
                          suggestion(*value, choices)));
    }
    return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
}

std::vector<std::string> ObjectReader::texts(std::string_view key) {
    const Json* value = any(key);
    if (value == nullptr) {
        return {};
    }
    if (value->is_string()) {
        return {value->get<std::string>()};
    }
    if (!value->is_array() || !std::ranges::all_of(*value, &Json::is_string)) {
        error(fmt::format("{} must be a list of names in quotes", quoted(key)));
        return {};
    }
    return value->get<std::vector<std::string>>();
}

ObjectReader ObjectReader::child(const Json& json, std::string_view key) const {
    return {json, place_, pathOf(key), diagnostics_};
}

void ObjectReader::error(const std::string& message) const {
    addError(diagnostics_, place_, message);
}

void ObjectReader::warning(const std::string& message) const {
    addWarning(diagnostics_, place_, message);
}

std::string ObjectReader::pathOf(std::string_view key) const {
    return fmt::format("{}{}{}", path_, path_.empty() || key.empty() ? "" : ".", key);
}

std::string ObjectReader::quoted(std::string_view key) const {
    return '"' + pathOf(key) + '"';
}

void ObjectReader::warnOfUnknownKeys() const {
    if (!isObject()) {
        return;
    }
    for (const auto& entry : json_.items()) {
        if (std::ranges::find(knownKeys_, entry.key()) == knownKeys_.end()) {
            warning(fmt::format("{} is not a key that Sinew knows, so it has no effect{}", quoted(entry.key()),
                                suggestion(entry.key(), knownKeys_)));
        }
    }
}

void ObjectReader::warnOfMisspelt(std::vector<std::string> keys) const {
    std::erase_if(keys, [&](const std::string& key) { return json_.contains(key); });
    for (const auto& entry : json_.items()) {
        if (const std::string advice = suggestion(entry.key(), keys); !advice.empty()) {
            warning(
                fmt::format("{} is not a key that Sinew knows, so it has no effect{}", quoted(entry.key()), advice));
        }
    }
}

std::optional<Value> toValue(const Json& json) {
    if (json.is_null()) {
        return Value();
    }
    if (json.is_boolean()) {
        return Value(json.get<bool>());
    }
    if (json.is_number()) {
        return Value(json.get<double>());
    }
    if (json.is_string() && json.get_ref<const std::string&>().size() <= Value::maxTextBytes) {
        return Value(std::string_view(json.get_ref<const std::string&>()));
    }
    return std::nullopt;
}

Json toJson(const Value& value) {
    constexpr double largestExactInteger = 9007199254740992.0;
    const double number = value.number();
    switch (value.type()) {
    case ValueType::Boolean:
        return value.isTrue();
    case ValueType::Number:
        if (number == std::trunc(number) && std::abs(number) <= largestExactInteger) {
            return static_cast<std::int64_t>(number);
        }
        return number;
    case ValueType::Text:
        return value.text();
    case ValueType::Null:
        break;
    }
    return nullptr;
}

} // namespace sinew::io
