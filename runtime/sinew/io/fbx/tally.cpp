#include <sinew/io/fbx/tally.h>

#include <sinew/io/fbx/settings.h>
#include <sinew/io/import/image_headers.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/text.h>

namespace sinew::io::fbx {

void Tally::addRecord(std::size_t depth, std::string_view name) {
    limits::checkNesting(depth, "its records are");
    name_ = name;
    if (depth == 0) {
        section_ = name;
        kind_.clear();
    } else if (depth == 1) {
        kind_ = section_ == "Objects" ? name : "";
        takeStart_ = 0.0;
        limits::joints.check(joints_ += kind_ == "Model" ? 1 : 0);
    }
}

void Tally::finish() const {
    limits::checkJointDepth(parents_);
}

void Tally::addList(double count) {
    limits::vertices.check(vertices_ += kind_ == "Geometry" && name_ == "Vertices" ? count / 3 : 0.0);
    limits::keys.check(keys_ += kind_ == "AnimationCurve" && name_ == "KeyTime" ? count : 0.0);
    limits::checkDecodedBytes(bytes_ += count * sizeof(float));
}

bool Tally::wantsValues() const {
    return section_ == "FBXHeaderExtension" || section_ == "Connections" || name_ == "Model" ||
           kind_ == "AnimationStack" || name_ == "RelativeFilename";
}

void Tally::addValues(std::span<const std::string> values) {
    const auto text = [&](std::size_t index) { return index < values.size() ? values[index] : std::string(); };
    const auto integer = [&](std::size_t index) { return std::strtoll(text(index).c_str(), nullptr, 10); };
    if (name_ == "FBXHeaderVersion") {
        headerVersion_ = integer(0);
    } else if (name_ == "TCDefinition") {
        ticksPerSecond_ = tickRate(headerVersion_, integer(0));
    } else if (name_ == "Model" && kind_ == "Model") {
        models_.insert(integer(0));
    } else if (name_ == "C" && text(0) == "OO" && models_.contains(integer(1)) && models_.contains(integer(2))) {
        parents_.emplace(integer(1), integer(2));
    } else if (name_ == "RelativeFilename") {
        checkImageFile(imageName_ = text(0), companions_);
    } else if (name_ == "P" && text(0) == "LocalStart") {
        takeStart_ = parseNumber(text(4)).value_or(0.0);
    } else if (name_ == "P" && text(0) == "LocalStop") {
        limits::checkClipLength((parseNumber(text(4)).value_or(0.0) - takeStart_) /
                                (ticksPerSecond_ > 0.0 ? ticksPerSecond_ : tickRate(0, std::nullopt)));
    }
}

} // namespace sinew::io::fbx
