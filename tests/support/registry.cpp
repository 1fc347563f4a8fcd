#include <tests/support/registry.h>

#include <map>

namespace sinew::test {
namespace {

std::map<QString, TestFactory>& factories() {
    static std::map<QString, TestFactory> all;
    return all;
}

QString registryKey(QString name) {
    return name.remove('_').toLower();
}

} // namespace

bool registerTest(const char* className, TestFactory factory) {
    return factories().emplace(registryKey(className), factory).second;
}

int runRegisteredTests(QStringList arguments) {
    const bool namesOne = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = namesOne ? registryKey(arguments.takeAt(1)) : QString();
    if (namesOne && !factories().contains(wanted)) {
        qCritical("No test class is registered as %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : factories()) {
        if (!namesOne || name == wanted) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace sinew::test
