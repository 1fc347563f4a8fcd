#include <sinew/core/stand_in.h>

#include <algorithm>
#include <string>

namespace sinew {

std::string_view describeStandIn(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return "is empty. Copy or export it again";
    }
    std::string start(bytes.substr(first, 512));
    std::ranges::transform(start, start.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (start.starts_with("version https://git-lfs")) {
        return "is a Git LFS pointer, not the content itself. Run `git lfs pull` to fetch that";
    }
    if (start.starts_with('<') &&
        (start.find("<html") != std::string::npos || start.find("<!doctype html") != std::string::npos)) {
        return "is a web page (HTML) saved under this name. Download the raw file instead";
    }
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\x1F\x8B\x08")) {
        return "is a compressed archive. Unpack it first";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return "is UTF-16 text. Save it as UTF-8";
    }
    return {};
}

} // namespace sinew
