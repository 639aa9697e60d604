#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <thread>

#include "ai/protocol/job.hpp"
#include "ai/protocol/worker.hpp"
#include "formats/api/school.hpp"
#include "net/loop.hpp"

namespace qi::app {

// The AI's queue. Jobs run one at a time in another process, which ends when it has been idle a
// while and so gives its model's memory back. They are kept in memory only.
class Jobs {
 public:
  // Told each piece of news once the job holds it, and then, with none, that the job is over.
  using Watcher = std::function<void(const ai::Job&, const ai::News*)>;

  Jobs(ai::Setting setting, net::Loop& loop) : setting_(std::move(setting)), loop_(loop) {}

  [[nodiscard]] const ai::Setting& setting() const { return setting_; }

  Result<ai::Job> add(formats::TeacherId owner, ai::Task task, std::string photo = {},
                      Watcher watcher = {});

  // Another teacher's job is not found.
  [[nodiscard]] ai::JobList list(formats::TeacherId owner) const;
  [[nodiscard]] Result<ai::Job> find(formats::TeacherId owner, const std::string& id) const;
  [[nodiscard]] Result<std::string> picture(formats::TeacherId owner, const std::string& id) const;

  void cancel(formats::TeacherId owner, const std::string& id);
  void forget(formats::TeacherId owner, const std::string& id);
  void forget_all(formats::TeacherId owner);

  // Before a model is removed: cancels the jobs that use it, and unloads it.
  void let_go_of(const std::string& model);

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    formats::TeacherId owner{};
    ai::Job job;
    ai::Assignment assignment;
    Watcher watcher;
    std::string picture;
    Clock::time_point heard;

    // With its estimate brought up to now.
    [[nodiscard]] ai::Job shown(bool with_questions) const;
  };

  [[nodiscard]] std::shared_ptr<Entry> entry(formats::TeacherId owner, const std::string& id) const;
  void cancel(Entry& entry);
  void start_next();
  void work(const std::stop_token& stop, const std::shared_ptr<Entry>& entry,
            ai::Assignment assignment);
  static void end(Entry& entry, ai::JobState state);

  ai::Setting setting_;
  net::Loop& loop_;
  net::Alarm idle_{loop_};
  std::list<std::shared_ptr<Entry>> entries_;
  std::unique_ptr<ai::Worker> worker_;  // The thread's, while there is one.
  std::jthread thread_;
};

// Adds a piece of news, other than a painting, to what a job has made.
void record(ai::Job& job, const ai::News& news);

}  // namespace qi::app
