#include <sinew/io/fbx/record.h>

#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace sinew::io::fbx {
namespace {

template <class Number>
Number fromReal(double real) {
    if constexpr (std::is_integral_v<Number>) {
        return std::abs(real) < 9e18 ? static_cast<Number>(real) : 0;
    }
    return static_cast<Number>(real);
}

template <class Stored>
Stored load(std::string_view bytes) {
    Stored stored{};
    bytes.copy(reinterpret_cast<char*>(&stored), sizeof stored);
    return stored;
}

template <class Number>
Number fromBinary(char type, std::string_view bytes) {
    switch (std::toupper(type)) {
    case 'B':
    case 'C':
    case 'Z':
        return load<std::uint8_t>(bytes);
    case 'Y':
        return load<std::int16_t>(bytes);
    case 'I':
        return load<std::int32_t>(bytes);
    case 'L':
        return static_cast<Number>(load<std::int64_t>(bytes));
    case 'F':
        return fromReal<Number>(load<float>(bytes));
    case 'D':
        return fromReal<Number>(load<double>(bytes));
    default:
        return 0;
    }
}

template <class Number>
Number fromWord(std::string_view word) {
    // Ids and times have more digits than a double holds.
    std::int64_t whole = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), whole);
    const bool isWhole = error == std::errc() && end == word.data() + word.size();
    // A lone letter is a flag. Each C library has its own spelling of what is not finite, such as "-1.#IND".
    const double otherwise = word.size() > 1 ? std::numeric_limits<double>::quiet_NaN() : 0.0;
    return isWhole ? static_cast<Number>(whole) : fromReal<Number>(parseNumber(word).value_or(otherwise));
}

template <class Number>
Number scalarAt(const Record& record, std::size_t index) {
    if (index >= record.values.size() || std::islower(record.values[index].type) != 0) {
        return 0;
    }
    const Value& value = record.values[index];
    return value.type == 'T' ? fromWord<Number>(value.content) : fromBinary<Number>(value.type, value.content);
}

std::string inflated(const Value& value, std::string_view recordName) {
    std::string bytes(value.count * elementSize(value.type), '\0');
    uLongf size = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                                  reinterpret_cast<const Bytef*>(value.content.data()), value.content.size());
    if (!bytes.empty() && (status != Z_OK || size != bytes.size())) {
        refuseDamaged("the compressed list \"{}\" cannot be unpacked", recordName);
    }
    return bytes;
}

} // namespace

std::size_t elementSize(char type) {
    constexpr std::string_view types = "BCZbcYIFifLDld";
    constexpr std::string_view sizes = "11111244448888";
    const std::size_t found = types.find(type);
    return found == std::string_view::npos ? 0 : sizes[found] - '0';
}

const Record& Record::child(std::string_view childName) const {
    static const Record none;
    const auto found = std::ranges::find(children, childName, &Record::name);
    return found == children.end() ? none : *found;
}

std::string_view Record::text(std::size_t index) const {
    return index < values.size() && values[index].type == 'S' ? values[index].content : "";
}

std::int64_t Record::integer(std::size_t index) const {
    return scalarAt<std::int64_t>(*this, index);
}

double Record::number(std::size_t index) const {
    return scalarAt<double>(*this, index);
}

template <class Number>
std::vector<Number> Record::array() const {
    std::vector<Number> numbers;
    const Value value = values.empty() ? Value() : values.front();
    if (value.type == 'A') {
        for (std::string_view rest = trimmed(value.content); !rest.empty();) {
            const auto isEnd = [](char letter) { return letter == ',' || letter == ';'; };
            const std::string_view item(rest.begin(), std::ranges::find_if(rest, isEnd));
            if (const std::string_view word = trimmed(item); !word.empty()) {
                numbers.push_back(fromWord<Number>(word));
            }
            rest.remove_prefix(item.size());
            if (rest.starts_with(';')) {
                takeLine(rest);
            } else if (!rest.empty()) {
                rest.remove_prefix(1);
            }
        }
    } else if (std::islower(value.type) != 0) {
        const std::string unpacked = value.isDeflated ? inflated(value, name) : "";
        const std::string_view bytes = value.isDeflated ? unpacked : value.content;
        const std::size_t size = elementSize(value.type);
        numbers.resize(value.count);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            numbers[index] = fromBinary<Number>(value.type, bytes.substr(index * size));
        }
    }
    return numbers;
}

template std::vector<double> Record::array() const;
template std::vector<std::int64_t> Record::array() const;

} // namespace sinew::io::fbx
