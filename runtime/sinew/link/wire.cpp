#include <sinew/link/wire.h>

#include <asio/read.hpp>
#include <asio/write.hpp>

namespace sinew::link {

namespace {

/// Of each queued message, so that many small ones count too.
constexpr std::size_t overheadBytes = 32;

} // namespace

void Wire::start() {
    asio::error_code ignored;
    std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    std::ignore = socket_.set_option(asio::socket_base::keep_alive(true), ignored);
    readLength();
}

void Wire::readLength() {
    asio::async_read(socket_, asio::buffer(&length_, sizeof(length_)),
                     [self = shared_from_this()](asio::error_code error, std::size_t /*bytes*/) {
                         if (error || self->length_ == 0 || self->length_ > self->mostMessageBytes) {
                             self->close(error ? "the connection was closed"
                                               : "the other side sent a message of a wrong size");
                         } else {
                             self->readMessage();
                         }
                     });
}

void Wire::readMessage() {
    // It grows as the bytes come, so that a length alone takes no memory.
    incoming_ = {};
    asio::async_read(socket_, asio::dynamic_buffer(incoming_), asio::transfer_exactly(length_),
                     [self = shared_from_this()](asio::error_code error, std::size_t /*bytes*/) {
                         if (error) {
                             self->close("the connection was closed");
                             return;
                         }
                         self->onMessage(*self, std::as_bytes(std::span(self->incoming_)));
                         if (self->socket_.is_open() && !self->isEnding_) {
                             self->readLength();
                         }
                     });
}

void Wire::send(const tape::Bytes& message) {
    if (queuedBytes_ > mostQueuedBytes) {
        close("the other side does not keep up");
    }
    if (!socket_.is_open()) {
        return;
    }
    const auto length = static_cast<std::uint32_t>(message.size());
    const std::span prefix = std::as_bytes(std::span(&length, 1));
    tape::Bytes& framed = outgoing_.emplace_back(prefix.begin(), prefix.end());
    framed.insert(framed.end(), message.begin(), message.end());
    queuedBytes_ += framed.capacity() + overheadBytes;
    if (outgoing_.size() == 1) {
        writeNext();
    }
}

void Wire::writeNext() {
    asio::async_write(socket_, asio::buffer(outgoing_.front()),
                      [self = shared_from_this()](asio::error_code error, std::size_t /*bytes*/) {
                          self->queuedBytes_ -= self->outgoing_.front().capacity() + overheadBytes;
                          self->outgoing_.pop_front();
                          if (error || (self->outgoing_.empty() && self->isEnding_)) {
                              self->close("the connection was closed");
                          } else if (!self->outgoing_.empty()) {
                              self->writeNext();
                          }
                      });
}

void Wire::close(const std::string& why) {
    if (socket_.is_open()) {
        const std::shared_ptr<Wire> alive = shared_from_this();
        asio::error_code ignored;
        std::ignore = socket_.close(ignored);
        onClose(*this, why);
    }
}

NetworkThread::NetworkThread()
    : thread_([this] {
          while (!context.stopped()) {
              try {
                  context.run();
              } catch (const std::bad_alloc&) {
                  // The handler has gone, and its wire with it. That must not end the game.
                  continue;
              }
          }
      }) {}

void NetworkThread::stop() {
    context.stop();
    thread_ = {};
}

} // namespace sinew::link
