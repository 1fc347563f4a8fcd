#include <editor/inspector/blend_plot.h>

#include <editor/inspector/tree_json.h>

#include <set>

namespace sinew::editor {
namespace {

/// The power of ten of which the span holds from 1 to 10.
double magnitudeOf(double span) {
    return std::pow(10.0, std::floor(std::log10(span)));
}

std::pair<double, double> roundSpan(double least, double most) {
    if (most - least < 1e-6) {
        return {least - 1.0, most + 1.0};
    }
    const double step = magnitudeOf(most - least) / 2.0;
    return {std::floor(least / step) * step, std::ceil(most / step) * step};
}

double snappedInSpan(double value, double span) {
    const double steps = 100.0 / magnitudeOf(span) / (span / magnitudeOf(span) < 2.0 ? 1.0 : 5.0);
    // Only whole numbers divide or multiply, so that the file gets 0.3 and not 0.30000000000000004.
    const double count = std::round(value * steps) + 0.0;
    return steps >= 1.0 ? count / std::round(steps) : count * std::round(1.0 / steps);
}

std::vector<double> sharesOnLine(const std::vector<QPointF>& places, double x) {
    std::vector<double> shares(places.size());
    std::optional<std::size_t> below;
    std::optional<std::size_t> above;
    for (std::size_t index = 0; index < places.size(); ++index) {
        std::optional<std::size_t>& side = places[index].x() <= x ? below : above;
        if (!side || std::abs(places[index].x() - x) < std::abs(places[*side].x() - x)) {
            side = index;
        }
    }
    if (below && above) {
        shares[*above] = (x - places[*below].x()) / (places[*above].x() - places[*below].x());
        shares[*below] = 1.0 - shares[*above];
    } else if (below || above) {
        shares[below ? *below : *above] = 1.0;
    }
    return shares;
}

} // namespace

BlendPlot::BlendPlot(QObject* parent)
    : JsonField(parent), points_(new LiveRows({"label", "place", "share", "isUpper"}, this)),
      edges_(new LiveRows({"from", "to"}, this)) {}

void BlendPlot::setStage(Stage* stage) {
    stage_ = stage;
    if (stage != nullptr) {
        connect(stage, &Stage::machineChanged, this, [this] { followParameters(false); });
    }
    followParameters(true);
}

void BlendPlot::setHoldsRange(bool holds) {
    holdsRange_ = holds;
    findRange();
    emit changed();
}

void BlendPlot::refresh() {
    isFlat_ = typeOfTree(value()) != project::TreeType::TwoD;
    parameters_ = parametersOfTree(value());
    labels_.clear();
    places_.clear();
    for (const io::Json& child : childrenOfTree(value())) {
        labels_.append(labelOfChild(child));
        places_.push_back(positionOfChild(child));
    }
    findRange();
    listEdges();
    followParameters(true);
}

void BlendPlot::findRange() {
    if (!holdsRange_ && !places_.empty()) {
        const auto [leftmost, rightmost] = std::ranges::minmax(places_, {}, &QPointF::x);
        const auto [lowest, highest] = std::ranges::minmax(places_, {}, &QPointF::y);
        const auto [left, right] = roundSpan(leftmost.x(), rightmost.x());
        const auto [low, high] = roundSpan(lowest.y(), highest.y());
        range_ = QRectF(left, low, right - left, high - low);
    }
}

void BlendPlot::listEdges() {
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    space_.reset();
    if (!isFlat_ && !places_.empty() && places_.size() <= layers::BlendSpace::maxPoints) {
        std::vector<layers::BlendSpace::Point> points;
        points.reserve(places_.size());
        for (const QPointF place : places_) {
            points.push_back({place.x(), place.y()});
        }
        space_.emplace(points);
        for (const auto& [a, b, c] : space_->triangles()) {
            edges.insert({std::minmax(a, b), std::minmax(b, c), std::minmax(c, a)});
        }
        for (const auto& [a, b] : space_->border()) {
            edges.insert(std::minmax(a, b));
        }
    }
    QList<QVariantList> rows;
    for (const auto& [from, to] : edges) {
        rows.append(QVariantList{places_[from], places_[to]});
    }
    edges_->assign(rows);
}

std::vector<double> BlendPlot::sharesAt(QPointF place) const {
    if (isFlat_) {
        return sharesOnLine(places_, place.x());
    }
    std::vector<double> shares(places_.size());
    if (space_) {
        for (const auto& [point, weight] : space_->sharesAt({place.x(), place.y()})) {
            shares[point] += weight;
        }
    }
    return shares;
}

QPointF BlendPlot::readParameters(bool isSmoothed) const {
    const Character* character = stage_ == nullptr ? nullptr : stage_->character();
    const auto read = [&](const QString& name) {
        const ParameterHandle handle =
            character == nullptr ? ParameterHandle() : character->definition()->findParameter(name.toStdString());
        return !handle ? 0.0 : isSmoothed ? character->smoothed(handle) : character->get(handle).number();
    };
    return {read(parameters_.value(0)), isFlat_ ? 0.0 : read(parameters_.value(1))};
}

void BlendPlot::followParameters(bool hasNewShape) {
    if (const QPointF live = readParameters(false); std::exchange(live_, live) != live) {
        emit liveChanged();
    }
    if (const QPointF smoothed = readParameters(true); std::exchange(smoothed_, smoothed) == smoothed && !hasNewShape) {
        return;
    }
    const std::vector<double> shares = sharesAt(smoothed_);
    QList<QVariantList> rows;
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const auto rank = std::ranges::count_if(places_, [&](QPointF other) { return other.x() < places_[index].x(); });
        rows.append(QVariantList{labels_[index], places_[index], shares[index], isFlat_ && rank % 2 == 1});
    }
    points_->assign(rows);
}

QPointF BlendPlot::snapped(QPointF place) const {
    return {snappedInSpan(place.x(), range_.width()), isFlat_ ? 0.0 : snappedInSpan(place.y(), range_.height())};
}

void BlendPlot::moveLive(QPointF place) {
    const auto set = [this](const QString& name, double value) {
        const bool isFlag = stage_->parameter(name).typeId() == QMetaType::Bool;
        stage_->setParameter(name, isFlag ? QVariant(value >= 0.5) : QVariant(value));
    };
    set(parameters_.value(0), std::clamp(place.x(), range_.left(), range_.right()));
    if (!isFlat_) {
        set(parameters_.value(1), std::clamp(place.y(), range_.top(), range_.bottom()));
    }
}

} // namespace sinew::editor
