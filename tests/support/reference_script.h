#pragma once

#include <sinew/io/project/json.h>

#include <tests/support/paths.h>

namespace sinew::test {

/// Where ./dev test installs the npm packages of tests/reference/package.json.
std::filesystem::path referencePackages();
/// Runs a script of tests/reference in node, and parses each line that it prints. A failure throws.
std::vector<io::Json> runReference(const char* script, const QStringList& arguments = {},
                                   const std::string& input = {});

} // namespace sinew::test

#define SINEW_SKIP_WITHOUT_PACKAGE(name)                                                                               \
    if (!std::filesystem::exists(sinew::test::referencePackages() / (name))) {                                         \
        QSKIP("The " name " package is not in build/reference: ./dev test installs it");                               \
    }
