#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "core/refusal.hpp"
#include "store/database.hpp"

namespace qi::store {

// Told whether a write is on disk.
using Done = std::function<void(Result<>)>;

// Hands a function to the thread that owns the rooms.
using Deliver = std::function<void(std::function<void()>)>;

// The one connection that writes, on a thread of its own. Whatever arrives during a commit goes
// into the next together, so a class that answers at once shares the wait for the disk.
class Writer {
 public:
  struct Job {
    std::function<void(Database&)> work;
    Done done;
    bool erases = false;  // Then the write-ahead log is emptied too, before it is called done.
  };

  Writer(const std::filesystem::path& file, Deliver deliver);

  // Jobs are done in order, each wholly or not at all.
  void submit(Job job);

  // Submits a DELETE that takes one parameter.
  template <class Key>
  void erase(const char* sql, Key key, Done done) {
    submit({[sql, key = std::move(key)](Database& database) { database.run(sql, {key}); },
            std::move(done), true});
  }

 private:
  void run(const std::stop_token& stop);
  std::vector<Result<>> commit(const std::vector<Job>& batch);

  Database database_;
  Deliver deliver_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::vector<Job> waiting_;
  std::jthread thread_;  // Last, so that it finishes the waiting jobs before the rest is destroyed.
};

}  // namespace qi::store
