#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "app/live/rooms.hpp"
#include "store/store.hpp"

namespace qi::test {

// While it lives, databases are kept in memory, and their commits fail whenever `full` is set.
class FaultyDisk {
 public:
  FaultyDisk();
  ~FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;

  static inline bool full = false;
};

// The real rooms and the real store, with time, commits and their replies all turned by hand. To
// destroy it is to pull the plug: whatever was not committed is gone.
class HandTurnedServer : public net::Timekeeper {
 public:
  HandTurnedServer(const std::filesystem::path& file, const room::Tuning& tuning,
                   const net::Limits& limits);

  [[nodiscard]] Millis now() const override { return now_; }
  [[nodiscard]] Millis wall() const override { return now_; }
  void after(Millis delay, std::function<void()> work) override;

  void pass(Millis time);
  void commit() { store.writer().commit_waiting(); }
  // Tells the rooms how the commits so far have gone.
  void report_back();

 private:
  Millis now_{};
  std::multimap<Millis, std::function<void()>> timers_;
  std::deque<std::function<void()>> reports_;

 public:
  store::Store store;
  app::Rooms rooms;
};

}  // namespace qi::test
