#pragma once

#include <sinew/io/import/refusal.h>

#include <nlohmann/json.hpp>

#include <cstring>
#include <functional>
#include <map>
#include <span>

/// What the background Blender sends, as `bake/channel.py` writes it. None of it is trusted.
namespace sinew::io::blend {

[[noreturn]] void refuseGarbled();

struct Answer {
    nlohmann::json header = nlohmann::json::object();
    std::string data;

    /// `place` is an offset and a length in the data.
    std::string_view bytes(const nlohmann::json& place) const;

    template <class Item>
    std::vector<Item> list(const nlohmann::json& place) const {
        const std::string_view found = bytes(place);
        if (found.size() % sizeof(Item) != 0) {
            refuseGarbled();
        }
        std::vector<Item> items(found.size() / sizeof(Item));
        std::ranges::copy(found, reinterpret_cast<char*>(items.data()));
        return items;
    }
};

/// Meshes, clips, keys and images, each under a hash of all that it is made from.
using Parts = std::map<std::string, Answer>;

/// The part whose key this is.
const Answer& partNamed(const Parts& parts, const nlohmann::json& key);

/// `fill` fills its argument with the next bytes, or refuses.
Answer readAnswer(const std::function<void(std::span<char>)>& fill);
void appendAnswer(const Answer& answer, std::string& bytes);

} // namespace sinew::io::blend
