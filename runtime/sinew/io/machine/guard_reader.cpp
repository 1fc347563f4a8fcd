#include <sinew/io/machine/behaviour_reader.h>
#include <sinew/io/machine/guard_syntax.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using project::Guard;

/// Stands in for a guard whose fault has been reported, so that it causes no further ones.
Guard placeholderGuard() {
    return {.text = "false"};
}

bool addStatePaths(const Json& value, const std::string& prefix, std::size_t depth, std::vector<std::string>& paths) {
    if (value.is_string()) {
        paths.push_back(prefix + value.get<std::string>());
        return true;
    }
    if (!value.is_object() || depth > project::maxNesting) {
        return false;
    }
    if (value.empty()) {
        paths.push_back(prefix);
    }
    for (const auto& entry : value.items()) {
        if (entry.key().size() > maxNameBytes ||
            !addStatePaths(entry.value(), prefix + escapeKey(entry.key()) + '.', depth + 1, paths)) {
            return false;
        }
    }
    return true;
}

Guard readStateIn(const Json& json, const ObjectReader& reader) {
    const Json* value = findArgument(json, {"stateValue", "state"});
    const auto paths = value == nullptr ? std::nullopt : statePathsOf(*value);
    if (!paths) {
        reader.error(
            fmt::format("{} must name a state, such as \"#id\" or \"body.move\"", reader.quoted("stateValue")));
        return placeholderGuard();
    }
    Guard all{Guard::Kind::And};
    for (const std::string& path : *paths) {
        all.operands.push_back({Guard::Kind::StateIn, path});
    }
    return all.operands.size() == 1 ? all.operands.front() : all;
}

Guard readGuardAt(const Json& json, const ObjectReader& owner, const std::string& key, std::size_t depth) {
    if (json.is_string() || json.is_boolean()) {
        return {.text = json.is_string() ? json.get<std::string>() : json.dump()};
    }
    if (depth > project::maxNesting) {
        owner.error(fmt::format("a guard is nested more than {} deep; simplify it", project::maxNesting));
        return placeholderGuard();
    }
    if (!json.is_object() || !json.contains("type") || !json["type"].is_string()) {
        owner.error(fmt::format("{} must be an expression in quotes, or an object with a \"type\"", owner.quoted(key)));
        return placeholderGuard();
    }
    const ObjectReader reader = owner.child(json, key);
    const auto written = json["type"].get<std::string>();
    const std::string_view type = withoutXStatePrefix(written);
    if (type == "stateIn") {
        return readStateIn(json, reader);
    }
    if (type != "and" && type != "or" && type != "not") {
        return {.text = written};
    }

    Guard guard{type == "and" ? Guard::Kind::And : type == "or" ? Guard::Kind::Or : Guard::Kind::Not};
    if (const Json* operands = findArgument(json, {"guards", "guard"})) {
        forEachListed(*operands, [&](const Json& operand, std::optional<std::size_t> index) {
            guard.operands.push_back(readGuardAt(operand, reader, indexedKey("guards", index), depth + 1));
        });
    }
    if (guard.operands.empty() || (type == "not" && guard.operands.size() > 1)) {
        reader.error(fmt::format("{} must list {} for \"{}\"", reader.quoted("guards"),
                                 type == "not" ? "exactly one guard" : "at least one guard", type));
        return placeholderGuard();
    }
    return guard;
}

} // namespace

std::string escapeKey(std::string_view key) {
    std::string escaped;
    for (const char c : key) {
        escaped += c == '.' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
    return escaped;
}

const Json* findArgument(const Json& guard, std::initializer_list<const char*> keys) {
    const auto params = guard.find("params");
    for (const char* key : keys) {
        if (guard.contains(key)) {
            return &guard[key];
        }
        if (params != guard.end() && params->contains(key)) {
            return &(*params)[key];
        }
    }
    return params == guard.end() ? nullptr : &*params;
}

std::optional<std::vector<std::string>> statePathsOf(const Json& value) {
    std::vector<std::string> paths;
    return addStatePaths(value, "", 0, paths) ? std::optional(std::move(paths)) : std::nullopt;
}

project::Guard readGuard(const Json& json, const ObjectReader& owner, const std::string& key) {
    return readGuardAt(json, owner, key, 0);
}

} // namespace sinew::io
