#include <sinew/io/fbx/record.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <cstring>

namespace sinew::io::fbx {
namespace {

constexpr std::size_t wideHeaderSize = 25;

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : bytes_(bytes) {}

    Record parse() {
        take(binaryHeader.size());
        const std::uint64_t version = takeInteger(4);
        if (version > UINT16_MAX) {
            refuse("this FBX file is big-endian or has a damaged header, and Sinew cannot read it. Export it again");
        }
        fieldSize_ = version >= firstWideVersion ? 8 : 4;
        Record root;
        while (readRecord(root, 0)) {
        }
        return root;
    }

private:
    std::string_view take(std::size_t size) {
        if (size > bytes_.size() - at_) {
            refuseDamaged("the file is cut off after {} bytes", bytes_.size());
        }
        at_ += size;
        return bytes_.substr(at_ - size, size);
    }

    std::uint64_t takeInteger(std::size_t size) {
        std::uint64_t integer = 0;
        std::memcpy(&integer, take(size).data(), size);
        return integer;
    }

    void readArray(Value& value) {
        value.count = static_cast<std::uint32_t>(takeInteger(4));
        const std::uint64_t encoding = takeInteger(4);
        value.isDeflated = encoding == 1;
        value.content = take(takeInteger(4));
        const std::size_t size = value.count * elementSize(value.type);
        if (encoding > 1 ||
            (value.isDeflated ? size > value.content.size() * bestDeflateRatio || size > limits::decodedBytes
                              : size != value.content.size())) {
            refuseDamaged("a list that ends at byte {} does not hold the {} elements that it claims", at_, value.count);
        }
    }

    Value readValue() {
        const std::size_t start = at_;
        Value value{take(1).front()};
        if (value.type == 'S' || value.type == 'R') {
            value.content = take(takeInteger(4));
        } else if (elementSize(value.type) == 0) {
            refuseDamaged("the value at byte {} is of no known type", start);
        } else if (std::islower(value.type) != 0) {
            readArray(value);
        } else {
            value.content = take(elementSize(value.type));
        }
        value.spelt = bytes_.substr(start, at_ - start);
        return value;
    }

    /// Returns false at the empty record that ends a list.
    bool readRecord(Record& parent, std::size_t depth) {
        const std::uint64_t end = takeInteger(fieldSize_);
        const std::uint64_t valueCount = takeInteger(fieldSize_);
        take(fieldSize_);
        Record record{take(takeInteger(1))};
        if (end == 0) {
            return false;
        }
        limits::checkNesting(depth, "its records are");
        while (record.values.size() < valueCount) {
            record.values.push_back(readValue());
        }
        record.hasBody = at_ < end;
        while (at_ < end && readRecord(record, depth + 1)) {
        }
        if (at_ != end) {
            refuseDamaged("the record \"{}\" does not end where it says", record.name);
        }
        parent.children.push_back(std::move(record));
        return true;
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
    std::size_t fieldSize_ = 4;
};

void appendBinaryRecord(const Record& record, std::string& out) {
    // Assimp knows no lone bytes. They only occur in properties that it has no use for.
    if (std::ranges::any_of(record.values, [](const Value& value) { return value.type == 'Z' || value.type == 'B'; })) {
        return;
    }
    const std::size_t header = out.size();
    const auto setField = [&](std::size_t field, std::uint64_t value) {
        std::memcpy(&out[header + field * sizeof value], &value, sizeof value);
    };
    out.append(wideHeaderSize - 1, '\0').append(1, static_cast<char>(record.name.size())).append(record.name);
    const std::size_t firstValue = out.size();
    for (const Value& value : record.values) {
        out += value.spelt;
    }
    setField(1, record.values.size());
    setField(2, out.size() - firstValue);
    for (const Record& child : record.children) {
        appendBinaryRecord(child, out);
    }
    out.append(record.hasBody ? wideHeaderSize : 0, '\0');
    setField(0, out.size());
}

} // namespace

bool isBinaryFbx(std::string_view bytes) {
    return bytes.starts_with(binaryHeader.substr(0, 18));
}

Record parseBinary(std::string_view bytes) {
    return BinaryParser(bytes).parse();
}

std::string spellBinary(const Record& root) {
    std::string out(binaryHeader);
    out.append(reinterpret_cast<const char*>(&firstWideVersion), sizeof firstWideVersion);
    for (const Record& record : root.children) {
        appendBinaryRecord(record, out);
    }
    return out.append(wideHeaderSize, '\0');
}

} // namespace sinew::io::fbx
