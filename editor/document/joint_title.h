#pragma once

#include <sinew/rig/skeleton.h>

#include <QString>

namespace sinew::editor {

/// For people: its label, after its name if other joints share that, as in "Head #12".
inline QString titleOf(const rig::Joint& joint) {
    return QString::fromStdString(joint.name.empty() || joint.name == joint.label ? joint.label
                                                                                  : joint.name + ' ' + joint.label);
}

} // namespace sinew::editor
