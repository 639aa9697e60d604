#include <boost/asio/as_tuple.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/chunk_encode.hpp>

#include "net/beast.hpp"

namespace qi::net {

asio::awaitable<bool> follow(Stream* stream, std::shared_ptr<Feed> feed) {
  constexpr auto with_error = asio::as_tuple(asio::use_awaitable);
  struct Watch {
    asio::steady_timer wake;
    bool hung_up = false;
  };
  const auto watch = std::make_shared<Watch>(
      asio::steady_timer(stream->get_executor(), asio::steady_timer::time_point::max()));
  feed->wake = [watch] { watch->wake.cancel(); };
  // The connection takes no more requests, so there is something to read only when it closes.
  stream->next_layer().async_wait(Tcp::socket::wait_read, [watch](boost::system::error_code) {
    watch->hung_up = true;
    watch->wake.cancel();
  });
  while (!watch->hung_up && (!feed->last || !feed->unsent.empty())) {
    const std::string text = std::exchange(feed->unsent, {});
    if (text.empty()) {
      co_await watch->wake.async_wait(with_error);
    } else {
      const auto [error, size] =
          co_await asio::async_write(*stream, http::make_chunk(asio::buffer(text)), with_error);
      error ? void(watch->hung_up = true) : std::exchange(feed->on_sent, [] {})();
    }
  }
  if (!feed->last) feed->on_hang_up();
  co_return !watch->hung_up;
}

}  // namespace qi::net
