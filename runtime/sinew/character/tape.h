#pragma once

#include <sinew/character.h>
#include <sinew/motion/controller_state.h>

#include <bit>
#include <tuple>

/// Values as bytes, the same on any machine and in any release. docs/takes.md gives the encoding.
///
/// `fields(tape, value)` lists the parts of a struct once, for both writing and reading. Add none: make a new call.
namespace sinew::tape {

using Bytes = std::vector<std::byte>;

template <class Type, class... Among>
concept OneOf = (std::same_as<std::remove_const_t<Type>, Among> || ...);

void fields(auto& tape, OneOf<glm::vec3, glm::dvec3> auto& own) {
    tape(own.x, own.y, own.z);
}
void fields(auto& tape, OneOf<glm::quat> auto& own) {
    tape(own.x, own.y, own.z, own.w);
}
void fields(auto& tape, OneOf<Transform> auto& own) {
    tape(own.translation, own.rotation, own.scale);
}
void fields(auto& tape, OneOf<Placement> auto& own) {
    tape(own.position, own.heading);
}
void fields(auto& tape, OneOf<ParameterValue> auto& own) {
    tape(own.parameter, own.value);
}
void fields(auto& tape, OneOf<EventField> auto& own) {
    tape(own.name, own.value);
}
void fields(auto& tape, OneOf<Detail> auto& own) {
    tape(own.period, own.phase, own.leastBone, own.solves);
}
void fields(auto& tape, OneOf<Bearing> auto& own) {
    tape(own.degrees);
}
void fields(auto& tape, OneOf<Ground> auto& own) {
    tape(own.point, own.normal);
}
void fields(auto& tape, OneOf<ChainPoint, ChainRotation> auto& own) {
    tape(own.value, own.node, own.source);
}
void fields(auto& tape, OneOf<ChainSpread> auto& own) {
    tape(own.joint, own.share);
}
void fields(auto& tape, OneOf<PropChange> auto& own) {
    tape(own.showing, own.bone, own.position, own.rotation);
}

void fields(auto& tape, OneOf<PlayOptions> auto& own) {
    tape(own.start, own.end, own.speed, own.fadeIn, own.fadeOut, own.easing, own.weight, own.rootMotion);
}

void fields(auto& tape, OneOf<ActOptions> auto& own) {
    tape(own.direction, own.turn, own.angle, own.at, own.rate, own.travel.share, own.travel.at, own.travel.after,
         own.fade, own.out, own.exit);
}

void fields(auto& tape, OneOf<Chain> auto& own) {
    tape(own.type, own.enabled, own.bone, own.target, own.weight, own.softness, own.pole, own.rotation,
         own.rotationWeight, own.middle, own.root, own.anchor, own.anchorTime, own.anchorPin, own.axis, own.limit);
    std::apply(tape, own.spread);
}

void fields(auto& tape, OneOf<motion::Decree> auto& own) {
    auto& [voice, fade] = own.beginning;
    tape(own.isSet, own.changesVoice, own.state, voice.mode, voice.take, voice.time, voice.rate, voice.phase,
         voice.direction, voice.pace.value.x, voice.pace.value.y, fade);
}

/// Of each enumeration that is stored.
constexpr std::tuple lastChoices{ValueType::Text,         Easing::EaseInOut,           ChainType::LookAt,
                                 ChainSource::Node,       PropChange::Showing::Hidden, Foot::Right,
                                 LocomotionState::Action, motion::Mode::Action};

class Writer {
public:
    explicit Writer(Bytes& out) : out_(&out) {}

    void operator()(const auto&... values) { (put(values), ...); }

private:
    void put(std::unsigned_integral auto whole) {
        auto rest = static_cast<std::uint64_t>(whole);
        for (; rest > 0x7F; rest >>= 7U) {
            out_->push_back(static_cast<std::byte>(rest | 0x80U));
        }
        out_->push_back(static_cast<std::byte>(rest));
    }

    void put(std::floating_point auto number) {
        auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(number));
        out_->push_back(static_cast<std::byte>(8 - std::countr_zero(bits) / 8));
        for (; bits != 0; bits <<= 8U) {
            out_->push_back(static_cast<std::byte>(bits >> 56U));
        }
    }

    template <class Choice>
        requires std::is_enum_v<Choice>
    void put(Choice choice) {
        put(static_cast<std::uint32_t>(choice));
    }
    template <class Tag>
    void put(Handle<Tag> handle) {
        put(handle.index + 1U);
    }

    void put(std::span<const std::byte> bytes) {
        put(bytes.size());
        out_->insert(out_->end(), bytes.begin(), bytes.end());
    }
    void put(std::string_view text) { put(std::as_bytes(std::span(text))); }
    void put(const std::string& text) { put(std::string_view(text)); }

