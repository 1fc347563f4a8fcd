#pragma once

#include <editor/editing/marker_lists.h>

#include <QObject>

#include <memory>

namespace sinew::editor {

class Document;

/// Keeps the bookmarks on Blender's actions and the markers of its scene alike, while it is connected.
///
/// A clip without bookmarks in the project just shows the markers. For one that has them, Blender's changes are steps
/// here. Each step here, an undo too, is one write there.
class MarkerSync : public QObject {
    Q_OBJECT

public:
    explicit MarkerSync(Document& document);

private:
    struct Known {
        std::shared_ptr<const nlohmann::ordered_json> stored; ///< The project's list. Null for none.
        std::shared_ptr<const nlohmann::ordered_json> bare;   ///< What showed when it last had none.
    };

    void start();
    void sendEdits();
    void takeMarkers();
    void remember();

    Document& document_;
    MarkerSet markers_;
    std::map<std::string, Known> clips_;
    bool isBusy_ = false;
};

} // namespace sinew::editor
