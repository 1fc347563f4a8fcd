#include <sinew/io/project/project_edits.h>

#include <sinew/core/suggestion.h>
#include <sinew/io/project/clip_references.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

/// The project's `clips`, as a list that is easy to edit.
class ClipEntries {
public:
    struct Entry {
        std::string name;
        std::string source; ///< The clip of a file that it is made from, which can be its own name. Empty for a blank.
        Json keys = Json::object();
    };

    ClipEntries(const Json& project, const ClipAliases& aliases) {
        const auto resolved = [&](const std::string& name) { return aliases.contains(name) ? aliases.at(name) : name; };
        const Json clips =
            project.contains("clips") && project["clips"].is_object() ? project["clips"] : Json::object();
        for (const auto& item : clips.items()) {
            const std::string from = textAt(item.value(), "from");
            const bool isBlank = item.value().contains("new");
            const std::string source = isBlank ? "" : resolved(from.empty() ? item.key() : from);
            const bool goesByAlias = !isBlank && from.empty() && !clips.contains(source);
            entries_.push_back(
                {goesByAlias ? source : item.key(), source, item.value().is_object() ? item.value() : Json::object()});
        }
    }

    void rename(const std::string& from, const std::string& to) {
        ensure(from);
        if (contains(to)) {
            vacate(to, from);
        }
        Entry& entry = *find(from);
        entry.name = to;
        if (entry.source == from) {
            // The first entry that is made from a clip takes its place in the list.
            const auto first = std::ranges::find(entries_, from, &Entry::source);
            std::rotate(first, find(to), find(to) + 1);
            entries_.insert(find(to) + 1, {from, from, {{"removed", true}}});
        } else {
            keepHidden(from);
        }
    }

    void duplicate(const std::string& name, const std::string& copyName) {
        Entry copy = ensure(name);
        copy.name = copyName;
        entries_.insert(copy.source == name ? entries_.end() : find(name) + 1, std::move(copy));
    }

    void remove(const std::string& name) {
        if (Entry& entry = ensure(name); entry.source == name) {
            entry.keys["removed"] = true;
        } else {
            const std::string source = entry.source;
            entries_.erase(find(name));
            keepHidden(name);
            // Another clip has the source's name, and may give it up one day.
            if (contains(source) && std::ranges::count(entries_, source, &Entry::source) == 0) {
                entries_.push_back({nameAside(source), source, {{"removed", true}}});
            }
        }
    }

    /// Returns the names that the model loses with those clips of a file.
    NameSet forget(const NameSet& sources) {
        NameSet lost = sources;
        for (const Entry& entry : entries_) {
            if (sources.contains(entry.source)) {
                lost.insert(entry.name);
            } else {
                lost.erase(entry.name);
            }
        }
        std::erase_if(entries_, [&](const Entry& entry) { return sources.contains(entry.source); });
        for (const std::string& name : lost) {
            keepHidden(name);
        }
        return lost;
    }

    Json& keysOf(const std::string& name) { return ensure(name).keys; }
    void addBlank(const std::string& name, Json keys) { entries_.push_back({name, "", std::move(keys)}); }

    bool contains(const std::string& name) { return find(name) != entries_.end(); }

    void writeTo(Json& project) const {
        Json clips = Json::object();
        for (const Entry& entry : entries_) {
            Json keys = entry.keys;
            if (entry.source == entry.name || entry.source.empty()) {
                keys.erase("from");
            } else if (keys.contains("from")) {
                keys["from"] = entry.source;
            } else {
                keys = {{"from", entry.source}};
                keys.update(entry.keys);
            }
            if (!keys.empty()) {
                clips[entry.name] = std::move(keys);
            }
        }
        if (clips.empty()) {
            project.erase("clips");
        } else {
            project["clips"] = std::move(clips);
        }
    }

private:
    std::vector<Entry>::iterator find(const std::string& name) {
        return std::ranges::find(entries_, name, &Entry::name);
    }

    Entry& ensure(const std::string& name) {
        return contains(name) ? *find(name) : entries_.emplace_back(Entry{name, name});
    }

    /// Frees the name of a removed entry for `heir`. What the entry says is kept, if need be under another name.
    void vacate(const std::string& name, const std::string& heir) {
        Entry& old = *find(name);
        const bool isRenamingBack = old.source == find(heir)->source;
        const bool saysNoMore = old.keys.size() == 1 && std::ranges::count(entries_, old.source, &Entry::source) > 1;
        if (isRenamingBack || saysNoMore) {
            old.keys.erase("removed");
            for (const char* key : {"window", "edits", "muteEdits"}) {
                old.keys.erase(key);
            }
            find(heir)->keys.insert(old.keys.cbegin(), old.keys.cend());
            entries_.erase(find(name));
            return;
        }
        old.name = nameAside(name);
    }

    std::string nameAside(std::string name) {
        while (contains(name)) {
            name += " (removed)";
        }
        return name;
    }

