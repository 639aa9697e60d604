#include <spdlog/spdlog.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <utility>

#include "net/beast.hpp"

namespace qi::net {
namespace {

namespace websocket = beast::websocket;

constexpr std::size_t largest_backlog = std::size_t{4} * 1024 * 1024;
// A socket that answers no ping for this long has stalled, and its pupil counts as away.
constexpr std::chrono::seconds silence_limit{10};

class WebSocket : public Socket, public std::enable_shared_from_this<WebSocket> {
 public:
  explicit WebSocket(Stream stream) : stream_(std::move(stream)) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = silence_limit,
                                                       .idle_timeout = silence_limit,
                                                       .keep_alive_pings = true});
    // Oversized messages are read a piece at a time and dropped, so that their sender can be told.
    stream_.read_message_max(0);
    stream_.auto_fragment(false);
    stream_.text(true);
  }

  websocket::stream<Stream, false>& stream() { return stream_; }

  void send(std::string text) override {
    if (closing_) return;
    backlog_ += text.size();
    if (backlog_ > largest_backlog) return drop();
    queue_.push_back(std::move(text));
    if (queue_.size() == 1) write_next();
  }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) say_goodbye();
  }

  void drop() {
    closing_ = true;
    beast::close_socket(beast::get_lowest_layer(stream_));
  }

 private:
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
  std::deque<std::string> queue_;
  std::size_t backlog_ = 0;
  bool closing_ = false;
};

asio::awaitable<void> read_messages(std::shared_ptr<WebSocket> socket, Listener* listener) {
  beast::flat_buffer buffer;
  bool oversized = false;
  while (true) {
    const auto [error, size] = co_await socket->stream().async_read_some(
        buffer, largest_message + 1, asio::as_tuple(asio::use_awaitable));
    if (error) co_return;
    oversized = oversized || buffer.size() > largest_message;
    if (oversized) buffer.clear();
    if (!socket->stream().is_message_done()) continue;
    if (std::exchange(oversized, false)) {
      listener->on_oversized_message();
    } else {
      listener->on_message({static_cast<const char*>(buffer.cdata().data()), buffer.size()});
    }
    buffer.clear();
  }
}

}  // namespace

asio::awaitable<void> serve_socket(Stream stream, WireRequest upgrade, Request request,
                                   Handlers handlers) {
  const auto web_socket = std::make_shared<WebSocket>(std::move(stream));
  co_await web_socket->stream().async_accept(upgrade, asio::use_awaitable);
  const std::unique_ptr<Listener> listener = handlers.on_socket(request, web_socket);
  try {
    co_await read_messages(web_socket, listener.get());
  } catch (const std::exception& error) {
    spdlog::error("Unexpected fault in a room's socket: {}", error.what());
  }
  web_socket->drop();
  listener->on_close();
}

}  // namespace qi::net
