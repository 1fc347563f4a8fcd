#pragma once

#include <sinew/chart/chart.h>
#include <sinew/io/edits/machine_edits.h>

#include <QTest>

namespace sinew::test {

using Ids = std::vector<std::string>;

/// JSON in which ` stands for a double quote, so that it can be written in an ordinary string.
io::Json quickJson(std::string text);
/// A project whose machine "m" has these members.
io::Json projectWith(const std::string& members, const std::string& besideMachine = {});
/// The value at a JSON pointer as quickJson takes it, without spaces, or "none".
QString jsonAt(const io::Json& json, const std::string& pointer = {});

struct CompiledProject {
    explicit CompiledProject(const io::Json& project);

    chart::Chart chart;
    QString errors; ///< A line each.
    QString warnings;
};

/// The id that a state has after the renames.
std::string followRenames(const std::string& id, const Renames& renames);
/// Empty for an edit that was made.
QString refusalOf(const io::EditResult& result);

/// A project without errors, whose machine names its states in every way that the reader takes.
io::Json randomMachineProject(std::uint32_t seed);

} // namespace sinew::test

#define SINEW_VERIFY_EDIT(edit) QCOMPARE(sinew::test::refusalOf(edit), "")
#define SINEW_VERIFY_REFUSED(project, edit, reason)                                                                    \
    do {                                                                                                               \
        const sinew::io::Json untouched = (project);                                                                   \
        const QString refusal = sinew::test::refusalOf(edit);                                                          \
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));                                                       \
        QVERIFY((project) == untouched);                                                                               \
    } while (false)
