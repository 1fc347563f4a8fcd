#include <sinew/io/import/image_headers.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <vector>

namespace sinew::io {
namespace {

class JsonSkim {
public:
    JsonSkim(Skimmer& file, Companions& companions) : file_(file), companions_(companions) {}

    void run() {
        do {
            step();
        } while (!path_.empty() && !file_.atEnd());
        limits::vertices.check(sumOf(positions_));
        limits::keys.check(sumOf(times_));
        limits::checkJointDepth(parents_);
        for (const double accessor : times_) {
            // Some exporters write a float's largest value for a bound that they do not know.
            if (const auto end = maxima_.find(accessor); end != maxima_.end() && end->second < 1e30) {
                limits::checkClipLength(end->second);
            }
        }
    }

    /// `start` is where a GLB's buffer begins.
    void checkImagesInBuffer(std::uint64_t start) {
        std::map<double, std::size_t> images; // By offset.
        for (const auto& [view, image] : imageOfView_) {
            if (!viewsOfOtherBuffers_.contains(view)) {
                images.emplace(viewOffsets_[view], image);
            }
        }
        for (const auto& [offset, image] : images) {
            if (const double at = static_cast<double>(start) + offset;
                at >= static_cast<double>(file_.offset()) && at < static_cast<double>(file_.size())) {
                file_.skip(static_cast<std::uint64_t>(at) - file_.offset());
                checkImageSide(fmt::format("image {}", image), sizeOfImage(file_.peek(Skimmer::longestPeek)));
            }
        }
    }

private:
    /// Where the walk is in one open object or list.
    struct Level {
        std::string key;
        std::size_t index = 0;
    };

    void step() {
        const char letter = file_.take();
        if (letter == '"') {
            takeString();
        } else if (letter == '{' || letter == '[') {
            path_.emplace_back();
            limits::checkNesting(path_.size(), "the JSON is");
            noteElement();
        } else if (letter == '}' || letter == ']') {
            path_.pop_back();
        } else if (letter == ':') {
            path_.back().key = lastString_;
            noteValue();
        } else if (letter == ',') {
            ++path_.back().index;
            noteElement();
            if (path_.size() == 2 && path_[0].key == "nodes") {
                limits::joints.check(static_cast<double>(path_[1].index + 1));
            }
        }
    }

    /// Keeps its start, which is all of any key that matters here.
    void takeString() {
        constexpr std::size_t longestKey = 15;
        const std::string_view start = file_.peek(longestKey);
        lastString_ = start.substr(0, start.find('"'));
        while (!file_.atEnd()) {
            const std::string_view piece = file_.peek(512);
            const std::size_t quote = std::min(piece.find('"'), piece.size());
            file_.skip(std::min(piece.substr(0, quote).find('\\'), quote));
            if (const std::string_view next = file_.peek(2); next.starts_with('\\')) {
                file_.skip(next.size());
            } else if (next.starts_with('"')) {
                file_.take();
                return;
            }
        }
    }

    bool isAt(std::size_t depth, std::string_view list, std::string_view key) const {
        return path_.size() == depth && path_.back().key == key && path_.front().key == list;
    }

    void skipSpace() {
        while (!file_.atEnd() && static_cast<unsigned char>(file_.peek(1).front()) <= ' ') {
            file_.take();
        }
    }

    double takeNumber() {
        skipSpace();
        return file_.takeCount();
    }

    /// The walk stays where it is.
    std::optional<double> peekNumber() {
        skipSpace();
        const std::string_view text = file_.peek(40);
        return parseNumber(text.substr(0, text.find_first_not_of("0123456789+-.eE")));
    }

    double item() const { return static_cast<double>(path_[1].index); }

    void noteElement() {
        if (path_.size() != 4) {
            return;
        }
        if (path_[0].key == "nodes" && path_[2].key == "children") {
            if (const double child = peekNumber().value_or(-1.0); child >= 0 && child < limits::joints.most) {
                parents_[static_cast<std::int64_t>(child)] = static_cast<std::int64_t>(path_[1].index);
            }
        } else if (path_[0].key == "accessors" && path_[2].key == "max" && path_[3].index == 0) {
            if (const double most = peekNumber().value_or(0.0); most > limits::clipSeconds) {
                maxima_[item()] = most;
            }
        }
    }

    void noteImageAddress() {
        skipSpace();
        const std::string_view text = file_.peek(Skimmer::longestPeek);
        if (text.starts_with("\"data:")) {
            checkBase64Image(fmt::format("image {}", path_[1].index), text.substr(text.find(',') + 1));
        } else if (text.starts_with('"')) {
            checkImageFile(percentDecoded(text.substr(1, text.find('"', 1) - 1)), companions_);
        }
    }

    void noteValue() {
        if (isAt(3, "accessors", "count")) {
            counts_.resize(path_[1].index + 1);
            counts_.back() = takeNumber();
        } else if (isAt(6, "meshes", "POSITION") && path_[4].key == "attributes") {
            positions_.push_back(takeNumber());
        } else if (isAt(5, "animations", "input") && path_[2].key == "samplers") {
            times_.push_back(takeNumber());
        } else if (isAt(3, "images", "uri")) {
            noteImageAddress();
        } else if (isAt(3, "images", "bufferView")) {
            imageOfView_[takeNumber()] = path_[1].index;
        } else if (isAt(3, "bufferViews", "byteOffset")) {
            viewOffsets_[item()] = takeNumber();
        } else if (isAt(3, "bufferViews", "buffer") && takeNumber() > 0) {
            viewsOfOtherBuffers_.insert(item());
        }
    }

    double sumOf(const std::vector<double>& accessors) const {
        double sum = 0.0;
        for (const double accessor : accessors) {
            sum += accessor < static_cast<double>(counts_.size()) ? counts_[static_cast<std::size_t>(accessor)] : 0.0;
        }
        return sum;
    }

    Skimmer& file_;
    Companions& companions_;
    std::vector<Level> path_;
    std::string lastString_;
    std::vector<double> counts_;      ///< For each accessor.
    std::vector<double> positions_;   ///< An accessor for each primitive.
    std::vector<double> times_;       ///< An accessor for each sampler.
    std::map<double, double> maxima_; ///< Of the accessors that go beyond the longest clip.
    std::unordered_map<std::int64_t, std::int64_t> parents_;
    std::map<double, std::size_t> imageOfView_;
    std::map<double, double> viewOffsets_;
    std::set<double> viewsOfOtherBuffers_;
};

} // namespace

void skimGltf(Skimmer& file, Companions& companions) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    std::uint32_t jsonBytes = 0;
    if (file.peek(4) == "glTF") {
        file.skip(fileHeader);
        file.peek(sizeof jsonBytes).copy(reinterpret_cast<char*>(&jsonBytes), sizeof jsonBytes);
        file.skip(chunkHeader);
    }
    const std::string_view start = file.peek(4096);
    file.skip(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
    if (file.peek(1) == "{") {
        JsonSkim json(file, companions);
        json.run();
        if (jsonBytes > 0) {
            json.checkImagesInBuffer(fileHeader + chunkHeader + jsonBytes + chunkHeader);
        }
    }
}

} // namespace sinew::io
