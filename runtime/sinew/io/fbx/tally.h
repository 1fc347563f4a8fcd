#pragma once

#include <sinew/io/import/companions.h>

#include <span>
#include <unordered_map>
#include <unordered_set>

namespace sinew::io::fbx {

/// Adds up what the records of either spelling claim, and refuses a file as soon as it is past a limit.
class Tally {
public:
    explicit Tally(Companions& companions) : companions_(companions) {}

    /// A top record has depth 0.
    void addRecord(std::size_t depth, std::string_view name);
    void finish() const;

    // These are about the record that was added last.

    /// The offsets of a blend shape are no vertices of their own.
    void markAsShape() { kind_ = "Shape"; }
    void addList(double count);
    bool wantsValues() const;
    /// Its first few values. A number is spelt out.
    void addValues(std::span<const std::string> values);
    bool isImageContent() const { return kind_ == "Video" && name_ == "Content"; }
    const std::string& imageName() const { return imageName_; }

private:
    Companions& companions_;
    std::string section_;
    std::string kind_; ///< Of the object that the record is in.
    std::string name_;
    std::string imageName_;
    double joints_ = 0.0;
    double vertices_ = 0.0;
    double keys_ = 0.0;
    double bytes_ = 0.0;
    std::int64_t headerVersion_ = 0;
    double ticksPerSecond_ = 0.0;
    double takeStart_ = 0.0; ///< In ticks.
    std::unordered_set<std::int64_t> models_;
    std::unordered_map<std::int64_t, std::int64_t> parents_;
};

} // namespace sinew::io::fbx
