#include <ranges>

#include "app/routes/teacher/routes.hpp"
#include "core/text.hpp"
#include "formats/content/question_file.hpp"
#include "quiz/kind.hpp"
#include "quiz/marking.hpp"
#include "quiz/number.hpp"
#include "sets/library/resources.hpp"
#include "sets/library/set.hpp"

namespace qi::app {
namespace {

// The editor sends a draft as it stands, and a script a question as it would be in a file.
Result<quiz::Question> question_in(const formats::Json& json) {
  formats::Pictures pictures;
  const Result<quiz::Question> draft = formats::decode<quiz::Question>(json);
  Result<quiz::Question> question =
      (draft ? draft : formats::read_question(json, pictures)).and_then(sets::finished);
  if (!question) {
    return refuse(Cause::malformed, "The question cannot be played: {}.", question.error().message);
  }
  return match(
      kind_of(*question), [&](const quiz::Typed&) { return question; },
      [](const quiz::Picked&) -> Result<quiz::Question> {
        return refuse(Cause::malformed, "Only a typed answer can be tried.");
      });
}

Result<formats::Marking> mark(const formats::Json& body) {
  const auto tried = formats::decode<formats::TriedAnswer>(body);
  if (!tried) return pass_on(tried);
  const Result<quiz::Question> question = question_in(body.value("question", formats::Json()));
  if (!question) return pass_on(question);
  const quiz::Response response{.typed = one_line(tried->typed),
                                .thousands = quiz::thousands_in(tried->language.value_or(""))};
  using enum formats::MarkVerdict;
  if (!quiz::check(*question, response)) return formats::Marking{retry};
  return formats::Marking{quiz::is_right(*question, response) ? right : wrong};
}

void try_answer(const Call& call) {
  call.reply(response_of(formats::parse_json(call.request.body).and_then(mark)));
}

std::vector<sets::EntryFault> faults_in(const std::vector<quiz::Question>& drafts) {
  std::vector<sets::EntryFault> faults;
  for (const auto [place, draft] : std::views::enumerate(drafts)) {
    if (const auto question = sets::finished(draft); !question)
      faults.push_back({std::to_string(place), question.error().message});
  }
  return faults;
}

void find_faults(const Call& call) {
  call.reply(response_of(
      formats::from_text<std::vector<quiz::Question>>(call.request.body).transform(faults_in)));
}

}  // namespace

std::vector<Route> marking_routes() {
  return {{"POST", "mark", try_answer}, {"POST", "questions/faults", find_faults}};
}

}  // namespace qi::app
