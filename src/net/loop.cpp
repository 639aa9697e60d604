#include "net/loop.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <thread>
#include <utility>

namespace qi::net {

namespace asio = boost::asio;

namespace {

// Waking the thread costs more than hearing an answer. So once this many things have come close
// together, it naps between looks, and finds several waiting at each.
constexpr std::size_t busy_from = 2;
constexpr Millis nap{3};

}  // namespace

Millis steady_now() {
  return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

Loop::Loop()
    : context_(std::make_unique<asio::io_context>(1)),
      aside_(std::make_unique<asio::thread_pool>(2)) {}

Loop::~Loop() = default;

void Loop::run() {
  asio::signal_set signals(*context_, SIGINT, SIGTERM);
  signals.async_wait([this](boost::system::error_code, int) { context_->stop(); });
  while (!context_->stopped()) {
    try {
      context_->run_one();
      while (context_->poll() >= busy_from) std::this_thread::sleep_for(nap);
    } catch (const std::exception& error) {
      // One room's fault must not end the lesson in another.
      spdlog::error("Unexpected fault: {}", error.what());
    }
  }
}

Millis Loop::wall() const {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now().time_since_epoch());
}

void Loop::after(Millis delay, std::function<void()> work) {
  const auto timer = std::make_shared<asio::steady_timer>(*context_, delay);
  timer->async_wait([timer, work = std::move(work)](boost::system::error_code) { work(); });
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

void Alarm::set(Millis delay, std::function<void()> ring) {
  pending_ = std::make_shared<Pending>(time_.now() + delay, std::move(ring));
  time_.after(delay, [watched = std::weak_ptr(pending_)] {
    const auto pending = watched.lock();
    if (!pending) return;
    pending->rung = true;
    pending->ring();
  });
}

void Alarm::set_within(Millis delay, std::function<void()> ring) {
  if (!pending_ || pending_->rung || pending_->due > time_.now() + delay)
    set(delay, std::move(ring));
}

}  // namespace qi::net
