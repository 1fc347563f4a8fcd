#pragma once

#include <QTest>

#include <cmath>
#include <string>

#define SINEW_COMPARE_NEAR(actual, expected, tolerance)                                                                \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(                                                                                                      \
            std::abs(actualValue - expectedValue) <= (tolerance),                                                      \
            qPrintable(QString("%1 is %2, not %3").arg(#actual).arg(actualValue, 0, 'g', 10).arg(expectedValue)));     \
    } while (false)

namespace sinew::test {

/// A complaint, or nothing if `part` is in `text`.
inline std::string missingPart(std::string_view text, std::string_view part) {
    return text.find(part) == std::string_view::npos ? '"' + std::string(part) + "\" is not in: " + std::string(text)
                                                     : "";
}

} // namespace sinew::test

#define SINEW_VERIFY_CONTAINS(text, part)                                                                              \
    do {                                                                                                               \
        const std::string complaint = sinew::test::missingPart(text, part);                                            \
        QVERIFY2(complaint.empty(), complaint.c_str());                                                                \
    } while (false)
