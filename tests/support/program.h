#pragma once

#include <sinew/io/project/json.h>

namespace sinew::test {

struct ProgramRun {
    int status = -1; ///< -1 if it crashed or did not start.
    std::string out;
    std::string err;

    io::Json json() const { return io::Json::parse(out); }
    std::vector<io::Json> jsonLines() const;
};

/// Runs the built `sinew` with no display. `wrapper` is a command that runs it, such as `prlimit` with its options.
ProgramRun runSinew(const std::vector<std::string>& arguments, const std::vector<std::string>& wrapper = {});

} // namespace sinew::test
