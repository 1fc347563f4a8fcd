#pragma once

#include <nlohmann/json_fwd.hpp>

#include <QString>

/// A clip's events and bookmarks as JSON, so that an edit keeps whatever else a mark says.
namespace sinew::editor {

class Document;

enum class MarkKind { Bookmark, Event };

/// The clip's entry in the project, if that has a list of these marks. Else null.
const nlohmann::ordered_json* entryWithMarks(const Document& document, int clip, MarkKind kind);
/// Always a list: that one, or else the file's own. Bookmarks show what has been done to Blender's markers since.
nlohmann::ordered_json clipMarks(const Document& document, int clip, MarkKind kind);
/// Puts the list in the clip's entry, where it takes the place of the file's. One step.
bool setClipMarks(Document& document, int clip, MarkKind kind, const nlohmann::ordered_json& list, const QString& text,
                  const QString& mergeKey = {});

} // namespace sinew::editor
