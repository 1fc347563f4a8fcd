#pragma once

#include <sinew/io/import/refusal.h>
#include <sinew/io/import_model.h>

#include <algorithm>

namespace sinew::io {

/// Tells the caller how far an import is, which is also the import process's sign of life.
class Progress {
public:
    explicit Progress(const ImportOptions& options) : options_(options) {}

    /// The fraction that is reported never falls. Refuses to go on if the caller has cancelled.
    void report(double fraction, const std::string& stage) {
        if (options_.stop.stop_requested()) {
            refuse("the import was cancelled");
        }
        fraction_ = std::max(fraction_, fraction);
        if (options_.progress) {
            options_.progress(fraction_, stage);
        }
    }

private:
    const ImportOptions& options_;
    double fraction_ = 0.0;
};

} // namespace sinew::io
