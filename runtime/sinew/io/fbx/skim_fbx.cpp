#include <sinew/io/fbx/record.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>

#include <algorithm>
#include <cstring>

namespace sinew::io {
namespace fbx {
namespace {

/// Adds up what the records of either spelling claim. A top record has depth 0.
class Tally {
public:
    void addRecord(std::size_t depth, std::string_view name) {
        limits::checkNesting(depth, "its records are");
        name_ = name;
        isInObjects_ = depth == 0 ? name == "Objects" : isInObjects_;
        if (depth == 1) {
            kind_ = isInObjects_ ? name : "";
            limits::joints.check(joints_ += kind_ == "Model" ? 1 : 0);
        }
    }

    /// The offsets of a blend shape are no vertices of their own.
    void markAsShape() { kind_ = "Shape"; }

    /// For the record that was added last.
    void addList(double count) {
        limits::vertices.check(vertices_ += kind_ == "Geometry" && name_ == "Vertices" ? count / 3 : 0.0);
        limits::keys.check(keys_ += kind_ == "AnimationCurve" && name_ == "KeyTime" ? count : 0.0);
        limits::checkDecodedBytes(bytes_ += count * sizeof(float));
    }

private:
    bool isInObjects_ = false;
    std::string kind_;
    std::string name_;
    double joints_ = 0.0;
    double vertices_ = 0.0;
    double keys_ = 0.0;
    double bytes_ = 0.0;
};

std::uint64_t takeField(Skimmer& file, std::size_t size) {
    std::uint64_t field = 0;
    file.peek(size).copy(reinterpret_cast<char*>(&field), size);
    file.skip(size);
    return field;
}

void skimValues(Skimmer& file, std::size_t depth, std::uint64_t size, Tally& tally) {
    const std::string_view values = file.peek(std::min<std::uint64_t>(size, 4096));
    if (depth == 1 && values.ends_with("Shape")) {
        tally.markAsShape();
    } else if (std::uint32_t count = 0; values.size() > sizeof count && values[0] >= 'a' && values[0] <= 'z') {
        std::memcpy(&count, &values[1], sizeof count);
        tally.addList(count <= size * bestDeflateRatio ? count : 0);
    }
    file.skip(size);
}

void skimBinary(Skimmer& file) {
    file.skip(binaryHeader.size());
    const std::size_t fieldSize = takeField(file, 4) >= firstWideVersion ? 8 : 4;
    Tally tally;
    std::vector<std::uint64_t> ends{file.size()};
    while (!file.atEnd()) {
        while (ends.size() > 1 && file.offset() >= ends.back()) {
            ends.pop_back();
        }
        const std::uint64_t end = takeField(file, fieldSize);
        takeField(file, fieldSize);
        const std::uint64_t valueBytes = takeField(file, fieldSize);
        const std::size_t nameSize = takeField(file, 1);
        if (end == 0 && ends.size() > 1) {
            continue;
        }
        if (end > ends.back() || valueBytes > end || file.offset() + nameSize + valueBytes > end) {
            return;
        }
        tally.addRecord(ends.size() - 1, file.peek(nameSize));
        file.skip(nameSize);
        skimValues(file, ends.size() - 1, valueBytes, tally);
        ends.push_back(end);
    }
}

void skimText(Skimmer& file) {
    constexpr std::size_t longestName = 15;
    Tally tally;
    std::size_t depth = 0;
    std::string word;
    while (!file.atEnd()) {
        const char letter = file.take();
        if (letter >= 'A' && letter <= 'z') {
            word.append(word.size() < longestName ? 1 : 0, letter);
            continue;
        }
        if (letter == ':') {
            tally.addRecord(depth, word);
        } else if (letter == ';') {
            file.takeLine();
        } else if (letter == '"') {
            if (depth == 1 && file.peek(6) == "Shape\"") {
                tally.markAsShape();
            }
            file.skipThrough("\"");
        } else if (letter == '*') {
            const double count = file.takeCount();
            tally.addList(count <= static_cast<double>(file.size()) ? count : 0.0);
            file.skipThrough("}");
        } else if (letter == '{') {
            ++depth;
        } else if (letter == '}' && depth > 0) {
            --depth;
        }
        word.clear();
    }
}

} // namespace
} // namespace fbx

void skimFbx(Skimmer& file) {
    if (const std::string_view start = file.peek(1U << 16U); fbx::isBinaryFbx(start)) {
        fbx::skimBinary(file);
    } else if (start.find("FBX") != std::string_view::npos) {
        fbx::skimText(file);
    }
}

} // namespace sinew::io
