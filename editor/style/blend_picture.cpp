#include <editor/style/blend_picture.h>

#include <editor/style/theme.h>

#include <QPainter>

#include <cmath>

namespace sinew::editor {

void BlendPicture::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(preview_, &TransitionPreview::takeChanged, this, [this] { update(); });
    connect(this, &BlendPicture::changed, this, [this] { update(); });
}

double BlendPicture::xOf(double time) const {
    return std::round(origin_ + time * pixelsPerSecond_);
}

void BlendPicture::paint(QPainter* painter) {
    QFont font = Theme::font();
    font.setPixelSize(Theme::smallFontSize);
    painter->setFont(font);
    painter->fillRect(boundingRect(), Theme::well);
    if (preview_->isAvailable() && pixelsPerSecond_ > 0.0) {
        paintRuler(*painter);
        paintSides(*painter);
    }
}

void BlendPicture::paintRuler(QPainter& painter) const {
    constexpr double labelWidth = 12 * Theme::unit;
    constexpr std::array growth{2.0, 2.5, 2.0};
    double step = 0.1;
    for (std::size_t index = 0; step * pixelsPerSecond_ < labelWidth; ++index) {
        step *= growth[index % growth.size()];
    }
    painter.setPen(Theme::textDim);
    for (int tick = 0; xOf(tick * step) < width() - 3 * Theme::unit; ++tick) {
        const double x = xOf(tick * step);
        painter.fillRect(QRectF(x, rulerHeight - 5.0, 1.0, 5.0), Theme::textDisabled);
        painter.fillRect(QRectF(x, rulerHeight, 1.0, height()), Theme::header);
        painter.drawText(QRectF(x - labelWidth / 2, 2.0, labelWidth, 4 * Theme::unit), Qt::AlignCenter,
                         tick == 0 ? QString("0") : tr("%1 s").arg(tick * step));
    }
}

void BlendPicture::paintSides(QPainter& painter) const {
    const QColor tint = Theme::layerColor(preview_->layerIndex());
    const double start = xOf(preview_->leadIn());
    const double end = xOf(preview_->leadIn() + preview_->fade());
    const double top = rulerHeight + 2.0;
    const double bottom = height() - Theme::unit;
    const double middle = std::round((top + bottom) / 2);
    const auto paintBar = [&](QRectF bar, QColor color, const QString& name, Qt::Alignment side) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(bar, Theme::radius, Theme::radius);
        bar.adjust(2 * Theme::unit, 0, -2 * Theme::unit, 0);
        painter.setPen(Theme::text);
        painter.drawText(bar, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(bar.width())));
    };
    const auto faint = [&](float alpha) { return QColor::fromRgbF(tint.redF(), tint.greenF(), tint.blueF(), alpha); };
    painter.setRenderHint(QPainter::Antialiasing);
    paintBar({QPointF(xOf(0.0), top), QPointF(end, middle - 1)}, faint(0.22F), preview_->from(), Qt::AlignLeft);
    paintBar({QPointF(start, middle + 1), QPointF(xOf(preview_->length()), bottom)}, faint(0.42F), preview_->to(),
             Qt::AlignRight);
    painter.fillRect(QRectF(QPointF(start, top), QPointF(end, bottom)), QColor(255, 255, 255, 20));

    QPolygonF curve{QPointF(start, bottom)};
    for (int pixel = 1; start + pixel < std::min(end, width()); ++pixel) {
        const double weight = preview_->weightAt(preview_->leadIn() + preview_->fade() * pixel / (end - start));
        curve << QPointF(start + pixel, std::lerp(bottom, top, weight));
    }
    painter.setPen(QPen(Theme::text, 1.5));
    painter.drawPolyline(curve << QPointF(end, top));
}

} // namespace sinew::editor
