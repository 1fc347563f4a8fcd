#include <sinew/io/blend/answer.h>

#include <sinew/io/import/limits.h>

namespace sinew::io::blend {
namespace {

struct Prefix {
    std::array<char, 4> mark{'S', 'N', 'W', '1'};
    std::uint32_t headerBytes = 0;
    std::uint32_t dataBytes = 0;
};

constexpr std::size_t mostHeaderBytes = std::size_t{256} << 20U;

/// In pieces, so that a length that is only claimed takes no memory.
std::string readCounted(std::size_t count, const std::function<void(std::span<char>)>& fill) {
    std::string bytes;
    while (bytes.size() < count) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min(count, 2 * done + (std::size_t{1} << 22U)));
        fill(std::span(bytes).subspan(done));
    }
    return bytes;
}

/// Copying and writing JSON go by recursion.
bool isShallow(std::string_view json) {
    std::ptrdiff_t depth = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < json.size() && std::cmp_less_equal(depth, limits::nesting); ++at) {
        const char letter = json[at];
        at += letter == '\\' ? 1 : 0;
        isQuoted = isQuoted != (letter == '"');
        depth += isQuoted ? 0 : int(letter == '[' || letter == '{') - int(letter == ']' || letter == '}');
    }
    return depth == 0;
}

} // namespace

void refuseGarbled() {
    refuse("Blender sent a garbled answer. Check that the program is Blender 3.4 or later, or export the file as glTF");
}

std::string_view Answer::bytes(const nlohmann::json& place) const {
    const std::size_t offset = place.at(0);
    const std::size_t length = place.at(1);
    if (offset > data.size() || length > data.size() - offset) {
        refuseGarbled();
    }
    return std::string_view(data).substr(offset, length);
}

const Answer& partNamed(const Parts& parts, const nlohmann::json& key) {
    const auto found = parts.find(key.get<std::string>());
    if (found == parts.end()) {
        refuseGarbled();
    }
    return found->second;
}

Answer readAnswer(const std::function<void(std::span<char>)>& fill) {
    Prefix prefix;
    fill({reinterpret_cast<char*>(&prefix), sizeof(prefix)});
    if (prefix.mark != Prefix().mark) {
        refuseGarbled();
    }
    if (prefix.headerBytes > mostHeaderBytes || prefix.dataBytes > limits::decodedBytes) {
        refuse("Blender sent an answer of {} MiB, which is over the limit. Split the file",
               (std::size_t{prefix.headerBytes} + prefix.dataBytes) >> 20U);
    }
    const std::string header = readCounted(prefix.headerBytes, fill);
    Answer answer;
    answer.header = isShallow(header) ? nlohmann::json::parse(header, nullptr, false) : nlohmann::json();
    if (!answer.header.is_object()) {
        refuseGarbled();
    }
    answer.data = readCounted(prefix.dataBytes, fill);
    return answer;
}

void appendAnswer(const Answer& answer, std::string& bytes) {
    const std::string header = answer.header.dump();
    const Prefix prefix{.headerBytes = static_cast<std::uint32_t>(header.size()),
                        .dataBytes = static_cast<std::uint32_t>(answer.data.size())};
    bytes.append(reinterpret_cast<const char*>(&prefix), sizeof(prefix)).append(header).append(answer.data);
}

} // namespace sinew::io::blend
