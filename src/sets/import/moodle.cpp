#include <algorithm>

#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

Rich rich_text(const Element& holder) {
  return read_marked_up(holder.child("text").text, holder.attribute("format"));
}

double credit_of(const Element* answer) {
  return number_in(answer->attribute("fraction")).value_or(0) / 100;
}

std::optional<bool> flag_of(const Element& question, std::string_view name) {
  const std::string word = lower(stripped(question.child(name).text));
  return word.empty() ? std::nullopt : std::optional{word != "false" && word != "0"};
}

void read_text(const Element& question, Candidate& candidate) {
  const Element& holder = question.child("questiontext");
  Rich text = rich_text(holder);
  // Moodle 1.9 kept one picture beside the text.
  if (const std::string& old = question.child("image_base64").text; !stripped(old).empty()) {
    text.images.push_back({"data:;base64," + old});
  }
  candidate.set_text(text, [&](const std::string& source) -> std::optional<std::string> {
    const std::string path = url_decoded(source.substr(0, source.find('?')));
    for (const Element* file : holder.all("file")) {
      if (!path.ends_with("/" + file->attribute("name"))) continue;
      return formats::from_base64(file->text);
    }
    return std::nullopt;
  });
}

void read_choices(const Element& question, const std::vector<const Element*>& answers,
                  Candidate& candidate) {
  if (flag_of(question, "shuffleanswers") == false) candidate.question.keep_order = true;
  if (flag_of(question, "single") == false || question.attribute("type") == "multichoiceset") {
    candidate.question.kind = QuestionKind::multi;
  }
  double best = 0;
  for (const Element* answer : answers) best = std::max(best, credit_of(answer));
  for (const Element* answer : answers) {
    candidate.add_scored_choice(rich_text(*answer), credit_of(answer), best);
  }
}

// With other words than "true" and "false", the first answer is the true one.
void read_truth(const std::vector<const Element*>& answers, Candidate& candidate) {
  for (const Element* answer : answers) {
    const std::string word = lower(stripped(answer->child("text").text));
    const bool is_true = word == "true" || (word != "false" && answer == answers.front());
    candidate.add_choice({is_true ? "True" : "False"}, credit_of(answer) > 0);
  }
}

}  // namespace

void read_moodle_question(const Element& question, Harvest& harvest) {
  const std::string type = question.attribute("type");
  if (type == "category") return;
  Candidate candidate(say("line {}", question.line));
  read_text(question, candidate);
  candidate.set_explanation(rich_text(question.child("generalfeedback")));
  const std::vector<const Element*> answers = question.all("answer");
  if (type == "multichoice" || type == "multichoiceset") {
    read_choices(question, answers, candidate);
  } else if (type == "truefalse") {
    read_truth(answers, candidate);
  } else if (type == "shortanswer") {
    candidate.question.kind = QuestionKind::text;
    if (flag_of(question, "usecase") == true) candidate.question.match_case = true;
    for (const Element* answer : answers) {
      candidate.add_pattern(answer->child("text").text, credit_of(answer));
    }
  } else if (type == "numerical") {
    candidate.question.kind = QuestionKind::number;
    if (!question.all("unit").empty()) candidate.note(say("its answer is typed without a unit"));
    for (const Element* answer : answers) {
      const auto tolerance = number_in(replaced(answer->child("tolerance").text, ",", "."));
      candidate.add_number(answer->child("text").text, tolerance.value_or(0), credit_of(answer));
    }
  } else {
    candidate.reject_kind(type);
  }
  std::move(candidate).add_to(harvest);
}

}  // namespace qi::sets
