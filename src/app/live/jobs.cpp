#include "app/live/jobs.hpp"

#include <algorithm>
#include <stop_token>
#include <utility>

#include "app/common/installation.hpp"
#include "app/common/secrets.hpp"
#include "core/match.hpp"

namespace qi::app {
namespace {

using ai::JobState;

constexpr std::chrono::minutes idle_limit{5};
constexpr std::size_t most_unfinished = 30;
constexpr std::size_t most_kept = 40;  // For each teacher.

std::unexpected<Refusal> unknown() {
  return refuse(Cause::not_found,
                "There is no such job. Jobs are forgotten when Quiz Isles stops.");
}

ai::Job job_for(const ai::Task& task) {
  ai::Job job{.id = new_secret(), .kind = static_cast<ai::TaskKind>(task.index())};
  match(
      task, [&](const ai::WriteQuestions& write) { job.about = write.subject; },
      [&](const ai::PaintBackground& paint) {
        job.about = paint.subject;
        job.place = paint.place;
      },
      [&](const ai::PullModel& pull) { job.about = pull.name; }, [](const auto&) {});
  return job;
}

}  // namespace

void record(ai::Job& job, const ai::News& news) {
  match(
      news, [&](const ai::ModelChosen& model) { job.model = model.name; },
      [&](const ai::Headway& headway) { job.headway = headway; },
      [&](const ai::DraftQuestion& question) { job.questions.push_back(question); },
      [&](const ai::Item& item) { job.items.push_back(item); },
      [&](const ai::Remark& remark) { job.message = remark.message; }, [](const ai::Painting&) {});
}

Result<ai::Job> Jobs::add(formats::TeacherId owner, ai::Task task, std::string photo,
                          Watcher watcher) {
  if (const Result<> checked = ai::check(task); !checked) return pass_on(checked);
  const auto is_over = [](const auto& each) { return each->job.is_over(); };
  if (entries_.size() - std::ranges::count_if(entries_, is_over) >= most_unfinished) {
    return refuse(Cause::not_allowed, "The AI has {} jobs waiting. Let some finish.",
                  most_unfinished);
  }
  if (const std::vector<ai::Job> own = list(owner).jobs; own.size() >= most_kept) {
    forget(owner, std::ranges::find_if(own, &ai::Job::is_over)->id);
  }
  const auto added = entries_.emplace_back(std::make_shared<Entry>());
  added->owner = owner;
  added->job = job_for(task);
  added->assignment = {std::move(task), setting_, {}, std::move(photo)};
  added->watcher = std::move(watcher);
  start_next();
  return added->job;
}

void Jobs::start_next() {
  if (thread_.joinable()) return;
  const auto next = std::ranges::find(entries_, JobState::waiting,
                                      [](const auto& each) { return each->job.state; });
  if (next == entries_.end()) return idle_.set(idle_limit, [this] { worker_.reset(); });
  idle_.cancel();
  (*next)->job.state = JobState::running;
  thread_ = std::jthread(std::bind_front(&Jobs::work, this), *next,
                         std::exchange((*next)->assignment, {}));
}

void Jobs::work(const std::stop_token& stop, const std::shared_ptr<Entry>& entry,
                ai::Assignment assignment) {
  const auto tell = [&](ai::News news) {
    loop_.post([entry, news = std::move(news)] {
      if (entry->job.is_over()) return;
      record(entry->job, news);
      if (std::holds_alternative<ai::Headway>(news)) entry->heard = Clock::now();
      if (const auto* painting = std::get_if<ai::Painting>(&news)) entry->picture = painting->png;
      if (entry->watcher) entry->watcher(entry->job, &news);
    });
  };
  Result<> done;
  try {
    if (!worker_ || !worker_->is_running()) worker_ = std::make_unique<ai::Worker>(ai_program());
    const std::stop_callback killer(stop, [this] { worker_->kill(); });
    assignment.setting.machine = this_machine();
    done = worker_->run(std::move(assignment), tell);
  } catch (const std::exception& error) {
    done = refuse(Cause::model_failed, "The AI could not start: {}.", error.what());
  }
  // Whatever went wrong, the next job starts afresh.
  if (stop.stop_requested() || (!done && done.error().cause == Cause::model_failed))
    worker_.reset();
  loop_.post([this, entry, done] {
    thread_.join();
    if (!done && !entry->job.is_over()) {
      entry->job.cause = done.error().cause;
      entry->job.message = done.error().message;
    }
    end(*entry, done ? JobState::done : JobState::failed);
    start_next();
  });
}

void Jobs::end(Entry& entry, JobState state) {
  if (entry.job.is_over()) return;
  entry.job.state = state;
  entry.assignment = {};
  if (entry.job.headway) entry.job.headway->seconds_left = 0;
  if (const Watcher watcher = std::exchange(entry.watcher, {})) watcher(entry.job, nullptr);
}

std::shared_ptr<Jobs::Entry> Jobs::entry(formats::TeacherId owner, const std::string& id) const {
  const auto found = std::ranges::find(entries_, id, [](const auto& each) { return each->job.id; });
  return found == entries_.end() || (*found)->owner != owner ? nullptr : *found;
}

ai::Job Jobs::Entry::shown(bool with_questions) const {
  ai::Job now = job;
  if (!with_questions) now.questions.clear();
  if (now.headway) {
    const std::chrono::duration<double> since = Clock::now() - heard;
    now.headway->seconds_left = std::max(0.0, now.headway->seconds_left - since.count());
  }
  return now;
}

ai::JobList Jobs::list(formats::TeacherId owner) const {
  ai::JobList list;
  for (const auto& each : entries_) {
    if (each->owner == owner) list.jobs.push_back(each->shown(false));
  }
  return list;
}

Result<ai::Job> Jobs::find(formats::TeacherId owner, const std::string& id) const {
  const auto found = entry(owner, id);
  if (!found) return unknown();
  return found->shown(true);
}

Result<std::string> Jobs::picture(formats::TeacherId owner, const std::string& id) const {
  const auto found = entry(owner, id);
  if (!found) return unknown();
  if (found->picture.empty()) return refuse(Cause::not_found, "That job has no picture.");
  return found->picture;
}

void Jobs::cancel(formats::TeacherId owner, const std::string& id) {
  if (const auto found = entry(owner, id)) cancel(*found);
}

void Jobs::cancel(Entry& entry) {
  if (entry.job.state == JobState::running) thread_.request_stop();
  end(entry, JobState::cancelled);
}

void Jobs::forget(formats::TeacherId owner, const std::string& id) {
  cancel(owner, id);
  entries_.remove(entry(owner, id));
}

void Jobs::forget_all(formats::TeacherId owner) {
  for (const ai::Job& job : list(owner).jobs) forget(owner, job.id);
}

void Jobs::let_go_of(const std::string& model) {
  for (const auto& each : entries_) {
    const ai::Job& job = each->job;
    if (model == (job.kind == ai::TaskKind::pull_model ? job.about : job.model)) cancel(*each);
  }
  if (!thread_.joinable()) worker_.reset();
}

}  // namespace qi::app
