#include <sinew/core/result.h>

#include <algorithm>

namespace sinew {

bool hasErrors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

std::string describe(const Diagnostic& diagnostic) {
    std::string line;
    for (const std::string* part : {&diagnostic.file, &diagnostic.place}) {
        if (!part->empty()) {
            line += *part + ": ";
        }
    }
    return line + (diagnostic.severity == Severity::Error ? "error: " : "warning: ") + diagnostic.message;
}

void attributeTo(const std::string& file, Diagnostics& diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.file.empty()) {
            diagnostic.file = file;
        }
    }
}

} // namespace sinew
