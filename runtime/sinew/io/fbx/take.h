#pragma once

#include <sinew/diagnostic.h>
#include <sinew/io/fbx/motion.h>
#include <sinew/io/fbx/settings.h>

#include <deque>
#include <map>

namespace sinew::io::fbx {

/// An animation stack. Without one, it gives every property's still value.
class Take {
public:
    explicit Take(const Document& document) : document_(document) {}
    Take(const Document& document, const Object& stack, const Settings& settings, Diagnostics& warnings);

    const std::string& name() const { return name_; }
    /// Seconds on the file's clock.
    double start() const { return start_; }
    double stop() const { return stop_; }
    /// The file's, else the one that the keys lie on.
    double fps() const { return fps_; }
    /// Whether a curve of the property has several keys, even if they are equal.
    bool hasKeys(const Object& object, std::string_view property) const;
    /// Points into the take.
    Motion motion(const Object& object, std::string_view property, glm::dvec3 fallback) const;

private:
    struct Binding {
        const Layer* layer = nullptr;
        const Object* curveNode = nullptr;
    };

    void addLayer(const Object& source);
    Track readTrack(const Object& curveNode, std::string_view property, glm::dvec3 still) const;
    /// Both return whether the range has any length.
    bool setRange(double start, double stop);
    bool readStatedRange(const Object& stack);
    void spanTheKeys();
    std::vector<std::vector<double>> keyTimes() const;
    void warnOfWhatIsNotPlayed(const std::string& place, Diagnostics& warnings) const;
    /// How the curve is not played faithfully, or nothing.
    std::string_view flawOf(const Object& source, std::string_view property) const;

    const Document& document_;
    std::string name_;
    double ticksPerSecond_ = 1.0;
    double fps_ = 0.0;
    double start_ = 0.0;
    double stop_ = 0.0;
    std::deque<Layer> layers_;
    std::multimap<std::pair<const Object*, std::string_view>, Binding> bindings_; ///< By object and property.
};

} // namespace sinew::io::fbx
