#pragma once

#include <nlohmann/json_fwd.hpp>

#include <QString>

/// A clip's events and bookmarks as JSON, so that an edit keeps whatever else a mark says.
namespace sinew::editor {

class Document;

enum class MarkKind { Bookmark, Event };

/// Always a list: that of the clip's entry in the project, or else the file's own.
nlohmann::ordered_json clipMarks(const Document& document, int clip, MarkKind kind);
/// Puts the list in the clip's entry, where it takes the place of the file's. One step.
bool setClipMarks(Document& document, int clip, MarkKind kind, const nlohmann::ordered_json& list, const QString& text,
                  const QString& mergeKey = {});

} // namespace sinew::editor
