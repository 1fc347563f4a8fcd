#pragma once

#include <sinew/io/project/clip_references.h>

#include <functional>

/// Every place in a project where something is named, other than a transition's target.
namespace sinew::io::edits {

enum class NameKind { Parameter, Guard, Layer, Event, StatePath };

/// What a bare name can stand for.
struct Scope {
    NameSet parameters;
    NameSet guards;

    /// `root` is the machine's config, and `guardMap` the project's `guards` if it has them.
    Scope(const Json& root, const Json* guardMap);
};

/// Shows each name to `visit`, and writes back those that it changes.
struct NameVisitor {
    const Scope& scope;
    std::function<void(NameKind, std::string&)> visit;

    /// Not in the states inside it.
    void inState(Json& config) const;
    /// One entry of the project's `guards`.
    void inNamedGuard(const std::string& name, Json& guard) const;
    void inNamedGuards(Json* guards) const;
    /// The keys beside `machine` and `guards`.
    void inSettings(Json& project) const;
    /// Keeps its spacing.
    void inExpression(std::string& text) const;
};

struct UsedNames {
    NameSet parameters;
    NameSet guards;

    /// Adds what the state uses, by way of named guards too.
    void addState(Json& config, Json* guardMap, const Scope& scope);
};

/// True if an expression can use it as it is.
bool isIdentifier(std::string_view name);
/// True for such as "is ready", which XState takes as a name, and which has no operator that makes it an expression.
bool isBareName(std::string_view text);
/// With the quotes and escapes that an expression needs.
std::string quotedText(std::string_view text, char quote = '\'');

} // namespace sinew::io::edits