    /// An entry that had taken the name of a renamed or removed clip is gone, and that clip must not come back.
    void keepHidden(const std::string& name) {
        if (const auto aside = find(name + " (removed)"); aside != entries_.end() && aside->source == name) {
            aside->name = name;
        }
        if (std::ranges::count(entries_, name, &Entry::source) > 0) {
            ensure(name).keys["removed"] = true;
        }
    }

    std::vector<Entry> entries_;
};

NameSet withAliases(NameSet names, const ClipAliases& aliases) {
    for (const auto& [alias, name] : aliases) {
        if (names.contains(name)) {
            names.insert(alias);
        }
    }
    return names;
}

bool isListed(std::span<const std::string> clipNames, const std::string& name) {
    return std::ranges::find(clipNames, name) != clipNames.end();
}

Result<void> checkEntries(const Json& project) {
    if (project.contains("clips") && !project["clips"].is_object() && !project["clips"].is_null()) {
        return failure("", R"(the project's "clips" must be an object; mend it first)");
    }
    return {};
}

Result<void> checkEditable(const Json& project, std::span<const std::string> clipNames, const std::string& name) {
    if (!isListed(clipNames, name)) {
        return failure("", fmt::format(R"(there is no clip "{}"{})", name, suggestion(name, clipNames)));
    }
    return checkEntries(project);
}

std::string freeClipName(const std::string& wanted, std::span<const std::string> clipNames, const ClipAliases& aliases,
                         ClipEntries& entries) {
    std::string name = wanted;
    for (int number = 2; isListed(clipNames, name) || aliases.contains(name) || entries.contains(name); ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

} // namespace

ClipAliases clipAliases(const rig::Model& assembled) {
    ClipAliases aliases;
    for (const rig::Clip& clip : assembled.clips) {
        if (!clip.alias.empty() && clip.alias != clip.name) {
            aliases.emplace(clip.alias, clip.name);
        }
    }
    return aliases;
}

Result<void> renameClip(Json& project, std::span<const std::string> clipNames, const std::string& from,
                        const std::string& to, const ClipAliases& aliases) {
    if (Result<void> editable = checkEditable(project, clipNames, from); !editable || from == to) {
        return editable;
    }
    if (to.find_first_not_of(" \t\r\n") == std::string::npos) {
        return failure("", "a clip's name cannot be empty");
    }
    if (isListed(clipNames, to)) {
        return failure("", fmt::format(R"(there is a clip "{}" already; choose another name)", to));
    }
    if (aliases.contains(to) && aliases.at(to) != from) {
        return failure("",
                       fmt::format(R"(the clip "{}" answers to "{}" too; choose another name)", aliases.at(to), to));
    }
    ClipEntries entries(project, aliases);
    entries.rename(from, to);
    entries.writeTo(project);
    redirectReferences(project, withAliases({from}, aliases), to);
    return {};
}

Result<std::string> duplicateClip(Json& project, std::span<const std::string> clipNames, const std::string& name,
                                  const ClipAliases& aliases, const std::string& suffix) {
    return checkEditable(project, clipNames, name).map([&] {
        ClipEntries entries(project, aliases);
        std::string copy = freeClipName(name + ' ' + suffix, clipNames, aliases, entries);
        entries.duplicate(name, copy);
        entries.writeTo(project);
        return copy;
    });
}

Result<void> removeClip(Json& project, std::span<const std::string> clipNames, const std::string& name,
                        const ClipAliases& aliases) {
    return checkEditable(project, clipNames, name).map([&] {
        ClipEntries entries(project, aliases);
        entries.remove(name);
        entries.writeTo(project);
        dropReferences(project, withAliases({name}, aliases));
    });
}

Result<void> changeClipEntry(Json& project, std::span<const std::string> clipNames, const std::string& name,
                             const std::function<void(Json& entry)>& change, const ClipAliases& aliases) {
    return checkEditable(project, clipNames, name).map([&] {
        ClipEntries entries(project, aliases);
        change(entries.keysOf(name));
        entries.writeTo(project);
    });
}

Result<std::string> addBlankClip(Json& project, std::span<const std::string> clipNames, const std::string& wanted,
                                 project::Blank blank, const ClipAliases& aliases) {
    return checkEntries(project).map([&] {
        ClipEntries entries(project, aliases);
        std::string name = freeClipName(wanted, clipNames, aliases, entries);
        entries.addBlank(name, {{"new", {{"duration", blank.duration}, {"fps", blank.fps}}}});
        entries.writeTo(project);
        return name;
    });
}

std::vector<std::string> statesUsingClip(const Json& project, const std::string& name, const ClipAliases& aliases) {
    return statesReferringTo(project, withAliases({name}, aliases));
}

void removeImport(Json& project, std::size_t index, std::span<const std::string> clips, const ClipAliases& aliases) {
    if (!project.contains("imports") || !project["imports"].is_array() || index >= project["imports"].size()) {
        return;
    }
    project["imports"].erase(index);
    if (project["imports"].empty()) {
        project.erase("imports");
    }
    ClipEntries entries(project, aliases);
    const NameSet lost = entries.forget({clips.begin(), clips.end()});
    entries.writeTo(project);
    dropReferences(project, withAliases(lost, aliases));
}

} // namespace sinew::io
