#include <sinew/io/fbx/record.h>
#include <sinew/io/fbx/tally.h>
#include <sinew/io/import/image_headers.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <cstring>

namespace sinew::io {
namespace fbx {
namespace {

std::uint64_t takeField(Skimmer& file, std::size_t size) {
    std::uint64_t field = 0;
    file.peek(size).copy(reinterpret_cast<char*>(&field), size);
    file.skip(size);
    return field;
}

/// The strings and whole numbers that a binary record starts with.
std::vector<std::string> leadingValues(std::string_view bytes) {
    std::vector<std::string> values;
    while (bytes.starts_with('S') || bytes.starts_with('I') || bytes.starts_with('L')) {
        const char type = bytes.front();
        const std::size_t size = type == 'L' ? 8 : 4;
        std::int64_t number = 0;
        bytes.substr(1).copy(reinterpret_cast<char*>(&number), size);
        bytes.remove_prefix(std::min(bytes.size(), 1 + size));
        values.push_back(type == 'S' ? std::string(bytes.substr(0, number)) : std::to_string(number));
        bytes.remove_prefix(type == 'S' ? values.back().size() : 0);
    }
    return values;
}

/// The values on the rest of a text record's line.
std::vector<std::string> valuesOnLine(std::string_view text) {
    std::vector<std::string> values(1);
    bool isQuoted = false;
    for (const char letter : text) {
        if (letter == '"') {
            isQuoted = !isQuoted;
        } else if (!isQuoted && (letter == '\n' || letter == '\r' || letter == '{')) {
            break;
        } else if (!isQuoted && letter == ',') {
            values.emplace_back();
        } else if (isQuoted || letter > ' ') {
            values.back().push_back(letter);
        }
    }
    return values;
}

void skimValues(Skimmer& file, std::size_t depth, std::uint64_t size, Tally& tally) {
    constexpr std::size_t rawHeader = 5;
    const std::string_view values = file.peek(std::min<std::uint64_t>(size, Skimmer::longestPeek));
    if (tally.wantsValues()) {
        tally.addValues(leadingValues(values.substr(0, 4096)));
    } else if (tally.isImageContent() && values.size() > rawHeader) {
        checkImageSide(tally.imageName(), sizeOfImage(values.substr(rawHeader)));
    } else if (depth == 1 && values.ends_with("Shape")) {
        tally.markAsShape();
    } else if (std::uint32_t count = 0; values.size() > sizeof count && values[0] >= 'a' && values[0] <= 'z') {
        std::memcpy(&count, &values[1], sizeof count);
        tally.addList(count <= size * bestDeflateRatio ? count : 0);
    }
    file.skip(size);
}

void skimBinary(Skimmer& file, Tally& tally) {
    file.skip(binaryHeader.size());
    const std::size_t fieldSize = takeField(file, 4) >= firstWideVersion ? 8 : 4;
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

void skimText(Skimmer& file, Tally& tally) {
    constexpr std::size_t longestName = 24;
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
            if (tally.wantsValues()) {
                tally.addValues(valuesOnLine(file.peek(4096)));
            } else if (tally.isImageContent()) {
                const std::string_view text = file.peek(Skimmer::longestPeek);
                checkBase64Image(tally.imageName(), text.substr(text.find('"') + 1));
            }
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

void skimFbx(Skimmer& file, Companions& companions) {
    fbx::Tally tally(companions);
    if (const std::string_view start = file.peek(Skimmer::longestPeek); fbx::isBinaryFbx(start)) {
        fbx::skimBinary(file, tally);
    } else if (start.find("FBX") != std::string_view::npos) {
        fbx::skimText(file, tally);
    }
    tally.finish();
}

} // namespace sinew::io
