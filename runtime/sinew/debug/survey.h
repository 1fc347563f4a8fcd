#pragma once

#include <sinew/debug/detectors.h>
#include <sinew/debug/transition_verdict.h>
#include <sinew/trace/player.h>

#include <set>

namespace sinew::debug {

/// One row of a recording's picture. Times are the history's, in seconds.
struct Track {
    enum class Kind : std::uint8_t { Layer, Locomotion, Contact, Parameter, IkError };

    struct Bar {
        std::string label;
        double from = 0.0;
        double to = 0.0;
        double fadeEnd = 0.0; ///< It fades in until then.
    };
    /// The value holds until the next.
    struct Point {
        double time = 0.0;
        float value = 0.0F;
    };

    std::deque<Bar> bars; ///< With the next: in order. A track has one or the other.
    std::deque<Point> points;
    float least = 0.0F;
    float most = 0.0F;
};

struct Mark {
    enum class Kind : std::uint8_t {
        Handled,
        Unhandled,
        Routine, ///< The runtime sent it, as it does whether or not a transition listens.
        Action,
    };

    Kind kind = Kind::Handled;
    std::string name;
    std::int64_t tick = 0;
    double time = 0.0;
};

/// Plays a history once, and keeps what there is to say of it. It goes by names, so it holds across edits.
class Survey {
public:
    /// Its kind, its place among those, and its name.
    using TrackKey = std::tuple<Track::Kind, std::uint32_t, std::string>;

    Survey(const trace::HistoryPtr& history, const project::Detectors& thresholds);

    /// Takes in the next tick, if there is one.
    bool step();
    Survey& finish();
    const trace::Player& player() const { return player_; }
    /// In the last step.
    const std::set<std::string>& entered() const { return entered_; }

    const std::map<TrackKey, Track>& tracks() const { return tracks_; }
    const std::deque<Mark>& marks() const { return marks_; }
    const std::deque<Finding>& findings() const { return findings_; }
    /// By id, and by keyOf.
    bool hasReached(const std::string& state) const { return reached_.contains(state); }
    bool hasFired(const std::string& transition) const { return fired_.contains(transition); }
    /// The last by that tick. Null if its trigger had not come.
    const Verdict* verdictOn(const std::string& transition, std::int64_t tick) const;

private:
    void follow(const Character& character, bool hasJumped);
    void takeInTick();
    void noteStates();
    void extend(const TrackKey& key, const std::string& label, bool isFading = false);
    void plot(const TrackKey& key, float value);
    void forgetOld();

    trace::Player player_;
    project::Detectors thresholds_;
    DefinitionPtr definition_;
    std::optional<Detectors> detectors_;
    std::vector<std::uint32_t> entryCounts_;
    std::set<std::string> entered_;
    double lastTime_ = 0.0;

    std::map<TrackKey, Track> tracks_;
    std::deque<Mark> marks_;
    std::deque<Finding> findings_;
    std::set<std::string> reached_;
    std::set<std::string> fired_;
    std::map<std::string, std::deque<Verdict>> verdicts_;
};

/// The runtime sends these itself.
bool isRoutineEvent(std::string_view event);

/// What a run has left out of a chart.
struct Coverage {
    Coverage(const Survey& survey, const chart::Chart& chart);

    std::size_t stateCount = 0; ///< Without the root and history states, which are never entered.
    std::vector<std::uint32_t> unreached;
    std::vector<std::uint32_t> unfired;
};

/// Why a transition of the chart has not fired in the whole run.
std::string whyNeverFired(const Survey& survey, const chart::Chart& chart, std::uint32_t transition);

} // namespace sinew::debug
