#include <editor/editing/rig_names.h>

#include <sinew/io/edits/json_members.h>

namespace sinew::editor {
namespace {

using io::edits::member;
using Entries = std::vector<io::Json*>;

/// The values of the object that each owner has under that key.
Entries entriesUnder(const Entries& owners, const std::string& key) {
    Entries entries;
    for (io::Json* owner : owners) {
        if (io::Json* map = member(owner, key); map != nullptr && map->is_object()) {
            for (io::Json& entry : *map) {
                entries.push_back(&entry);
            }
        }
    }
    return entries;
}

/// Null for a state without one.
Entries stateMetas(io::Json& project) {
    Entries metas;
    for (Entries states{member(&project, "machine")}; !states.empty(); states = entriesUnder(states, "states")) {
        std::ranges::transform(states, std::back_inserter(metas), [](io::Json* each) { return member(each, "meta"); });
    }
    return metas;
}

Entries clipAnchorEntries(io::Json& project) {
    return entriesUnder(entriesUnder({&project}, "clips"), "anchors");
}

/// One name that changes, or with no `to` goes.
struct NameChange {
    const std::string& from;
    const std::string& to;

    /// As a key of the object under `key`.
    void inKeys(io::Json* owner, const std::string& key) const {
        if (member(member(owner, key), from) == nullptr) {
            return;
        }
        if (to.empty()) {
            io::edits::removeMember(member(owner, key), from);
            io::edits::removeIfEmpty(owner, key);
        } else {
            io::edits::changeKeys(member(owner, key), [&](std::string& name) { name = name == from ? to : name; });
        }
    }

    /// As the text under `key`.
    void inTexts(const Entries& owners, const std::string& key) const {
        for (io::Json* owner : owners) {
            if (io::Json* text = member(owner, key); text != nullptr && *text == from) {
                *text = to;
                if (to.empty()) {
                    owner->erase(key);
                }
            }
        }
    }

    /// As each item of a list, or as the text that an item has under `key`. An item that loses it goes.
    void inList(io::Json* list, const std::string& key = {}) const {
        for (std::size_t index = list != nullptr && list->is_array() ? list->size() : 0; index-- > 0;) {
            io::Json* text = key.empty() ? &(*list)[index] : member(&(*list)[index], key);
            if (text != nullptr && *text == from) {
                *text = to;
                if (to.empty()) {
                    list->erase(index);
                }
            }
        }
    }
};

/// A file's joint has its prop's name, and its nodes have that and a slash before theirs.
void followPropJoints(io::Json& project, const NameChange& change) {
    const auto follow = [&](const Entries& owners, const std::string& key) {
        for (io::Json* owner : owners) {
            io::edits::changeText(member(owner, key), [&](std::string& name) {
                if ((name + '/').starts_with(change.from + '/')) {
                    name.replace(0, change.from.size(), change.to);
                }
            });
        }
    };
    const Entries props = entriesUnder({&project}, "props");
    const Entries sets = entriesUnder({&project}, "sockets");
    const Entries chains = entriesUnder({&project}, "ik");
    for (const Entries& owners :
         {props, sets, chains, entriesUnder(props, "on"), entriesUnder(stateMetas(project), "props"),
          entriesUnder({&project}, "springs"), entriesUnder({&project}, "colliders")}) {
        follow(owners, "bone");
    }
    follow(entriesUnder(sets, "points"), "node");
    for (const char* key : {"target", "pole", "rotation"}) {
        follow(chains, key);
        for (io::Json* chain : chains) {
            follow({member(chain, key)}, "node");
        }
    }
}

void followProp(io::Json& project, const NameChange& change) {
    change.inTexts(entriesUnder({&project}, "sockets"), "prop");
    for (io::Json* meta : stateMetas(project)) {
        change.inKeys(meta, "props");
    }
    io::Json* prop = member(member(&project, "props"), change.from);
    if (change.to.empty() || prop == nullptr || !prop->is_object()) {
        return;
    }
    if (prop->contains("file")) {
        followPropJoints(project, change);
    } else if (!prop->contains("node")) {
        (*prop)["node"] = change.from; // It was the joint of its own name.
    }
}

} // namespace

void renameRigEntry(io::Json& project, const std::string& list, const std::string& from, const std::string& to) {
    const NameChange change{from, to};
    if (list == "ik") {
        for (io::Json* meta : stateMetas(project)) {
            change.inKeys(member(meta, "animation"), "ik");
        }
    } else if (list == "sockets") {
        change.inTexts({&project}, "liveSockets");
        change.inTexts({&project}, "donorSockets");
        change.inTexts(clipAnchorEntries(project), "donor");
    } else if (list == "props") {
        followProp(project, change);
    } else if (list == "colliders") {
        for (io::Json* spring : entriesUnder({&project}, "springs")) {
            change.inList(member(spring, "colliders"));
        }
    }
    change.inKeys(&project, list);
}

void renameSocket(io::Json& project, const std::string& set, const std::string& from, const std::string& to) {
    const NameChange change{from, to};
    const Entries sets = entriesUnder({&project}, "sockets");
    const auto isInUse = [&](const std::string& name) {
        return std::ranges::any_of(sets, [&](io::Json* each) { return member(member(each, "points"), name); });
    };
    for (io::Json* each : to.empty() || isInUse(to) ? Entries{member(member(&project, "sockets"), set)} : sets) {
        change.inKeys(each, "points");
    }
    if (!isInUse(from)) {
        change.inTexts(entriesUnder({&project}, "ik"), "anchor");
        for (io::Json* anchors : clipAnchorEntries(project)) {
            change.inList(member(anchors, "spans"), "socket");
        }
    }
}

} // namespace sinew::editor
