#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

// Each code that may begin a row, with the name of its kind if that cannot be played.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kinds{
    {{"mc", ""},
     {"ma", ""},
     {"tf", ""},
     {"fib", ""},
     {"fib_plus", ""},
     {"num", ""},
     {"ess", "essay"},
     {"sr", "short response"},
     {"ord", ""},
     {"mat", ""},
     {"fil", "file upload"},
     {"op", "opinion scale"},
     {"jumbled_sentence", "jumbled sentence"},
     {"quiz_bowl", "quiz bowl"}}};

std::optional<std::string_view> kind_of(const Row& row) {
  const auto* found = std::ranges::find(kinds, lower(row[0].substr(0, 20)),
                                        [](const auto& kind) { return kind.first; });
  return found == kinds.end() ? std::nullopt : std::optional{found->second};
}

std::optional<bool> verdict_in(const std::string& cell) {
  if (cell.size() > 40) return std::nullopt;
  const std::string word = replaced(folded(cell), ".", "");
  if (word == "correct" || word == "true") return true;
  if (word == "incorrect" || word == "false") return false;
  return std::nullopt;
}

// Whether two choices from that column on are each followed by a verdict.
bool has_verdicts(const Row& row, std::size_t first) {
  return verdict_in(row[first + 1]) && verdict_in(row[first + 3]) && !row[first].empty();
}

Rich rich_text(const std::string& cell) {
  return read_marked_up(cell, "");
}

void read_choices(const Row& row, std::size_t first, Candidate& candidate) {
  for (std::size_t at = first; at < row.cells.size(); at += 2) {
    const std::optional<bool> right = verdict_in(row[at + 1]);
    if (!right && !row[at].empty())
      candidate.reject(say(R"(each of its choices must be followed by "correct" or "incorrect")"));
    candidate.add_choice(rich_text(row[at]), right.value_or(false));
  }
}

void read_typed(const Row& row, std::size_t first, Candidate& candidate) {
  candidate.question.kind = QuestionKind::text;
  for (const std::string& answer : row.cells | std::views::drop(first)) {
    if (!answer.empty()) candidate.add_typed(answer);
  }
}

void read_order(const Row& row, Candidate& candidate) {
  for (const std::string& item : row.cells | std::views::drop(2))
    candidate.add_next_item(rich_text(item));
}

void read_pairs(const Row& row, Candidate& candidate) {
  for (std::size_t at = 2; at < row.cells.size(); at += 2)
    candidate.add_pair(rich_text(row[at]), rich_text(row[at + 1]));
}

void read_coded(const Row& row, Candidate& candidate) {
  const std::string code = lower(row[0]);
  const bool has_gap = code == "fib_plus";
  candidate.set_text(rich_text(has_gap ? replaced(row[1], "[" + row[2] + "]", "_____") : row[1]));
  if (code == "mc" || code == "ma") {
    if (code == "ma") candidate.question.kind = QuestionKind::multi;
    read_choices(row, 2, candidate);
  } else if (code == "tf") {
    candidate.add_choice({"True"}, verdict_in(row[2]) == true);
    candidate.add_choice({"False"}, verdict_in(row[2]) == false);
  } else if (code == "num") {
    candidate.question.kind = QuestionKind::number;
    if (!row[2].empty()) candidate.add_number(row[2], 0);
    if (number_in(row[3]) != 0) candidate.set_tolerance(row[3], row[2]);
  } else if (code == "ord" || code == "mat") {
    code == "ord" ? read_order(row, candidate) : read_pairs(row, candidate);
  } else if (code == "fib" || has_gap) {
    // An empty cell ends one gap's answers.
    if (has_gap && std::ranges::contains(row.cells, ""))
      candidate.reject(say("it has more than one gap to fill"));
    read_typed(row, has_gap ? 3 : 2, candidate);
  } else {
    candidate.reject_kind(kind_of(row).value_or(""));
  }
}

}  // namespace

// Other tables begin their rows with "MC" too, and then a key names the choice.
bool is_blackboard(const Table& table) {
  std::size_t fitting = 0;
  for (const Row& row : table.rows) {
    const std::string code = lower(row[0].substr(0, 20));
    if (has_verdicts(row, kind_of(row) ? 2 : 1)) {
      if (kind_of(row)) return true;
      ++fitting;
    } else if (code == "mc" || code == "ma") {
      continue;
    } else if (kind_of(row) && kind_of(table.rows.front()) && row.cells.size() > 1) {
      ++fitting;
    }
  }
  const bool has_keyed_choices = std::ranges::any_of(table.rows, [](const Row& row) {
    return lower(row[0].substr(0, 3)) == "mc" && row.cells.size() > 4;
  });
  return !has_keyed_choices && 2 * fitting > table.rows.size();
}

void read_blackboard(const Table& table, Harvest& harvest) {
  harvest.format = FileFormat::blackboard;
  for (const Row& row : table.rows) {
    Candidate candidate(say("row {}", row.number));
    if (kind_of(row)) {
      read_coded(row, candidate);
    } else if (has_verdicts(row, 1)) {
      candidate.set_text(rich_text(row[0]));
      read_choices(row, 1, candidate);
      if (candidate.question.correct.size() > 1) candidate.question.kind = QuestionKind::multi;
    } else {
      candidate.reject_kind(row[0]);
    }
    std::move(candidate).add_to(harvest);
  }
}

}  // namespace qi::sets
