#include <sinew/core/result.h>
#include <sinew/io/assimp/collada_index.h>
#include <sinew/io/import/bezier.h>
#include <sinew/io/import/frame_rate.h>
#include <sinew/io/import/limits.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>
#include <sstream>

namespace sinew::io::assimp {
namespace {

/// Seconds before the next key at which a step ends. Assimp cannot take two keys at one time.
double stepLead(double time) {
    return 1e-5 + 1e-6 * std::abs(time);
}

class ColladaSampler {
public:
    ColladaSampler(pugi::xml_node sampler, const ColladaIndex& index)
        : times_(index.numbers(sampler, "INPUT")), values_(index.numbers(sampler, "OUTPUT")),
          arriving_(index.numbers(sampler, "IN_TANGENT")), leaving_(index.numbers(sampler, "OUT_TANGENT")),
          width_(times_.empty() ? 0 : values_.size() / times_.size()) {
        std::istringstream names(index.input(sampler, "INTERPOLATION").child_value("Name_array"));
        kinds_.assign(std::istream_iterator<std::string>(names), {});
        kinds_.resize(times_.size(), kinds_.empty() ? "LINEAR" : std::string(kinds_.back()));
    }

    struct Keys {
        std::vector<double> times;
        std::vector<double> values;
        bool isFaithful = true;
    };

    /// Keys between which straight lines are right. Angles get one on every frame, as those of a node turn together.
    Keys straightened(double fps, bool isAngle) const {
        Keys keys;
        const std::size_t count = isRegular() ? times_.size() : 0;
        for (std::size_t key = 0; key < count; ++key) {
            append(times_[key], keys, [&](std::size_t part) { return value(key, part); });
            if (key + 1 < times_.size()) {
                appendBetween(key, fps, isAngle, keys);
            }
        }
        return keys;
    }

    std::size_t keyCount() const { return times_.size(); }
    std::size_t width() const { return width_; }
    double length() const { return isRegular() ? times_.back() - times_.front() : 0.0; }

private:
    bool isRegular() const {
        return width_ > 0 && values_.size() == width_ * times_.size() && std::ranges::is_sorted(times_);
    }
    double value(std::size_t key, std::size_t part) const { return values_[key * width_ + part]; }

    bool hasHandles() const {
        return arriving_.size() == leaving_.size() &&
               (leaving_.size() == values_.size() || leaving_.size() == 2 * values_.size());
    }

    void append(double time, Keys& keys, const auto& valueOf) const {
        keys.times.push_back(time);
        for (std::size_t part = 0; part < width_; ++part) {
            keys.values.push_back(valueOf(part));
        }
    }

    void appendBetween(std::size_t key, double fps, bool isAngle, Keys& keys) const {
        const double from = times_[key];
        const double to = times_[key + 1];
        const double* first = &values_[key * width_];
        const bool changes = !std::equal(first, first + width_, first + width_);
        const bool isCurved = kinds_[key] == "BEZIER" && hasHandles();
        const auto frames = static_cast<int>(std::round((to - from) * fps));
        if (kinds_[key] == "STEP") {
            if (changes && to - from > 4 * stepLead(to)) {
                append(to - stepLead(to), keys, [&](std::size_t part) { return value(key, part); });
            }
            return;
        }
        keys.isFaithful = keys.isFaithful && (isCurved || kinds_[key] == "LINEAR" || !changes || frames <= 1);
        for (int frame = 1; frame < frames && (isCurved || (isAngle && changes)); ++frame) {
            const double share = static_cast<double>(frame) / frames;
            append(std::lerp(from, to, share), keys, [&](std::size_t part) {
                return isCurved ? curvedAt(key, part, share) : std::lerp(value(key, part), value(key + 1, part), share);
            });
        }
    }

    /// A handle is a time and a value. COLLADA 1.4.0 gives only the value.
    double curvedAt(std::size_t key, std::size_t part, double share) const {
        const std::size_t size = leaving_.size() / values_.size();
        const double* leaving = &leaving_[(key * width_ + part) * size];
        const double* arriving = &arriving_[((key + 1) * width_ + part) * size];
        const auto shareOf = [&](double time) {
            return std::clamp((time - times_[key]) / (times_[key + 1] - times_[key]), 0.0, 1.0);
        };
        const double t = size == 1 ? share : bezierParameter(shareOf(*leaving), shareOf(*arriving), share);
        return bezier(value(key, part), leaving[size - 1], arriving[size - 1], value(key + 1, part), t);
    }

    std::vector<double> times_;
    std::vector<double> values_;
    std::vector<double> arriving_;
    std::vector<double> leaving_;
    std::size_t width_;
    std::vector<std::string> kinds_; ///< Of the stretch that leaves each key.
};

/// Samplers can share a source, so the input gets a new one.
void replaceInput(pugi::xml_node sampler, std::size_t number, const char* semantic, const std::vector<double>& numbers,
                  std::size_t width) {
    const std::string id = fmt::format("{}~{}", semantic, number);
    std::string parameters;
    for (std::size_t part = 0; part < width; ++part) {
        parameters += "<param type='float'/>";
    }
    const std::string source =
        fmt::format("<source id='{0}'><float_array id='{0}~list' count='{1}'>{2:.9g}</float_array><technique_common>"
                    "<accessor source='#{0}~list' count='{3}' stride='{4}'>{5}</accessor></technique_common></source>",
                    id, numbers.size(), fmt::join(numbers, " "), numbers.size() / width, width, parameters);
    sampler.parent().append_buffer(source.data(), source.size());
    sampler.find_child_by_attribute("input", "semantic", semantic).attribute("source") = ("#" + id).c_str();
}

} // namespace

double straightenColladaCurves(const ColladaIndex& index, Diagnostics& warnings) {
    std::vector<std::vector<double>> keyTimes;
    for (const pugi::xml_node sampler : index.all("sampler")) {
        keyTimes.push_back(index.numbers(sampler, "INPUT"));
    }
    const double fps = frameRateOf(keyTimes);
    std::set<pugi::xml_node> seen;
    double frames = 0.0;
    bool hasAdded = false;
    for (const pugi::xml_node channel : index.all("channel")) {
        const pugi::xml_node sampler = index.target(channel.attribute("source"));
        if (!seen.insert(sampler).second) {
            continue;
        }
        const ColladaSampler curve(sampler, index);
        limits::keys.check(frames += curve.length() * fps);
        const ColladaSampler::Keys keys =
            curve.straightened(fps, std::string_view(channel.attribute("target").value()).ends_with(".ANGLE"));
        if (keys.times.size() > curve.keyCount()) {
            replaceInput(sampler, seen.size(), "INPUT", keys.times, 1);
            replaceInput(sampler, seen.size(), "OUTPUT", keys.values, curve.width());
            hasAdded = true;
        }
        if (!keys.isFaithful) {
            addWarning(warnings, {},
                       "splines other than Bézier curves with handles are played as straight lines. Export it with a "
                       "key on every frame");
        }
    }
    return hasAdded ? fps : 0.0;
}

} // namespace sinew::io::assimp
