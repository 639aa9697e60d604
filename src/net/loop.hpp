#pragma once

#include <functional>
#include <memory>

#include "core/time.hpp"

namespace boost::asio {
class io_context;   // NOLINT(readability-identifier-naming)
class thread_pool;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio

namespace qi::net {

// The time on a clock that never jumps.
Millis steady_now();

// All that a room knows of real time, so that a simulation can stand in for it.
class Timekeeper {
 public:
  virtual ~Timekeeper() = default;

  [[nodiscard]] virtual Millis now() const = 0;
  // The time of day. It goes on while the computer sleeps, as the other may not.
  [[nodiscard]] virtual Millis wall() const = 0;
  virtual void after(Millis delay, std::function<void()> work) = 0;
};

// The one thread on which sockets, timers and rooms all run, so that none of them needs a lock.
class Loop : public Timekeeper {
 public:
  Loop();
  ~Loop() override;
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;

  // Returns when the program is asked to stop.
  void run();

  [[nodiscard]] Millis now() const override { return steady_now(); }
  [[nodiscard]] Millis wall() const override;
  void after(Millis delay, std::function<void()> work) override;

  // May be called from any thread.
  void post(std::function<void()> work);

  // Does slow work on another thread, so that no game waits for it, and then calls `then` on this
  // one with what it returned.
  template <class Work, class Then>
  void offload(Work work, Then then) {
    run_aside([this, work = std::move(work), then = std::move(then)] mutable {
      post([result = work(), then = std::move(then)] mutable { then(std::move(result)); });
    });
  }

  boost::asio::io_context& context() { return *context_; }

 private:
  void run_aside(std::function<void()> work);

  std::unique_ptr<boost::asio::io_context> context_;
  std::unique_ptr<boost::asio::thread_pool> aside_;
};

// Calls a function after a delay. Setting it again, or destroying it, forgets the earlier call.
class Alarm {
 public:
  explicit Alarm(Timekeeper& time) : time_(time) {}

  void set(Millis delay, std::function<void()> ring);
  // The same, unless it will ring by then anyway.
  void set_within(Millis delay, std::function<void()> ring);
  void cancel() { pending_.reset(); }

 private:
  struct Pending {
    Millis due;
    std::function<void()> ring;
    bool rung = false;
  };

  Timekeeper& time_;
  std::shared_ptr<Pending> pending_;
};

}  // namespace qi::net
