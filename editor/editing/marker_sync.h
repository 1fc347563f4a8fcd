#pragma once

#include <editor/editing/marker_lists.h>

#include <QObject>

#include <map>

namespace sinew::editor {

class Document;

/// Sends edits of the bookmarks on Blender's actions to the markers of its scene. Each step here, an undo too, is one
/// write there.
///
/// What is done in Blender is never a step here, as clipMarks shows it, so no undo here takes it back.
class MarkerSync : public QObject {
    Q_OBJECT

public:
    explicit MarkerSync(Document& document);

private:
    /// How often each marker has been added here, less how often removed.
    using Tally = std::map<io::blend::Marker, int>;
    struct Known {
        std::string version; ///< The text of what the project has of its bookmarks.
        MarkerSet shown;
        std::map<std::string, Tally> tallies; ///< By version, so that a return to one undoes only our own edits.
    };

    void followHost();
    void sendEdits();
    /// What was edited while Blender was not listening.
    void sendBacklog();
    void send(const Tally& change);
    void rememberShown();
    bool isListening() const;

    Document& document_;
    std::map<std::string, Known> clips_;
    bool wasListening_ = false;
};

} // namespace sinew::editor
