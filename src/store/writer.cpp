#include "store/writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <format>
#include <utility>

#include "store/schema.hpp"

namespace qi::store {
namespace {

std::unexpected<Refusal> not_saved(const Failure& failure) {
  spdlog::error("Could not save: {}", failure.what());
  return refuse(Cause::cannot_save,
                std::format("Quiz Isles could not save ({}). Check that the teacher's computer has "
                            "free disk space.",
                            failure.what()));
}

}  // namespace

Writer::Writer(const std::filesystem::path& file, Deliver deliver)
    : database_(file), deliver_(std::move(deliver)) {
  migrate(database_);
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Writer::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(job));
  arrived_.notify_one();
}

void Writer::run(const std::stop_token& stop) {
  while (true) {
    std::vector<Job> batch;
    {
      std::unique_lock lock(mutex_);
      if (!arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
      batch.swap(waiting_);
    }
    std::vector<Result<>> results = commit(batch);
    deliver_([jobs = std::move(batch), results = std::move(results)] {
      for (std::size_t job = 0; job < jobs.size(); ++job) jobs[job].done(results[job]);
    });
  }
}

std::vector<Result<>> Writer::commit(const std::vector<Job>& batch) {
  std::vector<Result<>> results;
  try {
    database_.run("BEGIN IMMEDIATE");
    for (const Job& job : batch) {
      database_.run("SAVEPOINT job");
      try {
        job.work(database_);
        results.emplace_back();
      } catch (const Failure& failure) {
        // A full disk ends the whole transaction, and with it the jobs before this one.
        if (!database_.in_transaction()) throw;
        database_.run("ROLLBACK TO job");
        results.emplace_back(not_saved(failure));
      }
      database_.run("RELEASE job");
    }
    database_.run("COMMIT");
    if (std::ranges::any_of(batch, &Job::erases)) database_.run("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (const Failure& failure) {
    if (database_.in_transaction()) database_.run("ROLLBACK");
    results.assign(batch.size(), not_saved(failure));
  }
  return results;
}

}  // namespace qi::store
