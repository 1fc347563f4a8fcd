#pragma once

#include <sinew/io/edits/machine_edits.h>
#include <sinew/io/edits/names.h>
#include <sinew/io/edits/state_tree.h>

namespace sinew::io::edits {

/// Thrown inside applyEdit, with the message for the user.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A copy of a project, with its machine taken apart for an edit to work on.
struct Draft {
    explicit Draft(Json json);

    Json project; ///< Its `machine` is an empty placeholder.
    StateTree tree;
    std::vector<StateIndex> subjects; ///< Those to list in Edited::states.
    Edited edited;

    /// An empty id is the root's. An unknown one is refused.
    StateIndex state(const std::string& id) const;
    /// In document order, without those that are within another.
    std::vector<StateIndex> outermost(std::span<const std::string> ids) const;
    Json* guards();
    Scope scope();
};

/// Runs `change`, makes references, `initial` and `graph` follow what it did to the tree, and stores the result.
EditResult applyEdit(Json& project, const std::function<void(Draft&)>& change);

/// Refuses a name that is empty or too long. `what` is such as "A state's name".
void requireName(const std::string& name, std::string_view what);

/// Moves one item of a list, as far as the list allows, and gives its new index.
template <class T>
std::size_t shiftItem(std::span<T> items, std::size_t index, int by) {
    for (; by > 0 && index + 1 < items.size(); --by, ++index) {
        std::swap(items[index], items[index + 1]);
    }
    for (; by < 0 && index > 0; ++by, --index) {
        std::swap(items[index], items[index - 1]);
    }
    return index;
}

} // namespace sinew::io::edits
