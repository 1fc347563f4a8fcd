#pragma once

#include <QCoreApplication>

#include <array>

namespace sinew::editor {

/// The runtime names humanoid roles and their groups. This list lets lupdate find them.
constexpr std::array roleWords{
    QT_TRANSLATE_NOOP("BoneRole", "Body"),
    QT_TRANSLATE_NOOP("BoneRole", "Left arm"),
    QT_TRANSLATE_NOOP("BoneRole", "Left hand"),
    QT_TRANSLATE_NOOP("BoneRole", "Left leg"),
    QT_TRANSLATE_NOOP("BoneRole", "Right arm"),
    QT_TRANSLATE_NOOP("BoneRole", "Right hand"),
    QT_TRANSLATE_NOOP("BoneRole", "Right leg"),
    QT_TRANSLATE_NOOP("BoneRole", "Hips"),
    QT_TRANSLATE_NOOP("BoneRole", "Spine"),
    QT_TRANSLATE_NOOP("BoneRole", "Chest"),
    QT_TRANSLATE_NOOP("BoneRole", "Neck"),
    QT_TRANSLATE_NOOP("BoneRole", "Head"),
    QT_TRANSLATE_NOOP("BoneRole", "Shoulder"),
    QT_TRANSLATE_NOOP("BoneRole", "Upper arm"),
    QT_TRANSLATE_NOOP("BoneRole", "Lower arm"),
    QT_TRANSLATE_NOOP("BoneRole", "Hand"),
    QT_TRANSLATE_NOOP("BoneRole", "Upper leg"),
    QT_TRANSLATE_NOOP("BoneRole", "Lower leg"),
    QT_TRANSLATE_NOOP("BoneRole", "Foot"),
    QT_TRANSLATE_NOOP("BoneRole", "Toes"),
    QT_TRANSLATE_NOOP("BoneRole", "Thumb proximal"),
    QT_TRANSLATE_NOOP("BoneRole", "Thumb intermediate"),
    QT_TRANSLATE_NOOP("BoneRole", "Thumb distal"),
    QT_TRANSLATE_NOOP("BoneRole", "Index proximal"),
    QT_TRANSLATE_NOOP("BoneRole", "Index intermediate"),
    QT_TRANSLATE_NOOP("BoneRole", "Index distal"),
    QT_TRANSLATE_NOOP("BoneRole", "Middle proximal"),
    QT_TRANSLATE_NOOP("BoneRole", "Middle intermediate"),
    QT_TRANSLATE_NOOP("BoneRole", "Middle distal"),
    QT_TRANSLATE_NOOP("BoneRole", "Ring proximal"),
    QT_TRANSLATE_NOOP("BoneRole", "Ring intermediate"),
    QT_TRANSLATE_NOOP("BoneRole", "Ring distal"),
    QT_TRANSLATE_NOOP("BoneRole", "Little proximal"),
    QT_TRANSLATE_NOOP("BoneRole", "Little intermediate"),
    QT_TRANSLATE_NOOP("BoneRole", "Little distal"),
};

inline QString translatedRole(const QString& english) {
    const auto* found = std::ranges::find_if(roleWords, [&](const char* word) { return english == word; });
    return found == roleWords.end() ? english : QCoreApplication::translate("BoneRole", *found);
}

} // namespace sinew::editor
