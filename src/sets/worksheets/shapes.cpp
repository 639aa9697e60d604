#include <algorithm>

#include "core/text.hpp"
#include "quiz/question.hpp"
#include "sets/worksheets/draft.hpp"
#include "sets/worksheets/matching.hpp"
#include "sets/worksheets/naming.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

struct Judgement {
  std::size_t start = 0;
  std::size_t second = 0;
  std::size_t end = 0;
};

// Where "True / False", "true or false" or "T/F" stands.
std::optional<Judgement> judgement_in(LettersView text) {
  constexpr std::size_t widest = 8;
  for (std::size_t at = 0; at < text.size() && text.size() < 2 * quiz::longest_text; ++at) {
    if (at > 0 && is_letter(text[at - 1])) continue;
    const LettersView rest = text.substr(at);
    if ((rest.starts_with(U"T/F") || rest.starts_with(U"V/F")))
      return Judgement{at, at + 2, at + 3};
    const std::optional<Opening> first = opening_of(rest);
    if (!first || first->word != Word::truth) continue;
    for (std::size_t next = first->size + 1; next <= first->size + widest && next < rest.size();
         ++next) {
      const auto second = is_letter(rest[next - 1]) ? std::nullopt : opening_of(rest.substr(next));
      if (second && second->word == Word::untruth)
        return Judgement{at, at + next, at + next + second->size};
    }
  }
  return std::nullopt;
}

// Without "(2 marks)" or "[1]" at its end.
void drop_score(Line& line) {
  const std::size_t open = line.text.find_last_of(U"([");
  if (open == nowhere || open == 0 || line.text.size() - open > 14) return;
  const std::string inside = lower(utf8_of(line.text.substr(open + 1)));
  const std::size_t unit = inside.find_first_not_of("0123456789.,  ");
  if (unit == 0 || unit == std::string::npos) return;
  const bool is_score =
      std::ranges::any_of(
          std::array{"mark", "point", "pt", "punt", "pont", "punkt", "điểm", "分"},
          [&](const char* word) { return inside.substr(unit).starts_with(word); }) ||
      (inside.substr(unit) == "]" && line.text[open - 1] == U' ' && open > 1 &&
       LettersView(U"?._ ").contains(line.text[open - 2]));
  if (!is_score) return;
  line.shorten(line.text.find_last_not_of(U' ', open - 1) + 1);
}

// "… True / False" at the end of a question are its choices, of which one may be marked.
void take_judgement(Draft& draft) {
  // The blank before a statement is for the verdict.
  Line& front = draft.stem.front();
  const std::size_t start = front.text.find_first_not_of(U"_ \t");
  if (draft.is_judged && start != nowhere && start > 0 && !is_small(front.text[start])) {
    front.text.erase(0, start);
    front.marks.erase(front.marks.begin(),
                      front.marks.begin() + static_cast<std::ptrdiff_t>(start));
  }
  // A heading's "True or false" is not for a question with a blank.
  draft.is_judged = judgement_in(draft.stem.front().text) ||
                    (draft.is_judged &&
                     !has_blank(LettersView(draft.stem.front().text)
                                    .substr(0, draft.stem.front().text.find_last_not_of(U'_'))));
  Line& last = draft.stem.back();
  const std::optional<Judgement> found = judgement_in(last.text);
  if (!found || last.text.find_first_not_of(U" .)]_*", found->end) != nowhere) return;
  const std::size_t kept =
      LettersView(last.text).substr(0, found->start).find_last_not_of(U"([☐□○-–_ \t") + 1;
  if (kept == 0 && draft.stem.size() == 1) return;
  for (const auto& [name, at] : {std::pair{U"True", found->start}, {U"False", found->second}}) {
    draft.choices.emplace_back().body.add(name, last.marks[at]);
  }
  last.shorten(kept);
  draft.is_judged = true;
}

