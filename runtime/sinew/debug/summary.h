#pragma once

#include <sinew/debug/survey.h>
#include <sinew/io/project/json.h>
#include <sinew/trace/outcome.h>

namespace sinew::debug {

/// A finished survey's findings, coverage and unhandled events.
io::Json summaryOf(const Survey& survey);
/// The same for people.
std::string summaryText(const io::Json& summary);
io::Json toJson(const trace::Difference& difference);

struct TestCase {
    std::string name;
    std::vector<std::string> failures; ///< None if it passed.
};

/// A case for each detector, and with `needsCoverage` one for the states and one for the transitions.
std::vector<TestCase> testCasesOf(const io::Json& summary, bool needsCoverage);
std::string toJUnit(const std::string& suite, std::span<const TestCase> cases);

} // namespace sinew::debug
