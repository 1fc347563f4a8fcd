#include <editor/transport/time_text.h>

#include <QRegularExpression>

#include <cmath>

namespace sinew::editor {
namespace {

qint64 nominalRate(double fps) {
    return std::max<qint64>(std::llround(fps), 1);
}

/// How many numbers are skipped at the start of each minute but the tenth.
qint64 droppedNumbers(double fps) {
    const qint64 rate = nominalRate(fps);
    return (rate == 30 || rate == 60) && std::abs(fps - static_cast<double>(rate) / 1.001) < 0.005 ? rate / 15 : 0;
}

std::optional<double> parseTimecode(const QString& text, double fps) {
    static const QRegularExpression form("^(-?)(?:(?:(\\d{1,3}):)?(\\d{1,3}):)?(\\d{1,2})[:;](\\d{1,4})$");
    const QRegularExpressionMatch match = form.match(text);
    const qint64 minutes = match.captured(2).toInt() * 60 + match.captured(3).toInt();
    const qint64 seconds = match.captured(4).toInt();
    const qint64 frames = match.captured(5).toInt();
    const qint64 dropped = droppedNumbers(fps);
    const bool isSkipped = minutes % 10 != 0 && seconds == 0 && frames < dropped;
    if (!match.hasMatch() || seconds >= 60 || frames >= nominalRate(fps) || isSkipped) {
        return std::nullopt;
    }
    const qint64 frame = frameOfTimecode((minutes * 60 + seconds) * nominalRate(fps) + frames, fps);
    return static_cast<double>(match.captured(1).isEmpty() ? frame : -frame);
}

} // namespace

QString timecodeOf(int frame, double fps) {
    const qint64 rate = nominalRate(fps);
    const qint64 dropped = droppedNumbers(fps);
    const qint64 inMinute = rate * 60 - dropped;
    const qint64 inTenMinutes = inMinute * 10 + dropped;
    qint64 number = std::abs(frame);
    number += dropped * (9 * (number / inTenMinutes) + std::max<qint64>(number % inTenMinutes - dropped, 0) / inMinute);
    const qint64 seconds = number / rate;
    return QString::asprintf("%s%02lld:%02lld:%02lld%c%02lld", frame < 0 ? "-" : "", seconds / 3600, seconds / 60 % 60,
                             seconds % 60, dropped > 0 ? ';' : ':', number % rate);
}

qint64 frameOfTimecode(qint64 number, double fps) {
    const qint64 dropped = droppedNumbers(fps);
    const qint64 minutes = std::abs(number) / (60 * nominalRate(fps));
    const qint64 existing =
        std::max(std::abs(number), minutes * 60 * nominalRate(fps) + (minutes % 10 != 0 ? dropped : 0));
    return (number < 0 ? -1 : 1) * (existing - dropped * (minutes - minutes / 10));
}

QString timeText(double frame, TimeUnit unit, double fps) {
    if (unit == TimeUnit::Seconds) {
        return QString::number(frame / fps, 'f', 3) + " s";
    }
    const double hundredths = std::round(frame * 100.0);
    if (unit == TimeUnit::Frames) {
        return QString::number(hundredths / 100.0 + 0.0, 'g', 12);
    }
    const auto fraction = static_cast<int>(std::fmod(std::abs(hundredths), 100.0));
    return timecodeOf(static_cast<int>(hundredths / 100.0), fps) +
           (fraction > 0 ? QString::asprintf(".%02d", fraction) : QString());
}

std::optional<double> parseTime(const QString& text, TimeUnit unit, double fps) {
    QString number = text.trimmed().toLower().replace(',', '.');
    if (number.contains(':') || number.contains(';')) {
        return parseTimecode(number, fps);
    }
    if (number.endsWith('s') || number.endsWith('f')) {
        unit = number.endsWith('s') ? TimeUnit::Seconds : TimeUnit::Frames;
        number.chop(1);
    }
    bool isNumber = false;
    const double frame = number.toDouble(&isNumber) * (unit == TimeUnit::Seconds ? fps : 1.0);
    return isNumber && std::isfinite(frame) ? std::optional(frame) : std::nullopt;
}

} // namespace sinew::editor
