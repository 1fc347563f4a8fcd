#include <sinew/io/edits/json_members.h>

#include <set>

namespace sinew::io::edits {

const Json* member(const Json* owner, const std::string& key) {
    if (owner == nullptr) {
        return nullptr;
    }
    const auto found = owner->find(key);
    return found == owner->end() ? nullptr : &*found;
}

Json* member(Json* owner, const std::string& key) {
    return const_cast<Json*>(member(static_cast<const Json*>(owner), key));
}

std::span<Json> listed(Json* json) {
    if (json != nullptr && json->is_array()) {
        return json->get_ref<Json::array_t&>();
    }
    return {json, json == nullptr ? 0U : 1U};
}

std::vector<std::string> keysOf(const Json* object) {
    std::vector<std::string> keys;
    if (object != nullptr && object->is_object()) {
        for (const auto& entry : object->get_ref<const Json::object_t&>()) {
            keys.push_back(entry.first);
        }
    }
    return keys;
}

std::vector<std::string> splitPointer(const std::string& pointer) {
    std::vector<std::string> keys;
    try {
        for (Json::json_pointer rest(pointer); !rest.empty(); rest.pop_back()) {
            keys.push_back(rest.back());
        }
    } catch (const Json::parse_error&) {
        return {};
    }
    return {keys.rbegin(), keys.rend()};
}

void putMember(Json& owner, const std::string& key, Json value) {
    if (Json* existing = member(&owner, key)) {
        *existing = std::move(value);
        return;
    }
    const auto precedes = [&](const std::string& other) {
        return key == "id" || key == "target" || (key == "type" && other != "id") || other == "states";
    };
    Json::object_t members;
    members.reserve(owner.size() + 1);
    bool isPut = false;
    for (const std::string& other : keysOf(&owner)) {
        if (!isPut && precedes(other)) {
            members.emplace_back(key, nullptr);
            isPut = true;
        }
        members.emplace_back(other, std::move(owner[other]));
    }
    members[key] = std::move(value);
    owner = std::move(members);
}

Json& objectAt(Json& owner, const std::string& key) {
    if (const Json* existing = member(&owner, key); existing == nullptr || !existing->is_object()) {
        putMember(owner, key, Json::object());
    }
    return owner[key];
}

void removeMember(Json* owner, const std::string& key) {
    if (member(owner, key) != nullptr) {
        owner->erase(key);
    }
}

void removeIfEmpty(Json* owner, const std::string& key) {
    if (const Json* json = member(owner, key); json != nullptr && json->empty()) {
        owner->erase(key);
    }
}

void changeText(Json* json, const TextChange& change) {
    if (json != nullptr && json->is_string()) {
        change(json->get_ref<std::string&>());
    }
}

void changeKeys(Json* object, const TextChange& change) {
    const std::vector<std::string> before = keysOf(object);
    std::vector<std::string> keys = before;
    for (std::string& key : keys) {
        change(key);
    }
    if (keys == before || std::set(keys.begin(), keys.end()).size() != keys.size()) {
        return;
    }
    Json::object_t members;
    members.reserve(keys.size());
    for (Json& value : *object) {
        members.emplace_back(keys[members.size()], std::move(value));
    }
    *object = std::move(members);
}

} // namespace sinew::io::edits
