#include <sinew/io/assimp/bvh_text.h>

#include <sinew/core/result.h>
#include <sinew/io/assimp/bvh_words.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sinew::io::assimp {
namespace {

constexpr std::array<std::string_view, 9> bvhChannels{"Xposition", "Yposition", "Zposition", "Xrotation", "Yrotation",
                                                      "Zrotation", "Xscale",    "Yscale",    "Zscale"};

/// Where one number of a tidy frame comes from: a column of the file's frame, or else a constant.
struct BvhColumn {
    std::optional<std::size_t> source;
    double constant = 0.0;
};

class BvhTidier {
public:
    BvhTidier(std::string_view text, Diagnostics& warnings)
        : words_(text), warnings_(warnings), textSize_(text.size()) {}

    BvhText run() {
        if (!words_.accept("HIERARCHY")) {
            refuse("this is not a BVH file: it does not start with HIERARCHY. Check its extension");
        }
        tidy_.text = "HIERARCHY\nROOT scene\n{\n";
        words_.expect("ROOT");
        do {
            readJoint(words_.name(), 1);
        } while (words_.accept("ROOT"));
        tidy_.text += "}\n";
        readMotion();
        return std::move(tidy_);
    }

private:
    void readJoint(const std::string& name, std::size_t depth) {
        if (depth > limits::jointDepth) {
            refuseDamaged("its joints are nested more than {} deep", limits::jointDepth);
        }
        words_.expect("{");
        words_.expect("OFFSET");
        const std::array offset{words_.number(), words_.number(), words_.number()};
        tidy_.text += fmt::format("JOINT {}\n{{\nOFFSET {}\n", tidy_.names.size(), fmt::join(offset, " "));
        tidy_.names.push_back(name);
        limits::joints.check(static_cast<double>(tidy_.names.size()));
        if (words_.accept("CHANNELS")) {
            readChannels(offset);
        }
        while (!words_.accept("}")) {
            if (words_.accept("JOINT")) {
                readJoint(words_.name(), depth + 1);
            } else if (words_.accept("End") || words_.accept("EndSite")) {
                words_.name();
                readJoint(name + "_end", depth + 1);
            } else {
                words_.refuseNext("JOINT, End Site or \"}\"");
            }
        }
        tidy_.text += "}\n";
    }

    /// Assimp plays positions only from six channels: three positions and three rotations. So others are padded.
    void readChannels(const std::array<double, 3>& offset) {
        std::array<BvhColumn, 3> positions{{{{}, offset[0]}, {{}, offset[1]}, {{}, offset[2]}}};
        std::vector<BvhColumn> rotations;
        std::vector<std::string_view> names;
        for (auto left = static_cast<long long>(std::clamp(words_.number(), 0.0, 100.0)); left > 0; --left, ++width_) {
            const auto* found = std::ranges::find_if(bvhChannels, [&](auto name) { return words_.accept(name); });
            const std::size_t channel = found - bvhChannels.begin();
            if (channel < 3) {
                positions.at(channel).source = width_;
            } else if (channel < 6 && rotations.size() < 3) {
                rotations.push_back({width_});
                names.push_back(*found);
            } else if (channel >= 6 && channel < bvhChannels.size()) {
                scaleColumns_.push_back(width_);
            } else {
                words_.refuseNext("a channel such as Xrotation");
            }
        }
        if (std::ranges::any_of(positions, [](const BvhColumn& column) { return column.source.has_value(); })) {
            rotations.resize(3);
            names.resize(3, "Xrotation");
            names.insert(names.begin(), bvhChannels.begin(), bvhChannels.begin() + 3);
            columns_.insert(columns_.end(), positions.begin(), positions.end());
        }
        columns_.insert(columns_.end(), rotations.begin(), rotations.end());
        tidy_.text += fmt::format("CHANNELS {} {}\n", names.size(), fmt::join(names, " "));
    }

