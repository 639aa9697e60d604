#include <spdlog/spdlog.h>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <utility>

#include "net/beast.hpp"

namespace qi::net {
namespace {

namespace websocket = beast::websocket;

// A socket that answers no ping for this long has stalled, and its pupil counts as away.
constexpr std::chrono::seconds silence_limit{10};
// Nearly every message fits, and a school has thousands of these buffers.
constexpr std::size_t read_size = 256;
constexpr std::size_t discard_size = 65536;

using Hearer = std::unique_ptr<Listener>;

// The read that is under way keeps it and its listener alive.
class WebSocket : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Stream stream, Gate::Pass gate) : stream_(std::move(stream)), gate_(std::move(gate)) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = silence_limit,
                                                       .idle_timeout = silence_limit,
                                                       .keep_alive_pings = true});
    // Oversized messages are read a piece at a time and dropped, so that their sender can be told.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.text(true);
  }

  void accept(const WireRequest& upgrade, Request request, Handlers::OnSocket greet) {
    stream_.async_accept(upgrade, [self = shared_from_this(), request = std::move(request),
                                   greet = std::move(greet)](beast::error_code error) {
      if (error) return;
      self->read_next(greet(request, self));
    });
  }

  void send(std::string text) override {
    if (closing_) return;
    backlog_ += text.size();
    if (backlog_ > gate_->limits.unread_bytes) {
      ++gate_->slow_readers;
      return drop();
    }
    queue_.push_back(std::move(text));
    if (queue_.size() == 1) write_next();
  }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) say_goodbye();
  }

 private:
  void drop() {
    closing_ = true;
    beast::close_socket(beast::get_lowest_layer(stream_));
  }

  void read_next(Hearer listener) {
    stream_.async_read_some(buffer_.prepare(oversized_ ? discard_size : read_size),
                            [self = shared_from_this(), listener = std::move(listener)](
                                beast::error_code error, std::size_t size) mutable {
                              self->buffer_.commit(size);
                              if (!error && self->hear(*listener))
                                return self->pace(std::move(listener));
                              self->drop();
                              listener->on_close();
                            });
  }

  // Returns whether the socket may go on.
  bool hear(Listener& listener) {
    if (!oversized_ && buffer_.size() > largest_message) {
      oversized_ = true;
      listener.on_oversized_message();
    }
    if (oversized_) buffer_.clear();
    if (!stream_.is_message_done()) return true;
    ++gate_->messages;
    try {
      if (std::exchange(oversized_, false)) {
        buffer_.shrink_to_fit();
      } else {
        listener.on_message({static_cast<const char*>(buffer_.cdata().data()), buffer_.size()});
      }
    } catch (const std::exception& error) {
      spdlog::error("Unexpected fault in a room's socket: {}", error.what());
      return false;
    }
    buffer_.clear();
    return true;
  }

  // A client that sends too much is read more slowly, so it loses nothing and holds up no other.
  void pace(Hearer listener) {
    const Millis now = steady_now();
    allowance_.spend(gate_->limits.messages, now);
    const Millis wait = allowance_.wait(gate_->limits.messages, now);
    if (wait == Millis{0}) return read_next(std::move(listener));
    const auto timer = std::make_shared<asio::steady_timer>(stream_.get_executor(), wait);
    timer->async_wait([self = shared_from_this(), timer, listener = std::move(listener)](
                          beast::error_code) mutable { self->read_next(std::move(listener)); });
  }

  void write_next() {
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](beast::error_code error, std::size_t) {
                          error ? self->drop() : self->written();
                        });
  }

  void written() {
    backlog_ -= queue_.front().size();
    queue_.pop_front();
    if (!queue_.empty()) return write_next();
    if (closing_) say_goodbye();
  }

  void say_goodbye() {
    stream_.async_close(websocket::close_code::normal,
                        [self = shared_from_this()](beast::error_code) {});
  }

  websocket::stream<Stream, false> stream_;
  Gate::Pass gate_;
  beast::flat_buffer buffer_;
  Allowance allowance_;
  std::list<std::string> queue_;
  std::size_t backlog_ = 0;
  bool oversized_ = false;
  bool closing_ = false;
};

}  // namespace

void serve_socket(Stream stream, Gate::Pass gate, const WireRequest& upgrade, Request request,
                  Handlers::OnSocket greet) {
  std::make_shared<WebSocket>(std::move(stream), std::move(gate))
      ->accept(upgrade, std::move(request), std::move(greet));
}

}  // namespace qi::net
