#include "store/writer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "store/backups.hpp"
#include "store/cause.hpp"
#include "store/schema.hpp"

namespace qi::store {
namespace {

using Clock = std::chrono::steady_clock;

// A commit costs as much as many answers, so while they come in company it is this long between
// one and the next. A lone write is committed at once.
constexpr std::chrono::milliseconds gathering{12};
constexpr std::chrono::seconds between_top_ups{5};

}  // namespace

Refusal not_saved(const Phrase& why) {
  return {Cause::cannot_save,
          say("Quiz Isles could not save ({}). Check that the teacher's computer has "
              "free disk space.",
              why)};
}

Writer::Writer(const std::filesystem::path& file, Deliver deliver, Commits commits)
    : reserve_(file), database_(file), deliver_(std::move(deliver)) {
  if (const std::int64_t version = version_of(database_);
      version > 0 && version < newest_version()) {
    copy_database(database_, Backups(file).fresh_path(formats::BackupCause::upgrade));
  }
  migrate(database_);
  database_.make_shrinkable();
  reserve_.top_up();
  if (commits == Commits::by_hand) return;
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Writer::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(job));
  if (waiting_.size() == 1) arrived_.notify_one();
}

void Writer::run(const std::stop_token& stop) {
  while (true) {
    if (std::unique_lock lock(mutex_);
        !arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
      return;
    }
    const Clock::time_point began = Clock::now();
    if (commit_waiting() > 1) std::this_thread::sleep_until(began + gathering);
  }
}

std::size_t Writer::commit_waiting() {
  std::vector<Job> batch;
  {
    const std::scoped_lock lock(mutex_);
    batch.swap(waiting_);
  }
  const std::size_t count = batch.size();
  std::vector<Result<>> results(count);
  // One job's failure is rare, and must not be another's, so then each is tried by itself.
  const auto is_change = [](const Job& job) { return job.kind == Kind::change; };
  if (count < 2 || !std::ranges::all_of(batch, is_change) || !commit(batch)) {
    for (auto [job, result] : std::views::zip(batch, results)) {
      result = job.kind == Kind::erasure ? commit_erasure(job) : commit({&job, 1});
    }
  }
  const auto failed = std::ranges::find(results, false, &Result<>::has_value);
  if (failed != results.end()) spdlog::error("{}", failed->error().message.english());
  counts_.writes += std::ssize(batch);
  counts_.failures += std::ranges::count(results, false, &Result<>::has_value);
  deliver_([jobs = std::move(batch), results = std::move(results)] {
    for (std::size_t job = 0; job < jobs.size(); ++job) jobs[job].done(results[job]);
  });
  if (Clock::now() - topped_up_ > between_top_ups) {
    topped_up_ = Clock::now();
    reserve_.top_up();
  }
  return count;
}

// While the disk has room, freed pages are overwritten and stay in the file to be used again. That
// takes as much log as is erased, so on a full disk they are cut from the file instead.
Result<> Writer::commit_erasure(const Job& job) {
  Result<> erased = commit({&job, 1});
  if (erased && database_.empty_log() && !reserve_.is_disk_nearly_full()) return erased;
  reserve_.give_up();
  database_.empty_log();
  if (!erased) {
    const auto sparingly = [&job](Database& database) {
      if (database.is_shrinkable()) database.execute("PRAGMA secure_delete = FAST");
      job.work(database);
    };
    erased = commit(std::array{Job{sparingly}});
    database_.execute("PRAGMA secure_delete = ON");
  }
  database_.shrink();
  reserve_.top_up();
  return erased;
}

Result<> Writer::commit(std::span<const Job> jobs) {
  const Clock::time_point began = Clock::now();
  const bool apart = jobs.front().kind == Kind::apart;
  try {
    if (!apart) database_.run("BEGIN IMMEDIATE");
    for (const Job& job : jobs) job.work(database_);
    if (!apart) database_.run("COMMIT");
  } catch (const std::exception& failure) {
    database_.roll_back();
    return std::unexpected(not_saved(cause_of(failure)));
  }
  if (apart) database_.empty_log();
  ++counts_.commits;
  counts_.microseconds +=
      std::chrono::floor<std::chrono::microseconds>(Clock::now() - began).count();
  return {};
}

}  // namespace qi::store
