#include "store/readers.hpp"

#include <utility>

#include "store/cause.hpp"

namespace qi::store {
namespace {

// Long work is done a game at a time, so two are enough for a pupil never to wait behind it.
constexpr int reader_count = 2;

}  // namespace

Readers::Readers(const std::filesystem::path& file, Deliver deliver, Commits commits)
    : deliver_(std::move(deliver)) {
  for (int count = 0; count < reader_count; ++count) {
    Database& own = connections_.emplace_back(file);
    if (commits == Commits::by_hand) return;
    threads_.emplace_back([this, &own](const std::stop_token& stop) { run(stop, own); });
  }
}

void Readers::submit(Writer::Job job) {
  if (threads_.empty()) return perform(std::move(job), connections_.front());
  const std::scoped_lock lock(mutex_);
  waiting_.push_back(std::move(job));
  arrived_.notify_one();
}

void Readers::run(const std::stop_token& stop, Database& database) {
  while (true) {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, stop, [this] { return !waiting_.empty(); });
    if (stop.stop_requested()) return;
    Writer::Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    perform(std::move(job), database);
  }
}

void Readers::perform(Writer::Job job, Database& database) {
  Result<> result;
  try {
    database.run("BEGIN");
    job.work(database);
  } catch (const std::exception& failure) {
    result =
        refuse(Cause::cannot_save, "Quiz Isles could not read its data ({}).", cause_of(failure));
  }
  database.roll_back();
  // The job goes too, so that what it holds is let go on the thread that it belongs to.
  deliver_([finished = std::move(job), result = std::move(result)] { finished.done(result); });
}

}  // namespace qi::store
