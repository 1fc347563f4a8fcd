#pragma once

#include <sinew/io/project/json.h>
#include <sinew/value.h>

#include <limits>
#include <optional>

namespace sinew::io {

constexpr double noLimit = std::numeric_limits<double>::infinity();

/// Reads the keys of one JSON object, reporting each that has the wrong type and going on without it.
class ObjectReader {
public:
    /// `place` goes into each diagnostic. `path`, such as "meta.animation", says where the object is from there.
    ObjectReader(const Json& json, std::string place, std::string path, Diagnostics& diagnostics);

    /// False, with an error already reported, if the JSON is no object. It then reads as an empty one.
    bool isObject() const { return json_.is_object(); }

    /// True for a key that is null, too.
    bool has(const char* key) const { return json_.contains(key); }
    /// Null if the key is absent or null. Each of these marks its key as known.
    const Json* any(std::string_view key);
    const Json* object(std::string_view key);
    const Json* array(std::string_view key);
    std::optional<bool> boolean(std::string_view key);
    std::optional<double> number(std::string_view key);
    /// A number from `least` to `most`, which can be infinite.
    std::optional<double> number(std::string_view key, double least, double most);
    std::optional<std::string> text(std::string_view key);
    /// The index of the text among `choices`.
    std::optional<std::size_t> choice(std::string_view key, const std::vector<std::string>& choices);
    /// A list of strings; a single string counts as a list of one.
    std::vector<std::string> texts(std::string_view key);

    /// A reader for an object inside this one; `key` can carry an index, as in "children[2]".
    ObjectReader child(const Json& json, std::string_view key) const;

    void error(const std::string& message) const;
    void warning(const std::string& message) const;
    /// The key with its path, in quotes, for a message.
    std::string quoted(std::string_view key) const;

    /// Warns of each key that nothing has read, with the nearest known one. Call it last.
    void warnOfUnknownKeys() const;
    /// For an object that can hold the user's own keys: warns only of those that look like one of `keys` that is
    /// absent.
    void warnOfMisspelt(std::vector<std::string> keys) const;

private:
    const Json* typed(std::string_view key, bool (Json::*hasType)() const noexcept, std::string_view expected);
    std::string pathOf(std::string_view key) const;

    const Json& json_;
    std::string place_;
    std::string path_;
    Diagnostics& diagnostics_;
    std::vector<std::string> knownKeys_;
};

/// Calls `read(name, json, reader)` for each entry of the map under `key`. Faults are placed at "key.name".
template <class Read>
void forEachEntry(ObjectReader& owner, const std::string& key, Diagnostics& diagnostics, Read read) {
    if (const Json* map = owner.object(key)) {
        for (const auto& entry : map->items()) {
            ObjectReader reader(entry.value(), key + '.' + entry.key(), "", diagnostics);
            if (reader.isObject()) {
                read(entry.key(), entry.value(), reader);
                reader.warnOfUnknownKeys();
            }
        }
    }
}

/// Nothing for a list, an object, or text longer than Value::maxTextBytes.
std::optional<Value> toValue(const Json& json);
/// A whole number has no decimals.
Json toJson(const Value& value);

} // namespace sinew::io
