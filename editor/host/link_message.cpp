#include <editor/host/link_message.h>

#include <QJsonDocument>
#include <QtEndian>

namespace sinew::editor {
namespace {

constexpr qsizetype linkHeaderSize = 2 * sizeof(quint32);

bool isFrameNumber(const QJsonValue& value) {
    return value.isDouble() && std::abs(value.toDouble()) <= 1e7;
}

} // namespace

QByteArray LinkMessage::encoded() const {
    QJsonObject all = fields;
    all["version"] = version;
    all["type"] = type;
    const QByteArray text = QJsonDocument(all).toJson(QJsonDocument::Compact);
    QByteArray header(linkHeaderSize, '\0');
    qToLittleEndian(static_cast<quint32>(text.size()), header.data());
    qToLittleEndian(static_cast<quint32>(data.size()), header.data() + sizeof(quint32));
    return header + text + data;
}

tl::expected<std::optional<LinkMessage>, QString> LinkMessage::take(QByteArray& received) {
    if (received.size() < linkHeaderSize) {
        return std::nullopt;
    }
    const qsizetype textSize = qFromLittleEndian<quint32>(received.constData());
    // Blender sends no binary data.
    if (textSize > largestText || qFromLittleEndian<quint32>(received.constData() + sizeof(quint32)) != 0) {
        return tl::unexpected(QString("oversized"));
    }
    if (received.size() < linkHeaderSize + textSize) {
        return std::nullopt;
    }
    QJsonObject fields = QJsonDocument::fromJson(received.mid(linkHeaderSize, textSize)).object();
    received.remove(0, linkHeaderSize + textSize);
    const QJsonValue theirs = fields.take("version");
    const QString type = fields.take("type").toString();
    if (!theirs.isDouble() || type.isEmpty()) {
        return tl::unexpected(QString("malformed"));
    }
    if (theirs != version) {
        return tl::unexpected(QString("version"));
    }
    return LinkMessage{type, fields};
}

std::optional<BlenderState> BlenderState::from(const QJsonObject& fields) {
    const auto all = [&](std::initializer_list<const char*> keys, auto holds) {
        return std::ranges::all_of(keys, [&](const char* key) { return std::invoke(holds, fields[key]); });
    };
    if (!all({"file", "scene", "content", "activeClip"}, &QJsonValue::isString) ||
        !all({"frame", "start", "end"}, isFrameNumber) || !all({"selected", "markers"}, &QJsonValue::isArray) ||
        fields["fps"].toDouble() <= 0.0) {
        return std::nullopt;
    }
    BlenderState state{.file = fields["file"].toString(),
                       .scene = fields["scene"].toString(),
                       .content = fields["content"].toString(),
                       .facts = {.firstFrame = fields["start"].toInt(),
                                 .lastFrame = std::max(fields["start"].toInt(), fields["end"].toInt()),
                                 .fps = std::clamp(fields["fps"].toDouble(), 0.01, 1e4),
                                 .currentFrame = fields["frame"].toInt(),
                                 .activeClip = fields["activeClip"].toString().toStdString()}};
    for (const auto& name : fields["selected"].toArray()) {
        state.facts.selectedObjects.push_back(name.toString().toStdString());
    }
    for (const auto& entry : fields["markers"].toArray()) {
        const QJsonObject marker = entry.toObject();
        if (!marker["name"].isString() || !isFrameNumber(marker["frame"])) {
            return std::nullopt;
        }
        state.facts.markers.push_back({marker["name"].toString().toStdString(), marker["frame"].toInt()});
    }
    return state;
}

QJsonArray markersAsJson(const std::vector<io::blend::Marker>& markers) {
    QJsonArray list;
    for (const io::blend::Marker& marker : markers) {
        list.append(QJsonObject{{"name", QString::fromStdString(marker.name)}, {"frame", marker.frame}});
    }
    return list;
}

} // namespace sinew::editor
