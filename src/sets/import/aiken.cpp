#include <algorithm>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"
#include "sets/worksheets/naming.hpp"

namespace qi::sets {
namespace {

// What follows "B." or "b)". Letters must come in order, so "E. coli is…" is no choice.
std::optional<std::string_view> choice_in(std::string_view line, std::size_t position) {
  if (line.starts_with('(')) line.remove_prefix(1);
  if (line.size() < 2 || (line[1] != '.' && line[1] != ')')) return std::nullopt;
  if (lower(line.substr(0, 1)) != lower(letter_of(position))) return std::nullopt;
  return line.substr(2);
}

// What follows one of the labels and its colon.
std::optional<std::string_view> after_label(std::string_view line, std::string_view labels) {
  const std::size_t colon = line.substr(0, 40).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  if (!std::ranges::contains(pieces_of(labels, "|"), folded(line.substr(0, colon))))
    return std::nullopt;
  return stripped(line.substr(colon + 1));
}

std::optional<std::string_view> key_in(std::string_view line) {
  return after_label(line,
                     "answer|answers|ans|correct|correct answer|correct answers|réponse|"
                     "bonne réponse|respuesta|respuesta correcta|الإجابة|الجواب");
}

std::optional<std::string_view> explanation_in(std::string_view line) {
  return after_label(line, "explanation|feedback|rationale|explication|explicación|الشرح");
}

struct OpenQuestion {
  int line = 0;
  std::string text;
  Texts choices;
  bool after_gap = false;
  std::optional<std::string> key;
  std::string explanation;

  void finish(Harvest& harvest) {
    if (text.empty() && !key) return;
    Candidate candidate(say("line {}", line));
    candidate.set_text({text});
    candidate.set_explanation({explanation});
    if (choices.empty()) candidate.reject(say("it has no choices lettered A, B and so on"));
    if (key.value_or("").empty()) candidate.reject(say("it has no letter after \"ANSWER:\""));
    Texts letters;
    while (letters.size() < choices.size()) letters.push_back(letter_of(letters.size()));
    const std::vector<std::size_t> right =
        choices_named(key.value_or("").substr(0, 2000), choices, letters).positions;
    if (right.size() > 1) candidate.question.kind = quiz::QuestionKind::multi;
    if (right.empty()) candidate.reject(say("its \"ANSWER:\" is not the letter of a choice"));
    for (std::size_t at = 0; at < choices.size(); ++at) {
      candidate.add_choice({choices[at]}, std::ranges::contains(right, at));
    }
    std::move(candidate).add_to(harvest);
    *this = {};
  }

  // Text after a choice, a key or a gap begins the next question.
  void take_text(std::string_view more, int number, bool numbered, Harvest& harvest) {
    if (!choices.empty() || after_gap || key) finish(harvest);
    const bool begins = text.empty();
    if (begins) *this = {number};
    text.append(begins && numbered ? without_number(more) : more).append("\n");
  }
};

// A game shuffles its questions, so their numbers go. One question may begin with "3." by chance.
bool is_numbered(std::string_view text) {
  int balance = 0;
  for (int count = 0; count < 1000 && !text.empty(); ++count) {
    const std::string_view line = stripped(take_line(text));
    balance += without_number(line) != line ? 2 : key_in(line) ? -1 : 0;
  }
  return balance > 0;
}

}  // namespace

void read_aiken(std::string_view text, Harvest& harvest) {
  harvest.format = FileFormat::aiken;
  const bool numbered = is_numbered(text);
  OpenQuestion open;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = stripped(take_line(text));
    const auto choice =
        open.text.empty() || open.key ? std::nullopt : choice_in(line, open.choices.size());
    if (line.empty() || line == "\u00a0") {
      open.after_gap = true;
    } else if (choice) {
      open.choices.emplace_back(stripped(*choice));
    } else if (const auto key = key_in(line)) {
      if (open.key) open.finish(harvest);
      if (open.text.empty()) open.line = number;
      open.key = *key;
    } else if (const auto why = open.choices.empty() ? std::nullopt : explanation_in(line)) {
      open.explanation = *why;
    } else {
      open.take_text(line, number, numbered, harvest);
    }
  }
  open.finish(harvest);
}

}  // namespace qi::sets
