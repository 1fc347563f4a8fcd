#include <editor/graph/scene_builder.h>

#include <cmath>
#include <mutex>

namespace sinew::editor::graph {

void SceneBuilder::setDefinition(const Definition* definition, QSizeF view) {
    const auto before = std::exchange(
        wanted_, std::make_shared<GraphContent>(definition != nullptr ? describeMachine(*definition) : GraphContent()));
    if (wanted_->states.empty()) {
        scene_.layout = std::make_shared<GraphLayout>();
    }
    if (wanted_->states.empty() || wanted_->shape == scene_.content->shape) {
        scene_.content = wanted_;
    } else if (wanted_->shape != before->shape) {
        request(view);
    }
    emit changed();
}

void SceneBuilder::adaptTo(QSizeF view) {
    const double change = view.width() / view.height() / (view_.width() / view_.height());
    if (!wanted_->states.empty() && !view.isEmpty() && std::abs(std::log(change)) > std::log(1.15)) {
        request(view);
        emit changed();
    }
}

void SceneBuilder::request(QSizeF view) {
    view_ = view.isEmpty() ? QSizeF(1, 1) : view;
    if (isBusy_) {
        // Its end starts the next one, so the window never waits for it.
        worker_.request_stop();
    } else {
        startWorker();
    }
}

void SceneBuilder::startWorker() {
    isBusy_ = true;
    worker_ = std::jthread([this, content = wanted_, view = view_](const std::stop_token& stop) {
        static std::mutex graphviz;
        const std::scoped_lock lock(graphviz);
        auto layout = std::make_shared<GraphLayout>(placeBoxes(content->shape, view, stop));
        routeArrows(content->shape, *layout, stop);
        QMetaObject::invokeMethod(
            this, [this, content, layout] { finish(content->shape, layout); }, Qt::QueuedConnection);
    });
}

void SceneBuilder::finish(const GraphShape& shape, std::shared_ptr<const GraphLayout> layout) {
    isBusy_ = false;
    const bool isSuperseded = worker_.get_stop_token().stop_requested();
    if (isSuperseded && !wanted_->states.empty()) {
        startWorker();
    } else if (shape == wanted_->shape) {
        scene_ = {wanted_, std::move(layout)};
    }
    emit changed();
}

} // namespace sinew::editor::graph
