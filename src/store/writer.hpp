#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "core/refusal.hpp"
#include "store/database.hpp"
#include "store/reserve.hpp"

namespace qi::store {

// Told whether a write is on disk.
using Done = std::function<void(Result<>)>;

// Hands a function to the thread that owns the rooms.
using Deliver = std::function<void(std::function<void()>)>;

// A simulation commits by hand, so that it can choose when.
enum class Commits { on_own_thread, by_hand };

// The one connection that writes, on a thread of its own. Whatever arrives during a commit goes
// into the next together, so a class that answers at once shares the wait for the disk.
class Writer {
 public:
  enum class Kind {
    change,
    erasure,  // It works on a full disk, and empties the write-ahead log before it is done.
    apart,    // It runs outside any transaction.
  };

  // The work may be run again, after it has been rolled back.
  struct Job {
    std::function<void(Database&)> work;
    Done done;
    Kind kind = Kind::change;
  };

  struct Counts {
    std::atomic<std::int64_t> writes;
    std::atomic<std::int64_t> failures;
    std::atomic<std::int64_t> commits;
    std::atomic<std::int64_t> microseconds;
  };

  // An older format is backed up, and then migrated.
  Writer(const std::filesystem::path& file, Deliver deliver, Commits commits);

  // Jobs are done in order, each wholly or not at all.
  void submit(Job job);

  // Submits a DELETE that takes one parameter.
  template <class Key>
  void erase(const char* sql, Key key, Done done) {
    submit({[sql, key = std::move(key)](Database& database) { database.run(sql, {key}); },
            std::move(done), Kind::erasure});
  }

  // Returns how many jobs there were.
  std::size_t commit_waiting();

  [[nodiscard]] const Counts& counts() const { return counts_; }

 private:
  void run(const std::stop_token& stop);
  Result<> commit(std::span<const Job> jobs);
  Result<> commit_erasure(const Job& job);

  Reserve reserve_;
  std::chrono::steady_clock::time_point topped_up_;
  Database database_;
  Deliver deliver_;
  Counts counts_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<Job> waiting_;
  std::jthread thread_;  // Last, so that it finishes the waiting jobs before the rest is destroyed.
};

Refusal not_saved(const Phrase& why);

}  // namespace qi::store
