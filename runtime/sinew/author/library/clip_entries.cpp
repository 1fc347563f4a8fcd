#include <sinew/author/library/clip_list.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace sinew::author {
namespace {

using project::ClipEntry;

/// What the project's entries say of one clip of a file.
struct ClipUses {
    const ClipEntry* own = nullptr;
    const ClipEntry* usurper = nullptr; ///< It has the clip's name, and is made from another.
    std::vector<const ClipEntry*> copies;
};

std::string placeOf(const ClipEntry& entry) {
    return "clips." + entry.name;
}

std::optional<std::size_t> findSource(const std::vector<ListedClip>& sources, const std::string& name) {
    const auto found = std::ranges::find_if(sources, [&](const ListedClip& source) {
        return source.name == name || (!name.empty() && source.alias == name);
    });
    return found == sources.end() ? std::nullopt : std::optional<std::size_t>(found - sources.begin());
}

void reportUnknownSource(const ClipEntry& entry, const std::vector<ListedClip>& sources,
                         std::span<const ClipEntry> entries, Diagnostics& diagnostics) {
    const std::string& wanted = entry.from.empty() ? entry.name : entry.from;
    std::vector<std::string> names(sources.size());
    std::ranges::transform(sources, names.begin(), &ListedClip::name);
    std::string advice = suggestion(wanted, names);
    const auto other = std::ranges::find(entries, wanted, &ClipEntry::name);
    if (other != entries.end() && !other->from.empty() && other->from != wanted) {
        advice = fmt::format(R"(; "from" cannot name another entry, so use that one's source, "{}")", other->from);
    } else if (advice.empty()) {
        advice = entry.removed ? "; delete the entry" : R"(; set "from" to a clip that `sinew info` lists)";
    }
    (entry.removed ? addWarning
                   : addError)(diagnostics, placeOf(entry),
                               fmt::format(R"(neither the model nor an import has a clip "{}"{})", wanted, advice));
}

void addMadeClip(ListedClip clip, const ClipEntry* entry, std::vector<ListedClip>& list, Diagnostics& diagnostics) {
    // Durations are shown to the millisecond, and people type what they see.
    constexpr double typingError = 1e-3;
    if (entry != nullptr && entry->removed) {
        return;
    }
    if (entry != nullptr && entry->window) {
        const auto [start, end] = *entry->window;
        const double duration = clip.clip->duration;
        if (start >= duration) {
            addError(diagnostics, placeOf(*entry),
                     fmt::format(R"("window" starts at {:g} s, and the clip lasts only {:g} s)", start, duration));
            return;
        }
        if (end > duration + typingError) {
            addWarning(
                diagnostics, placeOf(*entry),
                fmt::format(R"("window" ends at {:g} s, so it is cut short at the clip's end, {:g} s)", end, duration));
        }
        clip.window = {start, std::min(end, duration)};
    }
    clip.entry = entry;
    list.push_back(std::move(clip));
}

void addBlankClips(std::span<const ClipEntry> entries, std::vector<ListedClip>& list, Diagnostics& diagnostics) {
    for (const ClipEntry& entry : entries) {
        if (!entry.blank || entry.removed) {
            continue;
        }
        if (const auto rival = std::ranges::find(list, entry.name, &ListedClip::name); rival != list.end()) {
            addWarning(diagnostics, placeOf(entry), "it hides a file's clip of that name; rename it to have both");
            list.erase(rival);
        }
        list.push_back({.name = entry.name, .entry = &entry});
    }
}

} // namespace

std::vector<ListedClip> applyEntries(const std::vector<ListedClip>& sources, std::span<const ClipEntry> entries,
                                     bool isComplete, Diagnostics& diagnostics) {
    std::vector<ClipUses> uses(sources.size());
    std::set<std::string_view> newNames;
    for (const ClipEntry& entry : entries) {
        if (entry.blank) {
            newNames.insert(entry.name);
            continue;
        }
        const std::optional<std::size_t> source = findSource(sources, entry.from.empty() ? entry.name : entry.from);
        const std::optional<std::size_t> namesake = findSource(sources, entry.name);
        if (!source) {
            if (isComplete) {
                reportUnknownSource(entry, sources, entries, diagnostics);
            }
        } else if (!entry.from.empty() && entry.name != sources[*source].name) {
            uses[*source].copies.push_back(&entry);
            newNames.insert(entry.name);
        } else if (const ClipEntry* rival = std::exchange(uses[*source].own, &entry)) {
            addError(diagnostics, placeOf(entry),
                     fmt::format(R"("{}" is the same clip; merge the two entries)", rival->name));
        }
        if (namesake && namesake != source && sources[*namesake].name == entry.name) {
            uses[*namesake].usurper = &entry;
        }
    }

    std::vector<ListedClip> list;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        ListedClip source = sources[index];
        const auto& [own, usurper, copies] = uses[index];
        if (newNames.contains(source.alias)) {
            source.alias.clear();
        }
        if (usurper == nullptr) {
            addMadeClip(source, own, list, diagnostics);
        } else if (copies.empty() && source.importIndex != rig::absent) {
            addWarning(diagnostics, placeOf(*usurper),
                       fmt::format("it hides the clip of that name in imports[{}]; rename it to have both",
                                   source.importIndex));
        }
        for (const ClipEntry* copy : copies) {
            addMadeClip({copy->name, "", source.clip, source.importIndex}, copy, list, diagnostics);
        }
    }
    addBlankClips(entries, list, diagnostics);
    return list;
}

} // namespace sinew::author
