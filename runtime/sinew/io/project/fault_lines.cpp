#include <sinew/io/project/fault_lines.h>

#include <sinew/io/files.h>
#include <sinew/io/project/json.h>
#include <sinew/io/project/tidy_text.h>
#include <sinew/project/machine.h>

#include <fmt/format.h>

#include <charconv>
#include <unordered_map>

namespace sinew::io {
namespace {

/// Takes "name." or "[2]" off the front of the path. Null if `json` has no such member.
const Json* takeMember(const Json& json, std::string_view& path) {
    const Json* member = nullptr;
    std::size_t length = 0;
    if (json.is_array() && path.starts_with('[')) {
        std::size_t index = json.size();
        length = std::from_chars(path.data() + 1, path.data() + path.size(), index).ptr - path.data() + 1;
        member = index < json.size() ? &json[index] : nullptr;
    } else if (json.is_object()) {
        // A name can have dots of its own, so the longest wins.
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            const std::size_t end = entry.key().size();
            if (end > length && path.starts_with(entry.key()) &&
                (end == path.size() || path[end] == '.' || path[end] == '[')) {
                member = &*entry;
                length = end;
            }
        }
    }
    path.remove_prefix(std::min(length, path.size()));
    path.remove_prefix(path.starts_with('.') ? 1 : 0);
    return member;
}

/// As far along the path as there are members.
const Json& deepestMember(const Json& json, std::string_view path) {
    const Json* member = takeMember(json, path);
    return member == nullptr ? json : deepestMember(*member, path);
}

std::string_view firstQuoted(std::string_view message) {
    const std::size_t open = message.find('"');
    return open == std::string_view::npos ? "" : message.substr(open + 1, message.find('"', open + 1) - open - 1);
}

class FaultFinder {
public:
    FaultFinder(const Json& root, std::span<const std::size_t> keys) : root_(root), keys_(keys) {
        noteOffsets(root, 0);
        if (root.contains("machine")) {
            const Json& machine = root["machine"];
            machineId_ = noteState(machine) ? machine["id"].get<std::string>() : std::string(project::unnamedMachine);
            states_[machineId_] = &machine;
        }
    }

    std::optional<std::size_t> offsetOf(const Diagnostic& fault) const {
        const Json* state = stateAt(fault.place);
        const Json& owner = state != nullptr ? *state : deepestMember(root_, fault.place);
        const Json& found = deepestMember(owner, firstQuoted(fault.message));
        const bool isUnknown = &found == &root_ || (&owner == &root_ && !fault.place.empty());
        return isUnknown ? std::nullopt : std::optional(offsets_.at(&found));
    }

private:
    /// An entry of a list has no key, so its own first key stands for it, or else the list's.
    void noteOffsets(const Json& json, std::size_t offset) {
        offsets_[&json] = offset;
        if (!json.is_structured()) {
            return;
        }
        for (const Json& member : json) {
            const bool hasKey = (json.is_object() || (member.is_object() && !member.empty())) && !keys_.empty();
            const std::size_t start = hasKey ? keys_.front() : offset;
            keys_ = keys_.subspan(hasKey && json.is_object() ? 1 : 0);
            noteOffsets(member, start);
        }
    }

    /// Whether it has an id of its own.
    bool noteState(const Json& state) {
        if (state.contains("states") && state["states"].is_object()) {
            for (const Json& child : state["states"]) {
                noteState(child);
            }
        }
        const bool hasId = state.contains("id") && state["id"].is_string();
        if (hasId) {
            states_[state["id"].get<std::string>()] = &state;
        }
        return hasId;
    }

    const Json* stateAt(const std::string& id) const {
        if (const auto found = states_.find(id); found != states_.end()) {
            return found->second;
        }
        if (states_.empty() || !id.starts_with(machineId_ + '.')) {
            return nullptr;
        }
        const Json* state = &root_["machine"];
        for (std::string_view path = std::string_view(id).substr(machineId_.size() + 1);
             state != nullptr && !path.empty();) {
            state = state->contains("states") ? takeMember((*state)["states"], path) : nullptr;
        }
        return state;
    }

    const Json& root_;
    std::span<const std::size_t> keys_; ///< Those that noteOffsets has not reached.
    std::unordered_map<const Json*, std::size_t> offsets_;
    std::unordered_map<std::string, const Json*> states_;
    std::string machineId_;
};

} // namespace

void addFaultLines(const std::filesystem::path& file, Diagnostics& diagnostics) {
    if (std::ranges::count(diagnostics, file.string(), &Diagnostic::file) > 0) {
        addFaultLines(readFile(file).value_or(""), file.string(), diagnostics);
    }
}

void addFaultLines(std::string bytes, const std::string& file, Diagnostics& diagnostics) {
    const TidyText tidy(std::move(bytes));
    const Result<Json> json = parseJson(tidy.text, {});
    if (!json) {
        return;
    }
    const FaultFinder finder(*json, tidy.keys);
    // Each costs a pass over the text.
    constexpr std::size_t mostLocated = 1000;
    for (Diagnostic& fault : std::span(diagnostics).first(std::min(diagnostics.size(), mostLocated))) {
        if (const auto offset = fault.file == file ? finder.offsetOf(fault) : std::nullopt) {
            fault.message += fmt::format(" ({})", lineAndColumn(tidy.text, *offset + 1));
        }
    }
}

} // namespace sinew::io
