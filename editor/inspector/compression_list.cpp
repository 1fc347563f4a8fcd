#include <editor/inspector/compression_list.h>

#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

constexpr double millimetresPerMetre = 1000.0;

QVariantMap boundsOf(const project::Compression& compression) {
    QVariantMap bounds;
    if (compression.error) {
        bounds["error"] = *compression.error * millimetresPerMetre;
    }
    if (compression.angle) {
        bounds["angle"] = *compression.angle;
    }
    return bounds;
}

QString kilobytesText(std::size_t bytes) {
    return CompressionList::tr("%L1 KB").arg(static_cast<double>(bytes) / 1000.0, 0, 'f', bytes < 100'000 ? 1 : 0);
}

} // namespace

CompressionList::CompressionList(QObject* parent)
    : ProjectPart(parent), clips_(new LiveRows({"name", "figures"}, this)) {}

void CompressionList::follow() {
    ProjectPart::follow();
    connect(selection, &Selection::clipChanged, this, &CompressionList::update);
}

void CompressionList::refresh() {
    const project::Playback& playback = document->project().playback;
    const QStringList names = document->clipNames();
    clip_ = names.value(selection->clip());
    ofProject_ = boundsOf(playback.compression);
    const auto own = std::ranges::find(playback.clipCompression, clip_.toStdString(), &project::ClipCompression::clip);
    ofClip_ = own != playback.clipCompression.end() ? boundsOf(own->compression) : QVariantMap();
    if (const DefinitionPtr& definition = document->definition(); definition && measured_ != definition->data().clips) {
        measure(definition);
    }
    QList<QVariantList> rows;
    for (const QString& name : names) {
        rows.append(QVariantList{name, figures_.value(name)});
    }
    clips_->assign(rows);
}

void CompressionList::measure(const DefinitionPtr& definition) {
    measured_ = definition->data().clips;
    const auto work = [definition] {
        QMap<QString, QString> figures;
        std::size_t total = 0;
        const pose::ClipLibrary& clips = *definition->data().clips;
        for (ClipHandle clip{0}; clip.index < definition->clipCount(); ++clip.index) {
            const std::size_t bytes = clips.compileWhole(clip.index);
            const pose::PoseError error = clips.errorOf(clip.index);
            figures[toQString(definition->name(clip))] = tr("%1   %2 mm   %3°")
                                                             .arg(kilobytesText(bytes))
                                                             .arg(error.metres * millimetresPerMetre, 0, 'f', 3)
                                                             .arg(glm::degrees(error.radians), 0, 'f', 3);
            total += bytes;
        }
        return std::pair(figures, kilobytesText(total));
    };
    measuring_.start(work, [this](const std::pair<QMap<QString, QString>, QString>& result) {
        std::tie(figures_, total_) = result;
        update();
    });
}

void CompressionList::setBound(bool isOfClip, const QString& key, const QVariant& value) {
    // Through text, so that 0.3 mm is written as 0.0003 and with no stray last digit.
    const double number =
        QString::number(value.toDouble() / (key == "error" ? millimetresPerMetre : 1.0), 'g', 9).toDouble();
    const io::Json json = value.isValid() ? jsonOf(number) : io::Json();
    if (!isOfClip) {
        put({"compression", key.toStdString()}, json, tr("Set Compression"), true);
        return;
    }
    const auto change = [&](io::Json& entry) {
        io::Json bounds = entry.contains("compression") && entry["compression"].is_object() ? entry["compression"]
                                                                                            : io::Json::object();
        bounds.merge_patch({{key.toStdString(), json}});
        if (bounds.empty()) {
            entry.erase("compression");
        } else {
            entry["compression"] = bounds;
        }
    };
    document->changeClip(selection->clip(), change, tr("Set Clip Compression"), "compression " + key);
}

} // namespace sinew::editor
