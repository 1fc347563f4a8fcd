#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace sinew::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* className, TestFactory factory);

/// `PROGRAM [some_thing_test [Qt Test arguments]]` runs the class SomeThingTest, or every class if none is named.
int runRegisteredTests(QStringList arguments);

} // namespace sinew::test

/// Lets many Qt Test classes share one program.
#define SINEW_TEST(Class)                                                                                              \
    const bool registered##Class =                                                                                     \
        sinew::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
