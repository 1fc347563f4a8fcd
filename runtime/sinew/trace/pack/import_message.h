#pragma once

#include <sinew/rig/model.h>
#include <sinew/trace/pack/envelope.h>

#include <functional>

namespace sinew::trace {

/// What the import process tells its parent: progress, then each image, then the outcome.
struct ImportMessage {
    /// Images go one by one, because together they can be larger than a message.
    enum class Kind { Progress, Image, Outcome };

    Kind kind = Kind::Progress;
    double fraction = 0.0;
    std::string stage;
    rig::Model model;        ///< Only its image; or, in the outcome, all but its images.
    Diagnostics diagnostics; ///< Warnings, or the one error.
    std::vector<std::string> missingTextures;
    std::vector<std::string> files;
    std::string sceneFacts;
};

/// Hands the message's bytes to `send`, unless it is too large.
Result<void> encodeMessage(const ImportMessage& message, const std::function<void(std::span<const std::byte>)>& send);

/// Nothing if the bytes are not a message. The model's promises are not checked, as it comes in parts.
std::optional<ImportMessage> decodeMessage(const Bytes& bytes);

} // namespace sinew::trace
