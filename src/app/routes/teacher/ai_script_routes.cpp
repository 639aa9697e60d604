// The routes that run a job and answer with its result, at its end or as a stream of events.
#include <charconv>
#include <format>
#include <numeric>

#include "app/live/outcome.hpp"
#include "app/routes/teacher/routes.hpp"
#include "core/match.hpp"
#include "core/text.hpp"

namespace qi::app {
namespace {

using formats::encode;
using formats::Json;

std::string event(std::string_view name, const Json& data) {
  return std::format("event: {}\ndata: {}\n\n", name, formats::print_json(data));
}

std::string event_for(const ai::News& news) {
  return match(
      news, [](const ai::Headway& headway) { return event("progress", encode(headway)); },
      [](const ai::DraftQuestion& question) { return event("question", encode(question)); },
      [](const ai::Item& item) { return event("item", encode(item)); },
      [](const ai::Painting& painting) {
        return event("picture", {{"png", formats::to_base64(painting.png)}});
      },
      [](const auto&) { return std::string{}; });
}

// A job that failed still gives the questions that it wrote.
net::Response last_word(const ai::Job& job, const Jobs& jobs, formats::TeacherId owner) {
  Json outcome = outcome_of(job);
  if (job.state == ai::JobState::cancelled) outcome["message"] = "The job was cancelled.";
  const int status = job.state == ai::JobState::done
                         ? 200
                         : refused({job.cause.value_or(Cause::not_allowed), {}}).status;
  if (auto png = jobs.picture(owner, job.id)) return {200, "image/png", std::move(*png)};
  return {status, "application/json", formats::print_json(outcome)};
}

void run(const Call& call, ai::Task task, std::string photo = {}) {
  Jobs& jobs = call.services.jobs;
  const formats::TeacherId owner = call.teacher.id;
  const bool streams = call.request.header("accept").contains("text/event-stream");
  const auto feed = std::make_shared<net::Feed>();
  const auto watch = [&jobs, owner, feed, streams](const ai::Job& job, const ai::News* news) {
    if (news == nullptr) feed->last = last_word(job, jobs, owner);
    if (streams && news != nullptr) feed->unsent += event_for(*news);
    if (streams && news == nullptr) {
      const bool is_done = feed->last->status == 200;
      feed->unsent += event(is_done ? "done" : "error",
                            is_done ? outcome_of(job) : Json::parse(feed->last->body));
    }
    feed->wake();
  };
  const Result<ai::Job> job = jobs.add(owner, std::move(task), std::move(photo), watch);
  if (!job) return call.reply(refused(job.error()));
  feed->on_hang_up = [&jobs, owner, id = job->id] { jobs.cancel(owner, id); };
  call.reply({.content_type = streams ? "text/event-stream" : "", .feed = feed});
}

std::optional<std::string> parameter(const Call& call, const std::string& name) {
  const auto found = call.request.query.find(name);
  return found == call.request.query.end() ? std::nullopt : std::optional{found->second};
}

// 0 if it is not a whole number, which is then refused as out of range.
int number_of(const std::string& text) {
  int number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

// "9", or the middle of "8-10 years".
int age_in(const Call& call) {
  std::vector<int> ages;
  for (const std::string& word : words(parameter(call, "ageGroup").value_or(""))) {
    if (const int age = number_of(word); age > 0) ages.push_back(age);
  }
  return ages.empty() ? 0 : std::midpoint(ages.front(), ages.back());
}

void generate(const Call& call) {
  run(call, ai::WriteQuestions{.subject = parameter(call, "subject").value_or(""),
                               .age = age_in(call),
                               .count = number_of(parameter(call, "number").value_or("")),
                               .item = parameter(call, "item"),
                               .language = parameter(call, "language")});
}

void recognize(const Call& call) {
  Result<formats::Picture> photo = uploaded_picture(call.request);
  if (!photo) return call.reply(refused(photo.error()));
  run(call, ai::FindObjects{}, std::move(photo->bytes));
}

template <formats::Place place>
void paint(const Call& call) {
  run(call, ai::PaintBackground{parameter(call, "subject").value_or(""), age_in(call), place});
}

}  // namespace

std::vector<Route> ai_script_routes() {
  return {
      {"GET", "ai/generate", generate},
      {"POST", "ai/recognize", recognize},
      {"GET", "ai/generate-background-image", paint<formats::Place::board>},
      {"GET", "ai/generate-quiz-background-image", paint<formats::Place::quiz>},
  };
}

}  // namespace qi::app
