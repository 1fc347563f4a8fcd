#pragma once

#include <sinew/io/blend/answer.h>
#include <sinew/io/blend/baker.h>
#include <sinew/io/blend/blend_header.h>
#include <sinew/io/child/process.h>
#include <sinew/io/import/progress.h>

namespace sinew::io::blend {

/// Keeps a background Blender, and the parts that it has sent. Each fault is a refusal, after which it can go on.
class Conversation {
public:
    explicit Conversation(BakerSettings settings) : settings_(std::move(settings)) {}

    /// Does nothing if Blender is running.
    void start(const std::stop_token& stop);

    /// Has Blender open the source and answer `request`. Returns the scene, whose parts are then among `parts`.
    Answer ask(const Source& source, nlohmann::json request, const ImportOptions& options);

    /// Drops the parts that the scene does not use.
    void keepPartsOf(const Answer& scene);

    const Parts& parts() const { return parts_; }
    /// The labels of the parts that came with the last answer.
    const std::vector<std::string>& received() const { return received_; }
    /// Whether the last file was from a later Blender. Its scene then has a warning.
    bool wasFileNewer() const { return wasFileNewer_; }

private:
    void startFor(const Source& source, Version saved, const std::stop_token& stop);
    Answer next(const std::stop_token& stop);
    Answer exchange(const nlohmann::json& request, const ImportOptions& options);

    BakerSettings settings_;
    std::unique_ptr<ChildProcess> child_;
    Version version_;
    bool hasGreeted_ = false;
    bool wasFileNewer_ = false;
    Parts parts_;
    std::vector<std::string> received_;
};

} // namespace sinew::io::blend
