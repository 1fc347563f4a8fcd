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

#define SINEW_VERIFY_CONTAINS(text, part)                                                                              \
    do {                                                                                                               \
        const std::string& wholeText = (text);                                                                         \
        QVERIFY2(wholeText.find(part) != std::string::npos,                                                            \
                 ("\"" + std::string(part) + "\" is not in: " + wholeText).c_str());                                   \
    } while (false)
