#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "store/writer.hpp"

namespace qi::store {

// Connections that read, on threads of their own, so that no room waits for a long read.
class Readers {
 public:
  Readers(const std::filesystem::path& file, Deliver deliver, Commits commits);

  // `work` is given a connection that sees one instant, and returns a Result. That is given to
  // `then` on the rooms' thread. `work` may touch nothing that belongs to that thread.
  template <class Work, class Then>
  void read(Work work, Then then) {
    using Out = std::invoke_result_t<Work, Database&>;
    const auto out = std::make_shared<std::optional<Out>>();
    submit({[out, work = std::move(work)](Database& database) { out->emplace(work(database)); },
            [out, then = std::move(then)](const Result<>& read) {
              then(read ? std::move(*out).value() : Out(pass_on(read)));
            }});
  }

 private:
  void submit(Writer::Job job);
  void run(const std::stop_token& stop, Database& database);
  void perform(Writer::Job job, Database& database);

  Deliver deliver_;
  std::deque<Database> connections_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Writer::Job> waiting_;
  std::vector<std::jthread> threads_;  // Last, so that they end before the rest is destroyed.
};

}  // namespace qi::store
