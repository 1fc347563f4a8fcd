#pragma once

#include <sinew/io/monitor.h>

namespace sinew::app {

/// While it lives, Ctrl+C and a request to terminate cancel the job, so that it removes its drafts. Progress shows on
/// standard error if that is a terminal.
class LongJob {
public:
    LongJob();
    ~LongJob();
    LongJob(const LongJob&) = delete;
    LongJob& operator=(const LongJob&) = delete;

    io::Monitor monitor();

private:
    std::stop_source stop_;
    std::string shown_;
};

} // namespace sinew::app
