#include <algorithm>
#include <format>

#include "sets/readers.hpp"
#include "sets/scan.hpp"

namespace qi::sets {
namespace {

// What follows "B." or "b)". Letters must come in order, so "E. coli is…" is no choice.
std::optional<std::string_view> choice_in(std::string_view line, std::size_t position) {
  if (line.starts_with('(')) line.remove_prefix(1);
  if (line.size() < 2 || (line[1] != '.' && line[1] != ')')) return std::nullopt;
  if (lower(line.substr(0, 1)) != lower(letter_of(position))) return std::nullopt;
  return line.substr(2);
}

std::optional<std::string_view> key_in(std::string_view line) {
  const std::size_t colon = line.substr(0, 20).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string label = lower(stripped(line.substr(0, colon)));
  if (label != "answer" && label != "ans" && label != "correct answer") return std::nullopt;
  return stripped(line.substr(colon + 1));
}

// "B", "B) Paris" or "A, C".
Texts letters_in(std::string_view key) {
  Texts letters = pieces_of(lower(key.substr(0, 200)), ",; ");
  if (std::ranges::all_of(letters, [](const auto& each) { return each.size() == 1; }))
    return letters;
  const std::string& first = letters.front();
  if (first.size() > 1 && first[1] != '.' && first[1] != ')') return {first};
  return {first.substr(0, 1)};
}

struct Unfinished {
  int line = 0;
  std::string text;
  Texts choices;
  bool after_gap = false;

  void finish(std::optional<std::string_view> key, Harvest& harvest) {
    if (text.empty() && !key) return;
    Candidate candidate(std::format("line {}", line));
    candidate.set_text({text});
    if (choices.empty()) candidate.reject("it has no choices lettered A, B and so on");
    if (key.value_or("").empty()) candidate.reject("it has no letter after \"ANSWER:\"");
    Texts letters = letters_in(key.value_or(""));
    if (letters.size() > 1) candidate.question.kind = quiz::QuestionKind::multi;
    for (std::size_t at = 0; at < choices.size(); ++at) {
      candidate.add_choice({choices[at]}, std::erase(letters, lower(letter_of(at))) > 0);
    }
    if (!letters.empty()) candidate.reject("its \"ANSWER:\" is not the letter of a choice");
    std::move(candidate).add_to(harvest);
    *this = {};
  }
};

}  // namespace

void read_aiken(std::string_view text, Harvest& harvest) {
  harvest.format = FileFormat::aiken;
  Unfinished open;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = stripped(take_line(text));
    const auto choice = open.text.empty() ? std::nullopt : choice_in(line, open.choices.size());
    if (line.empty() || line == "\u00a0") {
      open.after_gap = true;
    } else if (choice) {
      open.choices.emplace_back(*choice);
    } else if (const auto key = key_in(line)) {
      if (open.text.empty()) open.line = number;
      open.finish(key, harvest);
    } else {
      if (!open.choices.empty() || open.after_gap) open.finish(std::nullopt, harvest);
      if (open.text.empty()) open = {number};
      open.text.append(line).append("\n");
    }
  }
  open.finish(std::nullopt, harvest);
}

}  // namespace qi::sets
