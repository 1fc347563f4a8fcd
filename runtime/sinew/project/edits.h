#pragma once

#include <sinew/project/library.h>
#include <sinew/rig/clip.h>

#include <variant>

/// The edits of a clip's stack. Times are seconds in the clip as the edit before has left it.
namespace sinew::project {

/// How a curve goes on from a key to the next.
enum class Ease : std::uint8_t { Step, Linear, Bezier };

/// A key as people edit it. A rotation is Euler angles in degrees: about X, then Y, then Z of the parent.
struct Key {
    double time = 0.0;
    std::vector<float> value;
    Ease ease = Ease::Bezier;
    /// For each component, the change a second as the curve arrives and leaves. Empty: automatic, with no overshoot.
    std::vector<float> slopeIn;
    std::vector<float> slopeOut;

    friend bool operator==(const Key&, const Key&) = default;
};

struct ChannelName {
    std::string joint; ///< Its label.
    rig::Channel channel = rig::Channel::Translation;

    friend auto operator<=>(const ChannelName&, const ChannelName&) = default;
};

/// Each list is in order of time.
using ChannelKeys = std::map<ChannelName, std::vector<Key>>;

/// The keys from `first` to `last`, both included.
struct Span {
    double first = 0.0;
    double last = 0.0;

    friend auto operator<=>(const Span&, const Span&) = default;
};

/// What is done to some keys. A key that lands on another replaces it.
struct KeyChange {
    enum class Verb : std::uint8_t { Move, Copy, Delete };

    Verb verb = Verb::Move;
    double scale = 1.0; ///< A key goes to `time * scale + offset`. Never 0; below it the keys are reversed.
    double offset = 0.0;
    bool snap = false;        ///< Then it goes to the nearest whole frame.
    std::vector<float> add;   ///< Added to its components. It can be shorter than they are.
    std::optional<Ease> ease; ///< It takes this ease, and automatic slopes.

    friend bool operator==(const KeyChange&, const KeyChange&) = default;
};

/// A change to keys that came from the source. Naming them by time keeps it small, and valid after a re-import.
struct SourceChange {
    std::vector<ChannelName> channels;
    std::vector<Span> spans; ///< In order, and apart.
    KeyChange change;

    friend bool operator==(const SourceChange&, const SourceChange&) = default;
};

struct KeysEdit {
    std::vector<SourceChange> changes;
    ChannelKeys keys;   ///< Set after the changes, each in place of any key at its time.
    double lasts = 0.0; ///< The clip grows to this duration, to hold keys that were put past its end.

    friend bool operator==(const KeysEdit&, const KeysEdit&) = default;
};

/// Its keys are offsets: added to translations and weights, a turn in the joint's own space, a factor on scales.
struct Correction {
    std::string name;
    double weight = 1.0;
    std::optional<double>
        falloff; ///< Seconds in which it fades, before its first key and after its last. Else it holds.
    ChannelKeys keys;

    friend bool operator==(const Correction&, const Correction&) = default;
};

struct Trim {
    Window window;

    friend bool operator==(const Trim&, const Trim&) = default;
};

struct Retime {
    double speed = 1.0;

    friend bool operator==(const Retime&, const Retime&) = default;
};

struct Reverse {
    friend bool operator==(const Reverse&, const Reverse&) = default;
};

struct Mirror {
    friend bool operator==(const Mirror&, const Mirror&) = default;
};

/// Makes the end meet the start, in pose and in speed. The cut before it is a Trim.
struct CloseLoop {
    double blend = 0.25; ///< Seconds at each end that take up the difference.

    friend bool operator==(const CloseLoop&, const CloseLoop&) = default;
};

/// Takes the travel out of the body.
struct Travel {
    /// What becomes of the way that the body faces.
    enum class Heading : std::uint8_t { Keep, Forward, Follow };

    bool toRoot = false; ///< The root bone takes it over. Else it is dropped, and the clip plays in place.
    Heading heading = Heading::Keep;

    friend bool operator==(const Travel&, const Travel&) = default;
};

struct Smooth {
    double seconds = 0.1;            ///< Wobbles about this short, or shorter, go.
    std::vector<std::string> joints; ///< Empty for all.

    friend bool operator==(const Smooth&, const Smooth&) = default;
};

struct Reduce {
    double millimetres = 1.0;

    friend bool operator==(const Reduce&, const Reduce&) = default;
};

struct Edit {
    using Action = std::variant<KeysEdit, Correction, Trim, Retime, Reverse, Mirror, CloseLoop, Travel, Smooth, Reduce>;

    Action action;
    bool muted = false;

    friend bool operator==(const Edit&, const Edit&) = default;
};

} // namespace sinew::project
