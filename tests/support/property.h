#pragma once

#include <QTest>

#include <rapidcheck.h>

namespace sinew::test {

/// Runs a RapidCheck property from a fixed seed. Returns the counterexample, or nothing if the property holds.
template <class Property>
std::string counterexample(Property&& property, int cases = 100) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'261;
    parameters.maxSuccess = cases;
    const auto result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>()) {
        return {};
    }
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return message.str();
}

} // namespace sinew::test

/// SINEW_VERIFY_PROPERTY([](int x) { RC_ASSERT(…); }, cases)
#define SINEW_VERIFY_PROPERTY(...)                                                                                     \
    do {                                                                                                               \
        const std::string failure = sinew::test::counterexample(__VA_ARGS__);                                          \
        QVERIFY2(failure.empty(), failure.c_str());                                                                    \
    } while (false)
