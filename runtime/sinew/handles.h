#pragma once

#include <cstdint>

namespace sinew {

/// An index into one Definition: look it up by name once, and again after a rebind. A failed look-up gives a handle
/// that is false, and every call accepts one and does nothing with it.
template <class Tag>
struct Handle {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    std::uint32_t index = none;

    explicit operator bool() const { return index != none; }
    friend bool operator==(Handle, Handle) = default;
};

using JointHandle = Handle<struct JointTag>;
using SkinHandle = Handle<struct SkinTag>;
using MorphHandle = Handle<struct MorphTag>;
using ClipHandle = Handle<struct ClipTag>;
using LayerHandle = Handle<struct LayerTag>;
using StateHandle = Handle<struct StateTag>;
using TransitionHandle = Handle<struct TransitionTag>;
using EventHandle = Handle<struct EventTag>;
using ParameterHandle = Handle<struct ParameterTag>;
using ActionHandle = Handle<struct ActionTag>;
using ClipEventHandle = Handle<struct ClipEventTag>;
using ClipSetHandle = Handle<struct ClipSetTag>;
using SocketHandle = Handle<struct SocketTag>;
using SocketSetHandle = Handle<struct SocketSetTag>;
using PropHandle = Handle<struct PropTag>;
/// Into one Character, since a game can add chains. The project's own have the same handles in all.
using ChainHandle = Handle<struct ChainTag>;

} // namespace sinew
