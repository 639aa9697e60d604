#include <algorithm>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

// Each text keeps its own files, and two may have one name.
Rich rich_text(const Element& holder) {
  Rich text = read_marked_up(holder.child("text").text, holder.attribute("format"));
  for (Image& image : text.images | std::views::take(1)) {
    const std::string path = url_decoded(image.source.substr(0, image.source.find('?')));
    for (const Element& file : holder.children) {
      if (file.name == "file" && path.ends_with("/" + file.attribute("name")))
        image.source = "data:;base64," + file.text;
    }
  }
  return text;
}

double credit_of(const Element* answer) {
  return number_in(answer->attribute("fraction")).value_or(0) / 100;
}

std::optional<bool> flag_of(const Element& question, std::string_view name) {
  const std::string word = lower(stripped(question.child(name).text));
  return word.empty() ? std::nullopt : std::optional{word != "false" && word != "0"};
}

Rich text_of(const Element& question) {
  Rich text = rich_text(question.child("questiontext"));
  // Moodle 1.9 kept one picture beside the text.
  if (const std::string& old = question.child("image_base64").text; !stripped(old).empty()) {
    text.images.push_back({"data:;base64," + old});
  }
  return text;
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

// One whose text holds a WAV file is a question to listen to.
void read_words(const Element& question, Rich text, Candidate& candidate) {
  candidate.question.kind = QuestionKind::text;
  for (const Element* file : question.child("questiontext").all("file")) {
    if (text.has_media && candidate.set_sound(formats::from_base64(file->text).value_or("")))
      text.has_media = false;
  }
  candidate.set_text(text);
  if (flag_of(question, "usecase") == true) candidate.question.match_case = true;
  for (const Element* answer : question.all("answer")) {
    candidate.add_pattern(answer->child("text").text, credit_of(answer));
  }
}

// Its answers are in the unit whose multiplier is 1.
void read_number(const Element& question, Candidate& candidate) {
  candidate.question.kind = QuestionKind::number;
  for (const Element* unit : question.all("unit")) {
    const std::string name = one_line(unit->child("unit_name").text);
    if (name.empty()) continue;
    if (!candidate.question.unit && number_in(unit->child("multiplier").text).value_or(1) == 1) {
      candidate.question.unit = name;
    } else {
      candidate.note(say("only its first unit is right"));
    }
  }
  for (const Element* answer : question.all("answer")) {
    const auto tolerance = number_in(replaced(answer->child("tolerance").text, ",", "."));
    candidate.add_number(answer->child("text").text, tolerance.value_or(0), credit_of(answer));
  }
}

void read_answers(const Element& question, const std::string& type, Candidate& candidate) {
  const std::vector<const Element*> answers = question.all("answer");
  if (type == "multichoice" || type == "multichoiceset") {
    read_choices(question, answers, candidate);
  } else if (type == "truefalse") {
    read_truth(answers, candidate);
  } else if (type == "numerical") {
    read_number(question, candidate);
  } else if (type == "ordering") {
    for (const Element* item : answers) candidate.add_next_item(rich_text(*item));
  } else if (type == "matching" || type == "match" || type == "ddmatch") {
    for (const Element* pair : question.all("subquestion")) {
      const Element& answer = pair->child("answer");
      candidate.add_pair(rich_text(*pair),
                         type == "ddmatch" ? rich_text(answer) : Rich{answer.child("text").text});
    }
  } else {
    candidate.reject_kind(type);
  }
}

}  // namespace

void read_moodle_question(const Element& question, Harvest& harvest) {
  const std::string type = question.attribute("type");
  if (type == "category") return;
  Candidate candidate(say("line {}", question.line));
  candidate.set_explanation(rich_text(question.child("generalfeedback")));
  Rich text = text_of(question);
  if (type == "cloze" || type == "multianswer" || type == "gapselect" || type == "ddwtos") {
    return read_moodle_gaps(question, text, std::move(candidate), harvest);
  }
  if (type == "shortanswer") {
    read_words(question, std::move(text), candidate);
  } else if (type == "ddimageortext" || type == "ddmarker") {
    read_moodle_labels(question, std::move(text), candidate);
  } else {
    candidate.set_text(text);
    read_answers(question, type, candidate);
  }
  std::move(candidate).add_to(harvest);
}

}  // namespace qi::sets
