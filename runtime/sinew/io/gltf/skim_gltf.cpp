#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>

#include <algorithm>
#include <vector>

namespace sinew::io {
namespace {

class JsonSkim {
public:
    explicit JsonSkim(Skimmer& file) : file_(file) {}

    void run() {
        do {
            step();
        } while (!path_.empty() && !file_.atEnd());
        limits::vertices.check(sumOf(positions_));
        limits::keys.check(sumOf(times_));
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
        } else if (letter == '}' || letter == ']') {
            path_.pop_back();
        } else if (letter == ':') {
            path_.back().key = lastString_;
            noteValue();
        } else if (letter == ',') {
            ++path_.back().index;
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

    double takeNumber() {
        while (!file_.atEnd() && static_cast<unsigned char>(file_.peek(1).front()) <= ' ') {
            file_.take();
        }
        return file_.takeCount();
    }

    void noteValue() {
        if (isAt(3, "accessors", "count")) {
            counts_.resize(path_[1].index + 1);
            counts_.back() = takeNumber();
        } else if (isAt(6, "meshes", "POSITION") && path_[4].key == "attributes") {
            positions_.push_back(takeNumber());
        } else if (isAt(5, "animations", "input") && path_[2].key == "samplers") {
            times_.push_back(takeNumber());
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
    std::vector<Level> path_;
    std::string lastString_;
    std::vector<double> counts_;    ///< For each accessor.
    std::vector<double> positions_; ///< An accessor for each primitive.
    std::vector<double> times_;     ///< An accessor for each sampler.
};

} // namespace

void skimGltf(Skimmer& file) {
    constexpr std::size_t binaryHeaders = 20;
    file.skip(file.peek(4) == "glTF" ? binaryHeaders : 0);
    const std::string_view start = file.peek(4096);
    file.skip(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
    if (file.peek(1) == "{") {
        JsonSkim(file).run();
    }
}

} // namespace sinew::io
