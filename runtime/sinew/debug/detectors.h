#pragma once

#include <sinew/character.h>
#include <sinew/motion/body.h>
#include <sinew/project/detectors.h>

#include <deque>
#include <map>

namespace sinew::debug {

struct Finding {
    enum class Kind : std::uint8_t { Pop, FootSlide, UnderGround, IkMiss, Flicker, NotFinite };
    static constexpr std::size_t kindCount = 6;

    Kind kind = Kind::Pop;
    std::string bone; ///< Its label. Empty for a state.
    std::string what;
    std::string cause; ///< The likely one.
    std::string state; ///< The id of the one to look at. Can be empty.
    std::int64_t tick = 0;
    double time = 0.0;
};

std::string_view nameOf(Finding::Kind kind);

/// The project's, or those in its pack's text.
project::Detectors thresholdsOf(const Definition& definition);

/// Watches one definition's ticks for faults. One that goes on is reported once.
class Detectors {
public:
    Detectors(const DefinitionPtr& definition, const project::Detectors& thresholds);

    /// `seconds` is how long the tick was, and `layers` are the character's.
    std::vector<Finding> watch(const Character& character, const std::vector<ActiveLayer>& layers, double seconds);
    /// The next tick does not follow from the last.
    void forgetMotion();

    const motion::Body& body() const { return body_; }
    /// After `watch`. It goes by the pose without locomotion, and on the spot.
    bool isPlanted(const Character& character, std::size_t foot) const;

private:
    /// A tick that took time.
    struct Moment {
        Character character;
        std::vector<ActiveLayer> layers;
        double seconds = 0.0;
    };
    struct Slide {
        double time;
        double speed; ///< Of the slowest of the ankles and toes.
        std::uint32_t joint;
        bool isNearGround;
    };

    /// True if the fault of that name was not also there just before.
    bool isNew(const std::string& name, double quietSeconds);
    const std::string& labelOf(std::uint32_t joint) const { return body_.model->skeleton.joints[joint].label; }

    // In detect_pops.cpp.
    void findPop(const Moment& now);
    void explainPop(const Moment& now, JointHandle joint, Finding& finding) const;

    // In detect_feet.cpp.
    double heightOf(const Character& character, std::size_t foot, std::uint32_t joint) const;
    void findSlide(const Moment& now);
    void findSunkFeet(const Moment& now);

    void findNonFinite(const Character& character);
    void findMisses(const Character& character);
    void findFlicker(const Character& character);

    project::Detectors thresholds_;
    motion::Body body_;
    std::vector<float> restHeights_; ///< Of each joint over the ground, in metres.
    double restGround_ = 0.0;
    double time_ = 0.0;
    std::deque<Moment> moments_; ///< The last two.
    std::deque<Slide> slides_;
    std::vector<std::uint32_t> entryCounts_;
    std::map<std::uint32_t, std::deque<double>> entries_; ///< By state, the times of the last second's.
    std::map<std::string, double> lastSeen_;
    std::vector<Finding> found_;
};

/// The layer with the most say over the joint, and its heaviest clip. Null for none.
std::pair<const ActiveLayer*, const ActiveClip*> mainClipOf(const std::vector<ActiveLayer>& layers,
                                                            std::uint32_t joint);

} // namespace sinew::debug
