#pragma once

#include <tests/support/paths.h>

#include <QString>

namespace sinew::test {

/// The least that plays.
inline const QString idleAndWalk = "'idle': 'Idle', 'gaits': {'walk': 'Walk'}";

/// A project over the mannequin, with `members` in its `locomotion`. Its machine starts in "go", which has those
/// members in its animation, and WAVE leads from there to "wave". JSON has single quotes here.
inline std::filesystem::path writeLocomotionProject(const ScratchFolder& folder, const QString& members,
                                                    const QString& animation = "'locomotion': true") {
    QString text = QString("{'sinew': 1, 'model': '%1', %2 'machine': {'id': 'm', 'initial': 'go', 'states': {"
                           "'go': {'meta': {'animation': {%3}}, 'on': {'WAVE': 'wave'}},"
                           "'wave': {'meta': {'animation': {'clip': 'Wave', 'crossfade': {'duration': 0.4}}}}}}}")
                       .arg(QString::fromStdString(sampleFile("mannequin.glb").generic_string()),
                            members.isEmpty() ? QString() : "'locomotion': {" + members + "},", animation);
    return folder.write("moves.sinew", text.replace('\'', '"').toStdString());
}

} // namespace sinew::test
