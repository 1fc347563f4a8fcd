#pragma once

#include <QList>
#include <QString>

namespace sinew::editor {

/// A Blender whose add-on is listening, as its record describes it.
struct RunningBlender {
    QString id;      ///< New for each file that it loads.
    QString file;    ///< Empty if unsaved.
    QString version; ///< Blender's: "3.4.1".
    QString scene;
    qint64 process = 0;
    quint16 port = 0; ///< On 127.0.0.1.
    QString token;
    QString program; ///< Empty if we could not start it.
};

/// Where the add-on leaves its records and copies: `$XDG_STATE_HOME/sinew/blenders`.
QString blenderLinkFolder();

/// In order of file. A record that others could read or write is passed over, and all that dead processes left in the
/// folder is removed.
QList<RunningBlender> runningBlenders();

} // namespace sinew::editor
