#pragma once

#include <sinew/core/result.h>

#include <functional>
#include <stop_token>

namespace sinew::io {

/// How the caller of a long job follows it, and ends it early.
struct Monitor {
    /// Called on the job's thread with a fraction that rises from 0 to 1, and a few words for people.
    std::function<void(double fraction, const std::string& stage)> progress;
    /// Any thread can request it. The job then fails, and leaves every file as it was.
    std::stop_token stop;

    /// The error is the job's cue to stop.
    Result<void> report(double fraction, const std::string& stage) const;
    /// For a step that takes that part of the job. It refers to this one.
    Monitor part(double from, double to) const;
};

} // namespace sinew::io
