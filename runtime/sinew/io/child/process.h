#pragma once

#include <sinew/core/result.h>

#include <chrono>
#include <filesystem>
#include <stop_token>

/// All that the import process and the background Blender need of the operating system.
namespace sinew::io {

/// A program that we have started, with a channel from it to us. It does not outlive this object.
class ChildProcess {
public:
    enum class Read { Done, Closed, Silent, Stopped };

    ChildProcess() = default;
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    std::error_code start(const std::filesystem::path& program, std::vector<std::string> arguments);

    /// For a program that is not ours. Its standard input is the channel, in both directions. It ends with our process,
    /// and so does all that it starts. Its own folder comes first on its PATH, so that it finds its own helpers.
    std::error_code startPartner(const std::filesystem::path& program, std::vector<std::string> arguments);
    /// To a partner. It gives up if the channel has closed, or takes nothing for as long as `patience`.
    void write(std::string_view bytes, std::chrono::milliseconds patience) const;
    bool hasClosed() const;

    /// Fills `bytes` from the channel, unless nothing comes for as long as `patience`.
    Read read(std::span<std::byte> bytes, std::chrono::milliseconds patience, const std::stop_token& stop) const;

    /// Once the channel has closed: how the program ended, as a clause such as "crashed (Segmentation fault)".
    std::string describeEnd();

private:
    int id_ = -1;
    int channel_ = -1;
    int lifeline_ = -1;
};

/// The folder of the running program.
std::filesystem::path programFolder();

/// For the child to call first: it then dies with its parent, and cannot allocate more than this.
void confineThisProcess(std::size_t memoryBytes);

/// The child's end of the channel. False if nobody listens.
bool writeToParent(std::span<const std::byte> bytes);

} // namespace sinew::io
