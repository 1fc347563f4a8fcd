#pragma once

#include <sinew/trace/take_file.h>

#include <fstream>

namespace sinew::trace {

/// Writes a take's file while its history grows.
class TakeWriter {
public:
    TakeWriter(const HistoryPtr& history, std::filesystem::path file)
        : encoder_(history, history->firstTick()), file_(std::move(file)) {}

    Result<void> begin(const std::string& projectText, const TakeInfo& info);
    Result<void> addTicks();
    Result<void> end();

private:
    Result<void> flush(const Result<void>& encoded);

    TakeEncoder encoder_;
    std::filesystem::path file_;
    std::ofstream stream_;
    Bytes pending_;
};

/// Beside the file first, so that a failure leaves the old one whole.
Result<void> saveTake(const Bytes& take, const std::filesystem::path& file);

} // namespace sinew::trace
