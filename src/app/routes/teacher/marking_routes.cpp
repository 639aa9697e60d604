#include <ranges>

#include "app/routes/teacher/routes.hpp"
#include "core/numbered.hpp"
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
  return question;
}

// The whole body of which `TriedAnswer` is the part that is read strictly.
struct AnswerToMark {
  quiz::Question question;
  std::optional<std::string> typed;
  std::optional<std::vector<int>> picked;
  std::optional<std::string> language;
};

Result<formats::Marking> mark(Teacher&, Lenient<AnswerToMark> given) {
  const Result<formats::Json> body = formats::parse_json(given.bytes);
  const auto tried = body.and_then(formats::decode<formats::TriedAnswer>);
  if (!tried) return pass_on(tried);
  const Result<quiz::Question> question = question_in(body->value("question", formats::Json()));
  if (!question) return pass_on(question);
  if (question->choices.empty() ? !tried->typed : !tried->picked) {
    return refuse(Cause::malformed, "Give the answer to this question in \"{}\".",
                  question->choices.empty() ? "typed" : "picked");
  }
  const quiz::Response response{tried->picked.value_or(std::vector<int>{}),
                                one_line(tried->typed.value_or("")),
                                quiz::thousands_in(tried->language.value_or(""))};
  using enum formats::MarkVerdict;
  if (const Result<> checked = quiz::check(*question, response); !checked) {
    return formats::Marking{retry, checked.error().message};
  }
  return formats::Marking{
      quiz::is_right(*question, response) ? right : wrong, {}, parts_right(*question, response)};
}

// A fault's id is its draft's place in the list.
std::vector<sets::EntryFault> find_question_faults(Teacher&, std::vector<quiz::Question> drafts) {
  sets::Set set;
  for (const auto [place, draft] : numbered(drafts))
    set.entries.push_back({std::to_string(place), std::move(draft)});
  return sets::details_of({}, false, std::move(set)).faults;
}

}  // namespace

std::vector<Route> marking_routes() {
  return {route<mark>("POST /mark"), route<find_question_faults>("POST /questions/faults")};
}

}  // namespace qi::app
