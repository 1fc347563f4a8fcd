#pragma once

#include <sinew/io/project/json.h>

#include <functional>
#include <span>

/// Ways into JSON that can have any faults. Adding a member to an object moves its others.
namespace sinew::io::edits {

using TextChange = std::function<void(std::string&)>;

/// Null unless `owner` is an object with that key.
Json* member(Json* owner, const std::string& key);
const Json* member(const Json* owner, const std::string& key);
/// The items of a list, or any other value alone.
std::span<Json> listed(Json* json);
std::vector<std::string> keysOf(const Json* object);
/// The keys in a JSON pointer. None if it is malformed.
std::vector<std::string> splitPointer(const std::string& pointer);

/// A key that exists keeps its place. A new one goes where a person would write it: `id` first, and all before
/// `states`.
void putMember(Json& owner, const std::string& key, Json value);
/// The object under that key, which takes the place of any other value.
Json& objectAt(Json& owner, const std::string& key);
void removeMember(Json* owner, const std::string& key);
void removeIfEmpty(Json* owner, const std::string& key);

/// Does nothing unless it is a string.
void changeText(Json* json, const TextChange& change);
/// Each keeps its place. If two would end up alike, none changes.
void changeKeys(Json* object, const TextChange& change);

} // namespace sinew::io::edits
