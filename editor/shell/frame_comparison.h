#pragma once

#include <editor/transport/frame_range.h>
#include <sinew/io/blend/baker.h>

#include <QCoreApplication>

namespace sinew::editor {

/// One frame of a clip, as we pose it and as Blender does.
struct FrameComparison {
    std::string clip; ///< Empty for the rest pose.
    int frame = 0;
    FrameRange range;

    /// It waits for a Blender of its own, so is for a worker thread.
    Result<io::blend::Comparison> run(const io::blend::Source& source, const rig::ModelPtr& model,
                                      const std::stop_token& stop) const;
    static bool isFaithful(const io::blend::Comparison& found);
    /// For people. `warnings` are those of the read, in which it looks for a cause.
    QString describe(const io::blend::Comparison& found, const Diagnostics& warnings) const;

    Q_DECLARE_TR_FUNCTIONS(FrameComparison)
};

} // namespace sinew::editor
