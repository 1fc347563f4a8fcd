#pragma once

#include <editor/document/document.h>

/// Reading and writing a project by JSON pointer. The inspector shows the JSON and not the definition, so that a value
/// that does not compile can still be seen and mended.
namespace sinew::editor {

/// Null if nothing is there.
const nlohmann::ordered_json& jsonAt(const nlohmann::ordered_json& json, const std::string& pointer);
/// Each of these gives the fallback, or nothing, for a value that is absent or of another type.
double numberAt(const nlohmann::ordered_json& json, const std::string& pointer, double fallback = 0.0);
QString textAt(const nlohmann::ordered_json& json, const std::string& pointer, const QString& fallback = {});
/// A single text counts as a list of one.
QStringList textsAt(const nlohmann::ordered_json& json, const std::string& pointer);
/// "/key", escaped.
std::string pointerStep(const QString& key);

/// Sets the value, in place of any parent of the wrong type. Null removes it, and the objects that this leaves empty,
/// but never a state or an entry of a list. False if the pointer leads nowhere.
bool putAt(nlohmann::ordered_json& json, const std::string& pointer, const nlohmann::ordered_json& value);

/// What else an edit changes in the project, as part of the same step.
using SideEdit = std::function<void(nlohmann::ordered_json& project)>;
/// Makes the parameter, as a number, unless there is one of that name.
SideEdit ensuringParameter(const QString& name);

/// putAt as one undoable step. It also reaches into a transition that is written as just its target.
void writeJson(Document& document, const std::string& pointer, const nlohmann::ordered_json& value, const QString& step,
               const QString& mergeKey = {}, const SideEdit& sideEdit = {});

enum class Selects { Same, WhatItMade };
/// Document::edit, which returns why it was refused, or nothing.
QString tryEdit(Document& document, const QString& step, Selects selects, const Document::MachineEdit& change);

} // namespace sinew::editor
