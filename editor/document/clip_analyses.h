#pragma once

#include <sinew/motion/analysis.h>

#include <map>
#include <mutex>

namespace sinew::editor {

/// What locomotion measures of one model's clips, worked out on demand and kept. Any thread can ask.
class ClipAnalyses {
public:
    ClipAnalyses(rig::ModelPtr model, const Affine& root, project::Body names);

    bool isOf(const rig::ModelPtr& model, const Affine& root, const project::Body& names) const;
    const motion::Body& body() const { return body_; }
    /// By its `clip`, `path` and `contacts`. Null if the model has no such clip. A minute of it takes about 60 ms.
    std::shared_ptr<const motion::Analysis> of(const project::Move& move) const;

private:
    struct Known {
        decltype(project::Move::contacts) contacts;
        std::shared_ptr<const motion::Analysis> analysis;
    };

    project::Body names_;
    motion::Body body_;
    mutable std::mutex mutex_; ///< Guards the next.
    /// By clip, path and whether the contacts are given. Of those that are, only the last are kept.
    mutable std::map<std::tuple<std::size_t, project::PathSource, bool>, Known> known_;
};

using ClipAnalysesPtr = std::shared_ptr<const ClipAnalyses>;

} // namespace sinew::editor
