#include <editor/graph/scene_builder.h>

#include <cmath>
#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace sinew::editor::graph {
namespace {

/// A few milliseconds' worth of routing, and a few seconds'.
constexpr std::int64_t stepsAtOnce = 20'000;
constexpr std::int64_t stepsOnTheWorker = 60'000'000;
/// Graphviz arranges this many states in less time than a frame takes.
constexpr std::size_t mostStatesAtOnce = 16;

/// Lets the window's threads go first. Qt's only lower priority on Linux is idle, which could wait for ever.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    constexpr int niceness = 10;
    // On Linux this is the calling thread's alone.
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

GraphLayout placeInTurn(const GraphShape& shape, std::span<const Place> places, QSizeF view,
                        const std::stop_token& stop) {
    static std::mutex graphviz;
    const std::scoped_lock lock(graphviz);
    return placeBoxes(shape, places, view, stop);
}

/// True if each box wants the place that it wanted before, or the one that it got.
bool movesNothing(std::span<const Place> places, std::span<const Place> before, const GraphLayout& layout) {
    if (places.size() != before.size()) {
        return false;
    }
    for (std::size_t box = 1; box < places.size(); ++box) {
        const auto& [position, claim] = places[box];
        if (claim == Place::Claim::None || (position != layout.positions[box] && position != before[box].position)) {
            return false;
        }
    }
    return true;
}

} // namespace

void SceneBuilder::reset() {
    worker_.request_stop();
    scene_ = {};
    wanted_ = scene_.content;
    places_.clear();
    memory_ = {};
    emit changed();
}

void SceneBuilder::show(const Document& document, const QString& entered, QSizeF view) {
    view_ = view.isEmpty() ? QSizeF(1, 1) : view;
    const auto keyOf = [this](const QString& id) { return memory_.keyOf(id); };
    const auto before =
        std::exchange(wanted_, std::make_shared<GraphContent>(describeMachine(document, entered, keyOf)));
    if (wanted_->shape != before->shape || wanted_->storedPositions != before->storedPositions) {
        worker_.request_stop();
    }
    update();
}

void SceneBuilder::adaptTo(QSizeF view) {
    const double change = view.width() / view.height() / (arrangedFor_.width() / arrangedFor_.height());
    const auto isStored = [](const std::optional<QPoint>& position) { return position.has_value(); };
    if (!wanted_->states.empty() && !view.isEmpty() && std::abs(std::log(change)) > std::log(1.15) &&
        std::ranges::none_of(wanted_->storedPositions, isStored)) {
        view_ = view;
        memory_.forget(wanted_->shape, 0);
        worker_.request_stop();
        update();
    }
}

void SceneBuilder::update() {
    std::vector<Place> places = memory_.placesOf(*wanted_, std::exchange(favoured_, {}));
    if (wanted_->shape == scene_.content->shape && movesNothing(places, places_, *scene_.layout)) {
        scene_.content = wanted_;
        places_ = std::move(places);
        refineRoutes();
    } else if (arrangeUnplaced(places)) {
        settle(std::move(places));
    }
    emit changed();
}

bool SceneBuilder::arrangeUnplaced(std::vector<Place>& places) {
    const GraphShape& shape = wanted_->shape;
    std::size_t unplaced = 0;
    for (std::uint32_t box = 0; box < shape.boxes.size(); ++box) {
        unplaced += isUnplaced(shape, places, box) ? shape.children(box).size() : 0;
    }
    if (unplaced == 0) {
        return true;
    }
    arrangedFor_ = view_;
    if (unplaced <= mostStatesAtOnce && !isBusy_) {
        memory_.rememberArranged(shape, places, placeInTurn(shape, places, view_, {}));
        const std::vector<Place> found = memory_.placesOf(*wanted_, {});
        for (std::size_t box = 0; box < places.size(); ++box) {
            places[box] = places[box].claim == Place::Claim::None ? found[box] : places[box];
        }
        places_.clear();
        return true;
    }
    start([this, content = wanted_, places, view = view_](const std::stop_token& stop) {
        return [this, content, places, layout = placeInTurn(content->shape, places, view, stop)] {
            memory_.rememberArranged(content->shape, places, layout);
            places_.clear();
            update();
        };
    });
    return false;
}

void SceneBuilder::settle(std::vector<Place> places) {
    const GraphShape& shape = wanted_->shape;
    auto layout = std::make_shared<GraphLayout>(settleBoxes(shape, places, memory_.labels()));
    memory_.rememberSettled(shape, places, *layout);
    reuseRoutes(shape, *layout, scene_.content->shape, *scene_.layout);
    routeArrows(shape, *layout, stepsAtOnce);
    scene_ = {wanted_, std::move(layout)};
    places_ = std::move(places);
    worker_.request_stop();
    refineRoutes();
}

void SceneBuilder::refineRoutes() {
    if (std::ranges::none_of(scene_.layout->routes, &Route::isRough)) {
        return;
    }
    start([this, scene = scene_](const std::stop_token& stop) {
        giveWayToTheWindow();
        auto layout = std::make_shared<GraphLayout>(*scene.layout);
        routeArrows(scene.content->shape, *layout, stepsOnTheWorker, stop);
        // What even this had no time for stays as it is, or every edit would try it again.
        for (Route& route : layout->routes) {
            route.isRough = false;
        }
        return [this, layout] {
            scene_.layout = layout;
            update();
        };
    });
}

void SceneBuilder::start(Job job) {
    // The end of the job at hand starts the next, so the window never waits for it.
    if (std::exchange(isBusy_, true)) {
        return;
    }
    worker_ = std::jthread([this, job = std::move(job)](const std::stop_token& stop) {
        const auto finish = [this, stop, apply = job(stop)] {
            isBusy_ = false;
            if (stop.stop_requested()) {
                update();
            } else {
                apply();
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace sinew::editor::graph