// "Where does it live?  desert / ocean / forest".
void lay_out_slashed_choices(Draft& draft) {
  Line& last = draft.stem.back();
  const std::size_t mark = last.text.find_last_of(U"?؟");
  const Line rest = last.part(mark + 1);
  if ((mark == nowhere && draft.stem.size() != 2) || !rest.text.contains(U" / ") ||
      rest.text.size() > quiz::longest_choice || offers_true_or_false(rest.text))
    return;
  const std::vector<Line> cells = cells_of(rest, U"/");
  const auto is_wordy = [](const Line& cell) {
    return std::ranges::count_if(cell.text, is_letter) > 1 && !cell.text.contains(U'(');
  };
  if (!std::ranges::all_of(cells, is_wordy)) return;
  mark == nowhere ? draft.stem.pop_back() : last.shorten(mark + 1);
  draft.stem.append_range(cells);
}

// Plain choices may stand side by side, or have the right one's number under them.
void lay_out_bare_choices(Draft& draft) {
  std::vector<Line>& stem = draft.stem;
  const Line last = stem.back();
  if (stem.size() == 2 && last.text.contains(U'\t') && last.text.size() < quiz::longest_text) {
    stem.pop_back();
    stem.append_range(cells_of(last, U"\t"));
  }
  if (stem.size() == 2 && stem[1].text == last.text && last.text.size() < quiz::longest_text) {
    std::vector<Line> cells = cells_of(last, last.text.contains(U"| ") ? U"|" : U",");
    const auto stands_out = [](const Line& cell) { return cell.marks[0] != 0; };
    // Commas may as well part the words of an answer.
    if (cells.size() > 1 &&
        (last.text.contains(U"| ") || std::ranges::count_if(cells, stands_out) == 1)) {
      cells[0].after_gap = last.after_gap;
      stem.pop_back();
      stem.append_range(cells);
    }
  }
  const auto is_numeric = [](const Line& line) { return std::ranges::any_of(line.text, is_digit); };
  if (stem.size() > 3 && draft.keys.empty() && last.text.size() == 1 && is_numeric(last) &&
      asks(stem[0].text) && std::none_of(stem.begin() + 1, stem.end() - 1, is_numeric)) {
    draft.counted_key = last.utf8();
    stem.pop_back();
  }
}

// A number beside lettered choices is one's own text, unless most such keys are only places.
void count_numeric_keys(Drafts& drafts) {
  std::vector<std::pair<Draft*, std::size_t>> counted;
  std::size_t as_text = 0;
  for (Draft& draft : drafts.questions) {
    const std::string& key = draft.keys.size() == 1 ? draft.keys[0] : draft.counted_key;
    const std::optional<double> number = key.size() == 1 ? number_in(key) : std::nullopt;
    if (!number || draft.choices.empty() || number_in(draft.choices[0].name)) continue;
    const auto is_key = [&](const Option& each) { return each.body.utf8() == key; };
    as_text += std::ranges::any_of(draft.choices, is_key) ? 1 : 0;
    counted.emplace_back(&draft, static_cast<std::size_t>(*number));
  }
  const auto fits = [](const auto& each) {
    return each.second > 0 && each.second <= each.first->choices.size();
  };
  if (counted.size() < 3 || 2 * as_text >= counted.size() || !std::ranges::all_of(counted, fits))
    return;
  for (const auto& [draft, place] : counted) {
    draft->keys.clear();
    draft->choices[place - 1].is_ticked = true;
  }
  drafts.changed.push_back(say("they are numbers, and were taken to count the choices from 1"));
}

// Of a wrapped statement above plain choices, only the end begins with a small letter.
void mend_wrapped_statement(std::vector<Line>& stem) {
  const auto starts_small = [](const Line& line) {
    return !line.text.empty() && is_small(line.text[0]);
  };
  if (stem.size() < 4 || !is_broken_off(stem[0].text) || !starts_small(stem[1]) ||
      !stem[1].text.ends_with(U'.') || std::any_of(stem.begin() + 2, stem.end(), starts_small))
    return;
  stem[0].add(U" ");
  stem[0].add(stem[1]);
  stem.erase(stem.begin() + 1);
}