    void checkKeyCount(double frames) const { limits::keys.check(frames * static_cast<double>(tidy_.names.size())); }

    void readMotion() {
        std::vector<double> numbers;
        if (!words_.atEnd()) {
            words_.expect("MOTION");
            words_.expect("Frames");
            words_.accept(":");
            const double declared = std::max(std::floor(words_.number()), 0.0);
            // A header that promises more than the text can hold is reported as cut off.
            checkKeyCount(std::min(declared, static_cast<double>(textSize_) / static_cast<double>(2 * width_ + 1)));
            words_.expect("Frame");
            words_.expect("Time");
            words_.accept(":");
            tidy_.frameTime = words_.number();
            numbers = readFrames(declared);
        } else {
            addWarning(warnings_, {}, "the file ends before its MOTION section, so it gives a skeleton and no clip");
        }
        if (tidy_.frameCount > 1 && tidy_.frameTime < 1e-5) {
            refuse("its Frame Time is {:g}. Set it to the seconds between frames, such as 0.0333333", tidy_.frameTime);
        }
        writeFrames(std::move(numbers));
    }

    std::vector<double> readFrames(double declared) {
        std::vector<double> numbers;
        std::string firstOddLine;
        while (!words_.atEnd()) {
            const std::size_t before = numbers.size();
            while (!words_.atLineEnd()) {
                numbers.push_back(words_.number());
            }
            const std::size_t line = words_.lineNumber();
            const std::size_t count = numbers.size() - before;
            if (count != width_ && firstOddLine.empty() && (count > width_ || !words_.atEnd())) {
                firstOddLine = fmt::format("line {} has {} numbers, but a frame has {}", line, count, width_);
            }
        }
        // Frames can be broken over lines, as long as they add up.
        if (!firstOddLine.empty() && static_cast<double>(numbers.size()) != declared * static_cast<double>(width_)) {
            refuseDamaged("{}", firstOddLine);
        }
        tidy_.frameCount = width_ == 0 ? 0 : numbers.size() / width_;
        const auto found = static_cast<double>(tidy_.frameCount);
        if (found + 1 < declared && width_ > 0) {
            refuseDamaged("the file is cut off: it has {} of its {} frames", found, declared);
        }
        if (found != declared) {
            addWarning(warnings_, {},
                       fmt::format("the header announces {} frames, but the file holds {}. Those are played", declared,
                                   found));
        }
        return numbers;
    }

    void writeFrames(std::vector<double> numbers) {
        const std::size_t count = std::max<std::size_t>(tidy_.frameCount, 1);
        checkKeyCount(static_cast<double>(count));
        numbers.resize(count * width_, 1.0);
        tidy_.text += fmt::format("MOTION\nFrames: {}\nFrame Time: 1\n", count);
        bool isScaled = false;
        for (std::size_t frame = 0; frame < count; ++frame) {
            const std::span row = std::span(numbers).subspan(frame * width_, width_);
            for (const BvhColumn& column : columns_) {
                const auto number = static_cast<float>(column.source ? row[*column.source] : column.constant);
                fmt::format_to(std::back_inserter(tidy_.text), "{} ", number);
            }
            isScaled = isScaled || std::ranges::any_of(scaleColumns_, [&](std::size_t at) { return row[at] != 1.0; });
        }
        if (isScaled) {
            addWarning(warnings_, {}, "its scale channels are not played. Export it as glTF or FBX to keep them");
        }
    }

    BvhWords words_;
    Diagnostics& warnings_;
    std::size_t textSize_;
    BvhText tidy_;
    std::size_t width_ = 0; ///< Numbers in one of the file's frames.
    std::vector<BvhColumn> columns_;
    std::vector<std::size_t> scaleColumns_;
};

} // namespace

BvhText tidyBvh(std::string_view text, Diagnostics& warnings) {
    return BvhTidier(text, warnings).run();
}

} // namespace sinew::io::assimp
