#pragma once

#include <sinew/io/import_model.h>

#include <tests/support/expected_poses.h>
#include <tests/support/paths.h>

namespace sinew::test {

/// Writes the bytes to a file of that name, and imports it.
Result<io::ImportedModel> importBytes(std::string_view name, std::string_view bytes);
/// Ends the test with the error if there is one.
io::ImportedModel imported(Result<io::ImportedModel> result);

/// The error as one line, or "imported".
QString errorText(const Result<io::ImportedModel>& result);
/// One a line.
QString warningText(const io::ImportedModel& imported);

/// The world matrix of the joint with that label, in the first clip or at rest.
Affine jointAt(const rig::Model& model, std::string_view label, std::optional<double> time = {});
rig::Bounds boundsAt(const rig::Model& model, std::optional<double> time = {});

/// Which promise of the rig types the model breaks, or nothing.
std::string brokenInvariant(const rig::Model& model);

/// A 2×1 image: a red pixel and a blue one.
std::string redBlueImage();

/// With a byte order mark.
std::string asUtf16(const std::string& text, bool isBigEndian = false);
std::string replaced(std::string text, std::string_view from, std::string_view to);
QString vectorText(glm::vec3 vector);

} // namespace sinew::test

#define SINEW_VERIFY_HOLDS(text, part)                                                                                 \
    do {                                                                                                               \
        const QString& heldText = (text);                                                                              \
        QVERIFY2(heldText.contains(part), qPrintable(heldText));                                                       \
    } while (false)

/// SINEW_VERIFY_AT(point, x, y, z)
#define SINEW_VERIFY_AT(point, ...)                                                                                    \
    QVERIFY2(glm::distance(glm::vec3(point), glm::vec3(__VA_ARGS__)) < 1e-4F,                                          \
             qPrintable(sinew::test::vectorText(point)))
