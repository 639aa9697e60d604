#include "sets/tables/row.hpp"

#include <algorithm>
#include <format>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "quiz/number.hpp"
#include "sets/tables/headings.hpp"
#include "sets/tables/keys.hpp"

namespace qi::sets {
namespace {

using quiz::QuestionKind;

// Choices that are all lettered lose their letters, which would give the shuffle away.
void take_off_letters(Texts& texts) {
  Texts bare = texts;
  for (std::size_t at = 0; at < bare.size(); ++at) {
    if (bare[at].empty()) continue;
    const std::string label = lower(bare[at].substr(0, 3));
    if (label != lower(letter_of(at)) + ". " && label != lower(letter_of(at)) + ") ") return;
    bare[at].erase(0, label.size());
  }
  texts = std::move(bare);
}

// "007" is a name, "1,500" could be either of two numbers, and "2³" asks for that very form.
bool is_plain_number(const std::string& text) {
  const bool padded = text.size() > 1 && text[0] == '0' && text[1] != '.' && text[1] != ',';
  const Texts shifted = pieces_of("⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹ ₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉", " ");
  return !padded && !text.contains(' ') && quiz::readings(text).size() == 1 &&
         std::ranges::none_of(shifted, [&](const auto& digit) { return text.contains(digit); });
}

// The answers in one cell. A bar parts them unless it is maths, as in "|x|" or "P(A|B)".
Texts answers_in(const std::string& cell, bool several) {
  if (cell.empty()) return {};
  const bool barred = cell.contains('|') && !cell.starts_with('|') && !cell.ends_with('|') &&
                      !cell.contains("||") && cell.find_first_of("({") == std::string::npos;
  if (barred) return pieces_of(cell, "|");
  if (!several || cell.starts_with('(')) return {replaced(cell, "\n", " ")};
  for (const char* mark : {"\n", ";", " / ", ", "}) {
    if (cell.contains(mark)) return pieces_of(replaced(cell, mark, "\n"), "\n");
  }
  return {cell};
}

// Takes the "± 0.01" off a number.
std::string take_tolerance(std::string& answer) {
  const std::size_t at = std::min(answer.find("±"), answer.find("+/-"));
  if (at == std::string::npos || !is_plain_number(trimmed(answer.substr(0, at)))) return "";
  std::string tolerance = answer.substr(at);
  const std::string amount = replaced(replaced(replaced(tolerance, "±", ""), "+/-", ""), "%", "");
  if (!is_plain_number(trimmed(amount))) return "";
  answer = trimmed(answer.substr(0, at));
  return tolerance;
}

class RowReader {
 public:
  RowReader(const Row& row, const Row& heading, const Mapping& mapping, Phrase where)
      : row_(row),
        heading_(heading),
        mapping_(mapping),
        choices_(choices_in(row, heading, mapping.roles)),
        candidate_(std::move(where)) {}

  // Templates number their unused rows, and Quizizz's explains itself in its second.
  [[nodiscard]] bool is_blank() const {
    const std::string& text = cell(ColumnRole::question);
    const auto is_full = [](const std::string& each) { return !each.empty(); };
    const bool numbered = row_.cells.size() == 1 && number_in(row_[0]);
    const bool only_defaults =
        std::ranges::none_of(choices_.texts, is_full) && key().empty() && text.empty();
    return (text.empty() && numbered) || (only_defaults && row_.cells.size() > 1) ||
           lower(text.substr(0, 20)) == "text of the question";
  }

  Candidate read(const FindPicture& find) && {
    if (row_.fault) candidate_.reject(*row_.fault);
    Rich text{.text = cell(ColumnRole::question), .has_media = row_.has_media};
    if (const std::string& source = row_.picture.empty() ? cell(ColumnRole::picture) : row_.picture;
        !source.empty()) {
      text.images.push_back({source});
    }
    candidate_.set_text(text, find);
    candidate_.set_explanation({cell(ColumnRole::explanation)});
    for (const std::size_t column : row_.dates) {
      if (column >= mapping_.roles.size() || mapping_.roles[column] == ColumnRole::unused) continue;
      candidate_.note(
          say("the workbook holds column {} as a date or a time, so check it", letter_of(column)));
    }
    const std::optional<NamedKind> kind = kind_named(cell(ColumnRole::kind));
    const auto offered = std::ssize(choices_.texts) - std::ranges::count(choices_.texts, "");
    if (kind == NamedKind::other) {
      candidate_.reject_kind(cell(ColumnRole::kind));
    } else if (kind == NamedKind::typed || kind == NamedKind::number || offered == 0) {
      read_typed(kind);
    } else {
      read_choices(kind);
    }
    return std::move(candidate_);
  }

 private:
  [[nodiscard]] const std::string& cell(ColumnRole role) const {
    const auto found = std::ranges::find(mapping_.roles, role);
    return row_[found == mapping_.roles.end() ? row_.cells.size() : found - mapping_.roles.begin()];
  }

