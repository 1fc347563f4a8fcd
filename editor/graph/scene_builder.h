#pragma once

#include <editor/graph/graph_scene.h>

#include <QObject>

#include <thread>

namespace sinew::editor::graph {

/// Keeps a scene in step with a definition. Layouts are worked out on a worker thread, and the old scene stays until
/// the new one is ready.
class SceneBuilder : public QObject {
    Q_OBJECT

public:
    const GraphScene& scene() const { return scene_; }
    /// False while the scene is that of an earlier definition, whose indices mean something else.
    bool isCurrent() const { return scene_.content == wanted_; }
    bool isBusy() const { return isBusy_; }

    /// Keeps the layout if the machine's shape is the same. `view` is the size to lay out for otherwise.
    void setDefinition(const Definition* definition, QSizeF view);
    /// Lays the machine out again if that view's proportions differ much from those that it was laid out for.
    void adaptTo(QSizeF view);

signals:
    void changed();

private:
    void request(QSizeF view);
    void startWorker();
    void finish(const GraphShape& shape, std::shared_ptr<const GraphLayout> layout);

    GraphScene scene_;
    std::shared_ptr<const GraphContent> wanted_ = scene_.content;
    QSizeF view_;
    bool isBusy_ = false;
    std::jthread worker_; ///< Last, so that it has ended before the rest goes.
};

} // namespace sinew::editor::graph