// Plain lines under a question are its choices, unless its key is none of them.
void take_bare_choices(Draft& draft, std::vector<Line>& stray) {
  std::vector<Line>& stem = draft.stem;
  const auto has_text = [](const Line& line) { return !line.text.empty(); };
  auto asking = std::ranges::find_if(stem, [](const Line& line) { return leads_on(line.text); });
  if (asking == stem.end()) asking = std::ranges::find_if(stem, has_text);
  if (asking == stem.end()) return;
  const auto first = std::find_if(asking + 1, stem.end(), has_text);
  const auto end =
      first == stem.end() ? first : std::find_if(first + 1, stem.end(), [&](const Line& line) {
        return line.after_gap || !has_text(line);
      });
  const std::ranges::subrange lines(first, end);
  const auto is_short = [](const Line& line) { return line.text.size() <= quiz::longest_choice; };
  bool are_choices = lines.size() > 1 &&
                     (lines.front().text[0] == U'→' || lines.back().text[0] != U'→') &&
                     lines.size() <= quiz::most_choices && std::ranges::all_of(lines, is_short);
  if (are_choices && !draft.keys.empty()) {
    const Texts texts(std::from_range, lines | std::views::transform(&Line::utf8));
    are_choices = !choices_named(draft.keys.front(), texts).positions.empty();
  }
  if (draft.has_key_line && !are_choices) return;
  if (are_choices) {
    for (const Line& line : lines) draft.choices.push_back({{}, line});
  }
  // After a gap, what is left is a heading or an instruction.
  const bool is_apart = first != stem.end() && first->after_gap && !asking->text.ends_with(U':');
  const auto rest = !are_choices && is_apart ? first : end;
  stray.insert(stray.end(), rest, stem.end());
  stem.erase(are_choices ? first : rest, stem.end());
}

// "1. Work out: a) 3 + 4 = __  b) 5 + 6 = __" is two questions.
bool has_parts(const Draft& draft) {
  const auto asking =
      std::ranges::count_if(draft.choices, [](const Option& each) { return asks(each.body.text); });
  const auto blanks = std::ranges::count_if(draft.choices, [](const Option& each) {
    return has_blank(each.body.text) || each.body.text.ends_with(U'=');
  });
  if (draft.part_keys.size() > 1) return true;
  const bool is_asked = std::ranges::any_of(draft.stem, [](const Line& line) {
    return line.text.ends_with(U'?') || has_blank(line.text);
  });
  return draft.keys.empty() && draft.choices.size() > 1 && asking == std::ssize(draft.choices) &&
         (blanks > 0 || !is_asked);
}

void add_parts(const Draft& whole, std::vector<Draft>& drafts) {
  for (const Option& part : whole.choices) {
    Draft& draft = drafts.emplace_back(whole.number, true);
    for (const Line& line : whole.stem | std::views::take(3)) {
      if (line.text.size() < quiz::longest_text) draft.stem.push_back(line);
    }
    draft.stem.push_back(part.body);
    draft.lines = 1;
    draft.is_judged = whole.is_judged;
    const auto keys = whole.part_keys | std::views::take(26);
    if (const auto key = std::ranges::find(keys, part.name, &Option::name); key != keys.end())
      draft.keys.push_back(key->body.utf8());
  }
}

}  // namespace

bool offers_true_or_false(LettersView text) {
  return judgement_in(text).has_value();
}

void settle_shapes(Drafts& drafts) {
  std::vector<Draft> settled;
  for (Draft& draft : drafts.questions) {
    if (draft.matching) {
      settled.append_range(draft.matching->is_whole ? prompts_of(draft) : std::vector{draft});
      continue;
    }
    for (Line& line : draft.stem) drop_score(line);
    if (has_parts(draft)) {
      add_parts(draft, settled);
      continue;
    }
    if (draft.choices.empty() && !draft.stem.empty()) {
      mend_wrapped_statement(draft.stem);
      lay_out_slashed_choices(draft);
      lay_out_bare_choices(draft);
      take_bare_choices(draft, drafts.stray);
    }
    if (draft.choices.empty() && !draft.stem.empty()) take_judgement(draft);
    // Choices in columns are read across, and lettered down.
    if (std::ranges::all_of(draft.choices,
                            [](const Option& each) { return each.name.size() == 1; }))
      std::ranges::stable_sort(draft.choices, {}, &Option::name);
    settled.push_back(std::move(draft));
  }
  drafts.questions = std::move(settled);
  count_numeric_keys(drafts);
}

}  // namespace qi::sets
