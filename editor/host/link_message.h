#pragma once

#include <sinew/io/blend/scene_facts.h>

#include <tl/expected.hpp>

#include <QJsonArray>
#include <QJsonObject>

namespace sinew::editor {

/// The bytes of the link to Blender's add-on, as docs/blender-link.md has them.
struct LinkMessage {
    static constexpr int version = 1;
    static constexpr qsizetype largestText = qsizetype{4} << 20;
    static constexpr qsizetype largestData = qsizetype{256} << 20;

    QString type;
    QJsonObject fields;
    QByteArray data;

    QByteArray encoded() const;
    /// Removes the first message from the bytes, if all of it is there. The error is "malformed", "oversized" or
    /// "version".
    static tl::expected<std::optional<LinkMessage>, QString> take(QByteArray& received);
};

/// What the add-on last told of its scene.
struct BlenderState {
    QString file;
    QString scene;
    QString content;             ///< The fingerprint of all that a read gives. Empty until it is known.
    io::blend::SceneFacts facts; ///< Without the keys.

    /// From all `state` messages so far, merged. Nothing if a field is missing or of the wrong kind.
    static std::optional<BlenderState> from(const QJsonObject& fields);
};

QJsonArray markersAsJson(const std::vector<io::blend::Marker>& markers);

} // namespace sinew::editor
