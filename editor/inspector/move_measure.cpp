#include <editor/inspector/move_measure.h>

#include <QCoreApplication>

namespace sinew::editor {
namespace {

struct MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)
};

} // namespace

std::optional<MoveMeasure> measureMove(const ClipAnalyses& analyses, motion::Role role, project::Move move) {
    const std::shared_ptr<const motion::Analysis> analysis = analyses.of(move);
    if (!analysis) {
        return std::nullopt;
    }
    move.speed = move.angle = move.phase = std::nullopt;
    const motion::Take take = measureTake(*analysis, role, move);
    return MoveMeasure{.role = role,
                       .speed = take.speed,
                       .angle = take.angle / motion::degree,
                       .phase = take.start + (take.knots.empty() ? 0.0 : take.knots.front()),
                       .cut = {take.start, take.start + take.duration()},
                       .usable = analysis->usable,
                       .source = analysis->source};
}

QString measureText(const std::optional<MoveMeasure>& measure) {
    using enum motion::Role;
    if (!measure) {
        return {};
    }
    QStringList parts;
    if (measure->role != Idle && measure->role != Spin) {
        parts << MoveWords::tr("%1 m/s").arg(measure->speed, 0, 'f', 2);
    }
    if (measure->role == Strafe) {
        parts << directionText(measure->angle);
    } else if (measure->role != Idle && measure->role != Gait && measure->role != Match) {
        parts << angleText(measure->angle, MoveWords::tr("straight"));
    }
    parts << MoveWords::tr("%1–%2 s").arg(measure->cut.start, 0, 'f', 2).arg(measure->cut.end, 0, 'f', 2)
          << MoveWords::tr("by %1").arg(pathText(measure->source));
    return parts.join(u" · ");
}

QString angleText(double degrees, const QString& straight) {
    const double size = std::round(std::abs(degrees));
    return size == 0.0 ? straight : (degrees > 0.0 ? MoveWords::tr("%1° left") : MoveWords::tr("%1° right")).arg(size);
}

QString directionText(double degrees) {
    return std::abs(degrees) >= 179.5 ? MoveWords::tr("backward") : angleText(degrees, MoveWords::tr("forward"));
}

QString pathText(project::PathSource source) {
    return source == project::PathSource::Root   ? MoveWords::tr("root")
           : source == project::PathSource::Feet ? MoveWords::tr("feet")
                                                 : MoveWords::tr("hips");
}

QList<QVariantList> gapRows(std::span<const author::Coverage> coverage) {
    QList<QVariantList> rows;
    for (const author::Coverage& each : coverage) {
        if (!each.clip.empty()) {
            continue;
        }
        const QString label = QString::fromStdString(each.label);
        const QString effect = QString::fromStdString(each.effect) + '.';
        const auto row = std::ranges::find_if(rows, [&](const QVariantList& other) { return other[1] == effect; });
        if (row == rows.end()) {
            rows.append(QVariantList{label, effect});
            continue;
        }
        // "Walk turn, 90° left, 90° right", with the next kind on a line of its own.
        const QString text = row->front().toString();
        const QString kind = label.section(',', 0, 0);
        const bool goesOn = text.section('\n', -1).startsWith(kind + ',');
        row->front() = goesOn ? QString(text + label.mid(kind.size())) : QString(text + '\n' + label);
    }
    return rows;
}

} // namespace sinew::editor