    void put(const Value& value) {
        put(value.type());
        value.type() == ValueType::Text ? put(value.text()) : put(value.number());
    }

    template <class Item>
    void put(const std::optional<Item>& item) {
        put(item.has_value());
        if (item) {
            put(*item);
        }
    }
    template <class Item>
    void put(std::span<const Item> items) {
        put(items.size());
        std::ranges::for_each(items, [this](const Item& item) { put(item); });
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        put(std::span(items));
    }
    template <class Struct>
        requires std::is_class_v<Struct>
    void put(const Struct& value) {
        fields(*this, value);
    }

    Bytes* out_;
};

/// For each handle of the definition that a tape was written with, that of the same name in another.
struct HandleMap {
    template <class Tag>
    using Table = std::vector<Handle<Tag>>;

    std::tuple<Table<JointTag>, Table<ClipTag>, Table<LayerTag>, Table<ParameterTag>, Table<ClipSetTag>,
               Table<SocketTag>, Table<SocketSetTag>, Table<PropTag>, Table<GaitTag>>
        tables;
};

/// Takes any bytes. After a fault it gives harmless values, so ask `isSound` before using them. Views are into the
/// bytes.
class Reader {
public:
    explicit Reader(std::span<const std::byte> in, const HandleMap* map = nullptr) : in_(in), map_(map) {}

    void operator()(auto&... values) { (get(values), ...); }
    template <class Type>
    Type next() {
        Type value{};
        get(value);
        return value;
    }

    bool isSound() const { return isSound_; }
    void refuse() {
        isSound_ = false;
        in_ = {};
    }
    std::span<const std::byte> rest() const { return in_; }

private:
    std::span<const std::byte> take(std::uint64_t count) {
        if (count > in_.size()) {
            refuse();
            return {};
        }
        return std::exchange(in_, in_.subspan(count)).first(count);
    }

    template <std::unsigned_integral Whole>
    void get(Whole& whole) {
        std::uint64_t sum = 0;
        for (unsigned shift = 0, byte = 0x80; byte > 0x7F && shift < 64; shift += 7) {
            const std::span own = take(1);
            byte = own.empty() ? 0 : static_cast<unsigned>(own[0]);
            sum |= std::uint64_t{byte & 0x7FU} << shift;
        }
        whole = static_cast<Whole>(sum);
    }

    template <std::floating_point Number>
    void get(Number& number) {
        std::uint64_t bits = 0;
        unsigned shift = 64;
        for (const std::byte byte : take(std::min(next<unsigned>(), 8U))) {
            bits |= static_cast<std::uint64_t>(byte) << (shift -= 8);
        }
        number = static_cast<Number>(std::bit_cast<double>(bits));
    }

    template <class Choice>
        requires std::is_enum_v<Choice>
    void get(Choice& choice) {
        const auto index = next<std::uint32_t>();
        if (index > static_cast<std::uint32_t>(std::get<Choice>(lastChoices))) {
            refuse();
        }
        choice = static_cast<Choice>(isSound_ ? index : 0);
    }

    template <class Tag>
    void get(Handle<Tag>& handle) {
        handle.index = next<std::uint32_t>() - 1U;
        if (map_ != nullptr) {
            const auto& table = std::get<HandleMap::Table<Tag>>(map_->tables);
            handle = handle.index < table.size() ? table[handle.index] : Handle<Tag>();
        }
    }

    void get(std::span<const std::byte>& bytes) { bytes = take(next<std::uint64_t>()); }
    void get(Bytes& bytes) {
        const auto own = next<std::span<const std::byte>>();
        bytes.assign(own.begin(), own.end());
    }
    void get(std::string_view& text) {
        const auto own = next<std::span<const std::byte>>();
        text = {reinterpret_cast<const char*>(own.data()), own.size()};
    }
    void get(std::string& text) { text = next<std::string_view>(); }

    void get(Value& value) {
        if (const auto type = next<ValueType>(); type == ValueType::Text) {
            value = next<std::string_view>();
        } else {
            const auto number = next<double>();
            value = type == ValueType::Number    ? Value(number)
                    : type == ValueType::Boolean ? Value(number != 0.0)
                                                 : Value();
        }
    }

    template <class Item>
    void get(std::optional<Item>& item) {
        item = next<bool>() ? std::optional(next<Item>()) : std::nullopt;
    }
    template <class Item>
    void get(std::vector<Item>& items) {
        items.clear();
        for (auto count = next<std::uint64_t>(); count > 0 && isSound_; --count) {
            get(items.emplace_back());
        }
    }
    template <class Struct>
        requires std::is_class_v<Struct>
    void get(Struct& value) {
        fields(*this, value);
    }

    std::span<const std::byte> in_;
    const HandleMap* map_;
    bool isSound_ = true;
};

} // namespace sinew::tape
