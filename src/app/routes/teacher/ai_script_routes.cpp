// The routes that run a job and answer with its result, at its end or as a stream of events.
#include <format>
#include <numeric>

#include "app/live/outcome.hpp"
#include "app/routes/teacher/routes.hpp"
#include "core/match.hpp"
#include "core/text.hpp"

namespace qi::app {
namespace {

using formats::to_text;

struct PaintingNews {
  std::string png;
};

std::string event(std::string_view name, const std::string& data) {
  return std::format("event: {}\ndata: {}\n\n", name, data);
}

std::string event_for(const ai::News& news) {
  return match(
      news, [](const ai::Headway& headway) { return event("progress", to_text(headway)); },
      [](const ai::DraftQuestion& question) { return event("question", to_text(question)); },
      [](const ai::Item& item) { return event("item", to_text(item)); },
      [](const ai::Painting& painting) {
        return event("picture", to_text(PaintingNews{formats::to_base64(painting.png)}));
      },
      [](const auto&) { return std::string{}; });
}

// A job that failed still gives the questions that it wrote.
net::Response last_word(const ai::Job& job, const Jobs& jobs, formats::TeacherId owner) {
  if (auto png = jobs.picture(owner, job.id))
    return Sending<File<media::png>>::response({std::move(*png)});
  JobOutcome outcome = outcome_of(job);
  if (job.state == ai::JobState::cancelled) outcome.message = "The job was cancelled.";
  net::Response response = Sending<JobOutcome>::response(outcome);
  if (job.state != ai::JobState::done)
    response.status = refused({job.cause.value_or(Cause::not_allowed), {}}).status;
  return response;
}

template <class Out>
Result<Streamed<Out>> run(const Call& call, ai::Task task, std::string photo = {}) {
  Jobs& jobs = call.services.jobs;
  const formats::TeacherId owner = call.teacher.id;
  const bool streams = call.request.header("accept").contains("text/event-stream");
  const auto feed = std::make_shared<net::Feed>();
  const auto watch = [&jobs, owner, feed, streams](const ai::Job& job, const ai::News* news) {
    if (news == nullptr) feed->last = last_word(job, jobs, owner);
    if (streams && news != nullptr) feed->unsent += event_for(*news);
    if (streams && news == nullptr) {
      feed->unsent += feed->last->status == 200 ? event("done", to_text(outcome_of(job)))
                                                : event("error", feed->last->body);
    }
    feed->wake();
  };
  const Result<ai::Job> job = jobs.add(owner, std::move(task), std::move(photo), watch);
  if (!job) return pass_on(job);
  feed->on_hang_up = [&jobs, owner, id = job->id] { jobs.cancel(owner, id); };
  return Streamed<Out>{feed, streams};
}

// "9", or the middle of "8-10 years".
int age_in(const std::string& age_group) {
  std::vector<int> ages;
  for (const std::string& word : words(age_group)) {
    if (const int age = number_in(word); age > 0) ages.push_back(age);
  }
  return ages.empty() ? 0 : std::midpoint(ages.front(), ages.back());
}

struct WritingQuery {
  std::string subject;
  std::string age_group;
  std::string number;
  std::optional<std::string> item;
  std::optional<std::string> language;
};

Result<Streamed<JobOutcome>> generate(const Call& call, const Query<WritingQuery>& query) {
  return run<JobOutcome>(call, ai::WriteQuestions{.subject = query.subject,
                                                  .age = age_in(query.age_group),
                                                  .count = number_in(query.number),
                                                  .item = query.item,
                                                  .language = query.language});
}

Result<Streamed<JobOutcome>> recognize(const Call& call, UploadedPicture photo) {
  return run<JobOutcome>(call, ai::FindObjects{}, std::move(photo.bytes));
}

struct PaintingQuery {
  std::string subject;
  std::string age_group;
};

template <formats::Place place>
Result<Streamed<File<media::png>>> paint(const Call& call, const Query<PaintingQuery>& query) {
  return run<File<media::png>>(call,
                               ai::PaintBackground{query.subject, age_in(query.age_group), place});
}

}  // namespace

std::vector<Route> ai_script_routes() {
  return {
      route<generate>("GET /ai/generate"),
      route<recognize>("POST /ai/recognize"),
      route<paint<formats::Place::board>>("GET /ai/generate-background-image"),
      route<paint<formats::Place::quiz>>("GET /ai/generate-quiz-background-image"),
  };
}

}  // namespace qi::app
