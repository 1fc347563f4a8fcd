#pragma once

#include <sinew/chart/interpreter.h>
#include <sinew/io/project/json.h>

#include <QString>

namespace sinew::test {

/// A machine config, compiled, with the memory to run it. It is started if it has no errors.
class RunningMachine {
public:
    explicit RunningMachine(const io::Json& config, const io::Json& guards = io::Json::object());
    explicit RunningMachine(const char* config, const char* guards = "{}")
        : RunningMachine(io::Json::parse(config), io::Json::parse(guards)) {}

    chart::Interpreter interpreter() { return {chart, reinterpret_cast<std::byte*>(memory.data())}; }
    bool send(std::string_view event, std::initializer_list<EventField> fields = {});
    bool set(std::string_view parameter, const Value& value);
    Value get(std::string_view parameter);
    /// Starts again from where `old` is, matching states by id and parameters by name.
    void resumeFrom(RunningMachine& old);

    /// The keys of the active states without children, with spaces between.
    QString leaves();
    /// The reported actions, with spaces between. They are then dropped.
    QString takeActions();
    /// What compiling and running have reported, a line each.
    QString problems();
    /// True if each active compound state has one active child, each active parallel one all, and no other has any.
    bool isLegal();

    Diagnostics diagnostics;
    chart::Chart chart;
    std::vector<std::uint64_t> memory;
};

} // namespace sinew::test

#define SINEW_VERIFY_CONTAINS(text, part)                                                                              \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
