#include <sinew/link/door.h>

#include <sinew/character/character_state.h>
#include <sinew/pack.h>

#include <fmt/format.h>

namespace sinew::link {
namespace {

/// It takes as long for any guess of one length.
bool isSameToken(std::string_view guess, std::string_view token) {
    unsigned differences = guess.size() == token.size() ? 0 : 1;
    for (std::size_t index = 0; index < guess.size(); ++index) {
        differences |= static_cast<unsigned char>(guess[index] ^ token[index % token.size()]);
    }
    return differences == 0;
}

} // namespace

Door::Door(Options options) : options_(std::move(options)) {
    constexpr std::size_t longestToken = 512;
    if (options_.token.empty() || options_.token.size() > longestToken) {
        problem_ = fmt::format("the link needs a token of 1 to {} bytes", longestToken);
        return;
    }
    try {
        const asio::ip::tcp::endpoint place(asio::ip::make_address(options_.address), options_.port);
        acceptor_ = {network_.context, place};
        port_ = acceptor_.local_endpoint().port();
        asio::post(network_.context, [this] { accept(); });
    } catch (const std::system_error& error) {
        problem_ = fmt::format("the link cannot listen on {}, port {}: {}", options_.address, options_.port,
                               error.code().message());
    }
}

void Door::accept() {
    acceptor_.async_accept([this](asio::error_code error, asio::ip::tcp::socket socket) {
        constexpr std::size_t mostStrangers = 8;
        if (error) {
            // Out of descriptors, most likely, and trying again at once would spin.
            retry_.expires_after(std::chrono::seconds(1));
            retry_.async_wait([this](asio::error_code /*error*/) { accept(); });
            return;
        }
        if (strangers_.size() == mostStrangers) {
            strangers_.front()->close({});
        }
        const std::shared_ptr<Wire>& wire = strangers_.emplace_back(std::make_shared<Wire>(std::move(socket)));
        wire->onMessage = [this](Wire& own, std::span<const std::byte> message) {
            &own == editor_.get() ? hear(own, message) : greet(own, message);
        };
        wire->onClose = [this](Wire& own, const std::string& /*why*/) {
            std::erase(strangers_, own.shared_from_this());
            if (&own == editor_.get()) {
                editor_.reset();
                visit_ = 0;
            }
        };
        wire->start();
        accept();
    });
}

void Door::greet(Wire& wire, std::span<const std::byte> message) {
    tape::Reader in(message);
    const bool isHello = kindOf(in) == Message::Hello;
    in.next<std::uint32_t>(); // The editor's version. Every later one speaks this one's messages.
    if (!isHello || !isSameToken(in.next<std::string_view>(), options_.token) || !in.isSound()) {
        wire.send(compose(Message::Refusal, std::string_view("the game refused the token")));
        wire.closeAfterSending();
        return;
    }
    if (editor_) {
        editor_->close({});
    }
    editor_ = wire.shared_from_this();
    std::erase(strangers_, editor_);
    wire.mostMessageBytes = options_.mostMessageBytes;
    wire.send(compose(Message::Welcome, linkVersion, characterBytesVersion, options_.mostMessageBytes));
    const std::scoped_lock lock(mutex_);
    requests_.clear();
    visit_ = ++visits_;
}

void Door::hear(Wire& wire, std::span<const std::byte> message) {
    constexpr std::size_t mostRequests = 1024;
    constexpr std::size_t longestName = 1024;
    tape::Reader in(message);
    Request request{kindOf(in), {in.next<std::uint64_t>()}};
    if (request.kind == Message::Hello || request.kind > Message::Push) {
        return;
    }
    if (request.kind == Message::Send || request.kind == Message::Set) {
        request.name = in.next<std::string_view>().substr(0, longestName);
        request.value = request.kind == Message::Set ? in.next<Value>() : Value();
    } else if (request.kind == Message::Push) {
        const DefinitionResult loaded = loadPack(in.next<std::span<const std::byte>>());
        if (request.definition = loaded.definition; !loaded.definition) {
            wire.send(compose(Message::Notice,
                              "the game could not load the project: " + describe(loaded.diagnostics.back())));
            return;
        }
    }
    std::unique_lock lock(mutex_);
    if (!in.isSound() || requests_.size() == mostRequests) {
        lock.unlock();
        wire.close({});
        return;
    }
    // Each holds a whole model, and only the last would stay.
    if (request.definition) {
        std::erase_if(requests_, [](const Request& each) { return each.definition != nullptr; });
    }
    requests_.push_back(std::move(request));
}

std::vector<Door::Request> Door::takeRequests() {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    return lock ? std::exchange(requests_, {}) : std::vector<Request>();
}

void Door::post(std::uint64_t visit, std::function<tape::Bytes()> message) {
    asio::post(network_.context, [this, visit, message = std::move(message)] {
        if (editor_ && visit == visit_) {
            editor_->send(message());
        }
    });
}

} // namespace sinew::link
