#include <sinew/project/edits.h>

#include <algorithm>

namespace sinew::project {

bool operator==(const EditStack& a, const EditStack& b) {
    return a.muted == b.muted &&
           std::ranges::equal(a.edits, b.edits, [](const auto& one, const auto& other) { return *one == *other; });
}

} // namespace sinew::project