  [[nodiscard]] const std::string& key() const { return cell(ColumnRole::key); }

  // Where each answer has a column of its own, a comma in one is part of it.
  [[nodiscard]] Texts answers_under(ColumnRole role) const {
    const bool alone = role == ColumnRole::key
                           ? !std::ranges::contains(mapping_.roles, ColumnRole::also_right)
                           : std::ranges::count(mapping_.roles, role) == 1;
    Texts answers;
    for (const auto [column, own] : numbered(mapping_.roles)) {
      if (own != role) continue;
      const bool several = role == ColumnRole::also_right || names_several(heading_[column]);
      answers.append_range(answers_in(row_[column], alone && several));
      if (role == ColumnRole::key) break;
    }
    return answers;
  }

  void read_typed(std::optional<NamedKind> kind) {
    Texts answers = mapping_.key == KeyStyle::apart ? Texts{} : choices_.texts;
    std::erase(answers, "");
    if (answers.empty()) answers = answers_under(ColumnRole::key);
    answers.append_range(answers_under(ColumnRole::also_right));
    std::string tolerance = cell(ColumnRole::tolerance);
    if (tolerance.empty() && kind != NamedKind::typed && !answers.empty())
      tolerance = take_tolerance(answers.front());
    const std::string word = answers.size() == 1 ? lower(answers.front()) : "";
    if (kind != NamedKind::typed && (word == "true" || word == "false")) {
      candidate_.add_choice({"True"}, word == "true");
      return candidate_.add_choice({"False"}, word == "false");
    }
    const bool by_place = mapping_.key != KeyStyle::apart && mapping_.key != KeyStyle::text;
    if (by_place && kind != NamedKind::typed && kind != NamedKind::number && word.size() == 1) {
      candidate_.reject(say("it has a right answer but no choices"));
    }
    const auto is_value = [&](const std::string& answer) {
      return tolerance.empty() ? is_plain_number(answer) : quiz::key_value(answer).has_value();
    };
    const bool is_number = kind == NamedKind::number ||
                           (kind != NamedKind::typed && std::ranges::all_of(answers, is_value));
    candidate_.question.kind = is_number ? QuestionKind::number : QuestionKind::text;
    for (const std::string& answer : answers) candidate_.add_typed(answer);
    if (is_number && !answers.empty()) {
      candidate_.set_tolerance(tolerance, answers.front());
    } else if (!tolerance.empty()) {
      candidate_.note(say("its tolerance was left out, since its answer is not a number"));
    }
    if (!is_number && says_yes(cell(ColumnRole::match_case))) candidate_.question.match_case = true;
  }

  void read_choices(std::optional<NamedKind> kind) {
    if (says_yes(cell(ColumnRole::keep_order))) candidate_.question.keep_order = true;
    if (kind == NamedKind::multi) candidate_.question.kind = QuestionKind::multi;
    const Texts others = answers_under(ColumnRole::also_right);
    if (!others.empty() && kind != NamedKind::multi)
      candidate_.note(say("any one of its right answers counts"));
    if (mapping_.key == KeyStyle::apart) {
      for (const std::string& wrong : choices_.texts) candidate_.add_choice({wrong}, false);
      for (const std::string& other : others) candidate_.add_choice({other}, true);
      return candidate_.mix_in_key(key());
    }
    std::vector<std::size_t> right = named(key());
    if (right.size() > 1 && !mapping_.any_one && kind != NamedKind::choice)
      candidate_.question.kind = QuestionKind::multi;
    for (const std::string& other : others) right.append_range(named(other));
    take_off_letters(choices_.texts);
    for (std::size_t at = 0; at < choices_.texts.size(); ++at) {
      candidate_.add_choice({choices_.texts[at]}, std::ranges::contains(right, at));
    }
  }

  std::vector<std::size_t> named(const std::string& answer) {
    if (auto right = named_by(answer, mapping_.key, choices_)) return std::move(*right);
    candidate_.reject(answer.empty() ? say("it has no right answer")
                                     : say("its right answer, \"{}\", names none of its choices",
                                           std::format("{:.60}", answer)));
    return {};
  }

  const Row& row_;
  const Row& heading_;
  const Mapping& mapping_;
  Choices choices_;
  Candidate candidate_;
};

}  // namespace

std::optional<Candidate> read_row(const Row& row, const Row& heading, const Mapping& mapping,
                                  Phrase where, const FindPicture& find) {
  RowReader reader(row, heading, mapping, std::move(where));
  if (reader.is_blank() || row.cells == heading.cells) return std::nullopt;
  return std::move(reader).read(find);
}

Candidate read_typed_answers(const Texts& answers, Phrase where) {
  const Row row{1, answers};
  Mapping mapping{{ColumnRole::key}, KeyStyle::apart};
  // With a column to spare, a comma in an answer is part of it.
  mapping.roles.resize(answers.size() + 2, ColumnRole::also_right);
  const Row heading;
  return RowReader(row, heading, mapping, std::move(where)).read({});
}

}  // namespace qi::sets
