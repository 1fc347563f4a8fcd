#pragma once

#include <sinew/character.h>

#include <functional>
#include <type_traits>

namespace sinew {

/// Says once how a game's own `Data` gives a machine's parameters, and then sets them all with one call.
template <class Data>
class ParameterMap {
public:
    /// `read` is a member of Data, or a function of one, that gives a number, an enum, a bool, text or a Value.
    template <class Read>
    ParameterMap& bind(std::string parameter, Read read) {
        entries_.push_back(
            {std::move(parameter), [read](const Data& data) { return toValue(std::invoke(read, data)); }});
        values_.emplace_back();
        definition_.reset();
        return *this;
    }

    /// Sets them together, without allocating. False, and nothing changes, if the character lacks one of them or a
    /// value has the wrong type. One thread at a time may use a map.
    bool apply(const Data& data, Character& character) {
        if (definition_ != character.definition()) {
            definition_ = character.definition();
            for (std::size_t index = 0; index < entries_.size(); ++index) {
                values_[index].parameter = definition_->findParameter(entries_[index].parameter);
            }
        }
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            values_[index].value = entries_[index].read(data);
        }
        return character.set(values_);
    }

private:
    struct Entry {
        std::string parameter;
        std::function<Value(const Data&)> read;
    };

    template <class Field>
    static Value toValue(const Field& field) {
        if constexpr (std::is_same_v<Field, bool> || std::is_same_v<Field, Value>) {
            return field;
        } else if constexpr (std::is_arithmetic_v<Field> || std::is_enum_v<Field>) {
            return static_cast<double>(field);
        } else {
            return std::string_view(field);
        }
    }

    std::vector<Entry> entries_;
    std::vector<ParameterValue> values_;
    DefinitionPtr definition_;
};

} // namespace sinew
