#include "net/loop.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <utility>

namespace qi::net {

namespace asio = boost::asio;

Loop::Loop()
    : context_(std::make_unique<asio::io_context>(1)),
      aside_(std::make_unique<asio::thread_pool>(1)) {}

Loop::~Loop() = default;

void Loop::run() {
  asio::signal_set signals(*context_, SIGINT, SIGTERM);
  signals.async_wait([this](boost::system::error_code, int) { context_->stop(); });
  while (!context_->stopped()) {
    try {
      context_->run();
    } catch (const std::exception& error) {
      // One room's fault must not end the lesson in another.
      spdlog::error("Unexpected fault: {}", error.what());
    }
  }
}

void Loop::post(std::function<void()> work) {
  asio::post(*context_, std::move(work));
}

void Loop::run_aside(std::function<void()> work) {
  asio::post(*aside_, [work = std::move(work)] {
    try {
      work();
    } catch (const std::exception& error) {
      spdlog::error("Unexpected fault: {}", error.what());
    }
  });
}

struct Alarm::Pending {
  asio::steady_timer timer;
  std::function<void()> ring;
};

void Alarm::set(Millis delay, std::function<void()> ring) {
  pending_ = std::make_shared<Pending>(asio::steady_timer(loop_.context(), delay), std::move(ring));
  pending_->timer.async_wait([watched = std::weak_ptr(pending_)](boost::system::error_code) {
    if (const auto pending = watched.lock()) pending->ring();
  });
}

}  // namespace qi::net
