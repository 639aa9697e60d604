#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <memory>
#include <utility>

namespace qi::net {

// A connection that is plain, or has been wrapped in TLS. As one type, it spares the compiler from
// building all of HTTP and WebSocket twice.
class Stream {
 public:
  using Plain = boost::asio::ip::tcp::socket;
  using Secure = boost::asio::ssl::stream<Plain>;
  using executor_type = Plain::executor_type;  // NOLINT(readability-identifier-naming)

  explicit Stream(Plain socket) : plain_(std::move(socket)) {}

  // Returns the stream on which to shake hands.
  Secure& wrap(boost::asio::ssl::context& context) {
    secure_ = std::make_unique<Secure>(std::move(plain_), context);
    return *secure_;
  }

  [[nodiscard]] bool is_secure() const { return secure_ != nullptr; }
  Plain& next_layer() { return secure_ ? secure_->next_layer() : plain_; }
  executor_type get_executor() { return next_layer().get_executor(); }

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Transferred>(
        [this](auto handler, const Buffers& into) {
          if (secure_) return secure_->async_read_some(into, std::move(handler));
          plain_.async_read_some(into, std::move(handler));
        },
        token, buffers);
  }

  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    return boost::asio::async_initiate<Token, Transferred>(
        [this](auto handler, const Buffers& from) {
          if (secure_) return secure_->async_write_some(from, std::move(handler));
          plain_.async_write_some(from, std::move(handler));
        },
        token, buffers);
  }

 private:
  using Transferred = void(boost::system::error_code, std::size_t);

  Plain plain_;
  std::unique_ptr<Secure> secure_;
};

// Beast ends a WebSocket with this. Its own closing handshake makes that of TLS needless.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, stream.next_layer(),
                                          std::forward<Handler>(handler));
}

}  // namespace qi::net
