#pragma once

#include <editor/graph/graph_scene.h>
#include <editor/graph/layout_memory.h>

#include <QObject>

#include <thread>

namespace sinew::editor::graph {

/// Keeps a scene in step with a document. An edit is followed at once, by moving only what it touches. A worker thread
/// arranges large unplaced levels, while the old scene stays, and finds the routes that there was no time for.
class SceneBuilder : public QObject {
    Q_OBJECT

public:
    const GraphScene& scene() const { return scene_; }
    /// False while the scene is that of an earlier version of the document, whose indices mean something else.
    bool isCurrent() const { return scene_.content == wanted_; }
    bool isBusy() const { return isBusy_; }

    /// Forgets everything, for another document.
    void reset();
    void follow(const Renames& renames) { memory_.follow(renames); }
    /// `view` is the size to arrange unplaced levels for.
    void show(const Document& document, const QString& entered, QSizeF view);
    /// In the next `show`, the boxes with these ids push the others aside.
    void favour(const QStringList& ids) { favoured_ = ids; }
    /// From the next `show` on, what lies in the scene's box and has no stored position is arranged afresh.
    void forget(std::uint32_t box) { memory_.forget(scene_.content->shape, box); }
    /// Arranges a machine that has no stored positions again, if that view's proportions differ much from the last's.
    void adaptTo(QSizeF view);

signals:
    void changed();

private:
    /// Runs on the worker, and returns what the main thread does with the result.
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    void update();
    /// False if that is left to the worker.
    bool arrangeUnplaced(std::vector<Place>& places);
    void settle(std::vector<Place> places);
    void refineRoutes();
    void start(Job job);

    GraphScene scene_;
    std::shared_ptr<const GraphContent> wanted_ = scene_.content;
    std::vector<Place> places_; ///< Those that the scene was settled from.
    LayoutMemory memory_;
    QStringList favoured_;
    QSizeF view_;
    QSizeF arrangedFor_{1, 1};
    bool isBusy_ = false;
    std::jthread worker_; ///< Last, so that it has ended before the rest goes.
};

} // namespace sinew::editor::graph
