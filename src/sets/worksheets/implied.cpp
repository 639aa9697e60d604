#include "sets/worksheets/implied.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

constexpr std::size_t longest_answer = 80;

// A key, and what is left of its question's last line.
struct Implied {
  Letters key;
  Letters rest;
};

using Way = std::optional<Implied> (*)(const Draft&);

LettersView unwrapped(LettersView text) {
  text.remove_prefix(std::min(text.find_first_not_of(U" \t–—→=:"), text.size()));
  if (text.starts_with(U"- ")) text.remove_prefix(2);
  if (text.starts_with(U"-> ") || text.starts_with(U"A. ")) text.remove_prefix(3);
  const bool is_bracketed = (text.starts_with(U'(') && text.find(U')') == text.size() - 1) ||
                            (text.starts_with(U'[') && text.ends_with(U']'));
  return is_bracketed ? text.substr(1, text.size() - 2) : text;
}

// "Explain why." is a sentence, and "red / blue" is a choice to make.
bool could_answer(LettersView text) {
  return !text.empty() && text.size() <= longest_answer && !asks(text) && !text.contains(U" / ") &&
         !text.contains(U'\t') && !text.ends_with(U':') && !offers_true_or_false(text);
}

std::optional<Implied> on_next_line(const Draft& draft) {
  const std::vector<Line>& stem = draft.stem;
  if (stem.size() < 2 || (!asks(stem[stem.size() - 2].text) && !stem.back().text.starts_with(U'→')))
    return std::nullopt;
  const LettersView key = unwrapped(stem.back().text);
  return could_answer(key) ? std::optional{Implied{Letters(key)}} : std::nullopt;
}

std::optional<Implied> after_question_mark(const Draft& draft) {
  const Letters& text = draft.stem.back().text;
  const std::size_t mark = text.find_last_of(U"?？؟");
  if (!draft.choices.empty() || mark == nowhere) return std::nullopt;
  const LettersView key = unwrapped(LettersView(text).substr(mark + 1));
  if (!could_answer(key) || key.ends_with(U'.')) return std::nullopt;
  return Implied{Letters(key), text.substr(0, mark + 1)};
}

// "The Sun is a star. (True)", or "Mars is blue. → False (It is red.)"
std::optional<Implied> as_verdict(const Draft& draft) {
  Letters text = draft.stem.back().text;
  if (const std::size_t arrow = text.rfind(U'→');
      arrow != nowhere && text.find(U" (", arrow) > arrow + 2)
    text = text.substr(0, text.find(U" (", arrow));
  const std::size_t end = text.substr(0, text.size() - 1).find_last_of(U".?!–—→(\t");
  if (!draft.choices.empty() || end == nowhere || end == 0) return std::nullopt;
  const bool is_stop = LettersView(U".?!").contains(text[end]);
  const LettersView key = unwrapped(LettersView(text).substr(is_stop ? end + 1 : end));
  const std::optional<Word> word = word_in(key);
  if (word != Word::truth && word != Word::untruth) return std::nullopt;
  return Implied{Letters(key), text.substr(0, is_stop ? end + 1 : end)};
}

// "The __Sun__ is a star." A word in brackets after a blank is only a hint.
std::optional<Implied> as_filled_blank(const Draft& draft) {
  const Line& line = draft.stem.back();
  if (!draft.choices.empty() || !has_blank(line.text)) return std::nullopt;
  const std::size_t open = line.text.find(U"__");
  const std::size_t start = line.text.find_first_not_of(U'_', open);
  const std::size_t close = start == nowhere ? nowhere : line.text.find(U'_', start);
  if (close == nowhere || is_space(line.text[start]) || is_space(line.text[close - 1]))
    return std::nullopt;
  const std::size_t end = std::min(line.text.find_first_not_of(U'_', close), line.text.size());
  const Letters key = line.text.substr(start, close - start);
  if (!could_answer(key) ||
      std::ranges::none_of(key, [](char32_t at) { return is_letter(at) || is_digit(at); }))
    return std::nullopt;
  return Implied{key, line.text.substr(0, open) + U"_____" + line.text.substr(end)};
}

// "The longest river is ( B )."
std::optional<Implied> in_brackets(const Draft& draft) {
  const Letters& text = draft.stem.back().text;
  const std::size_t open = text.find_last_of(U"(（");
  const std::size_t close = open == nowhere ? nowhere : text.find_first_of(U")）", open);
  if (draft.choices.empty() || close == nowhere) return std::nullopt;
  const Letters key = draft.stem.back().part(open + 1, close).text;
  const auto is_capital = [](char32_t letter) { return letter >= U'A' && letter <= U'H'; };
  if (key.empty() || key.size() > 4 || !std::ranges::all_of(key, is_capital)) return std::nullopt;
  return Implied{key, text.substr(0, open) + U"( )" + text.substr(close + 1)};
}

bool take(std::span<Draft> drafts, Way way, bool with_choices, bool is_plain) {
  std::vector<std::pair<Draft*, Implied>> found;
  std::set<Letters> different;
  std::size_t open = 0;
  for (Draft& draft : drafts) {
    if (!draft.keys.empty() || draft.has_key_line || draft.choices.empty() == with_choices ||
        draft.stem.empty() || draft.stem.back().text.empty())
      continue;
    ++open;
    if (std::optional<Implied> implied = way(draft)) {
      different.insert(implied->key);
      found.emplace_back(&draft, std::move(*implied));
    }
  }
  if (!is_plain && (different.size() < 2 || 3 * found.size() < 2 * open)) return false;
  for (auto& [draft, implied] : found) {
    draft->keys.push_back(utf8_of(implied.key));
    Line& last = draft->stem.back();
    last.text = std::move(implied.rest);
    last.marks.assign(last.text.size(), 0);
  }
  return !is_plain;
}

}  // namespace

bool take_implied_keys(std::span<Draft> drafts) {
  // A remark under a verdict is its explanation.
  for (Draft& draft : drafts) {
    std::vector<Line>& stem = draft.stem;
    if (stem.size() < 2 || !stem[stem.size() - 2].text.contains(U'→') ||
        !stem.back().text.starts_with(U'(') || !stem.back().text.ends_with(U')'))
      continue;
    draft.explanation.push_back(utf8_of(unwrapped(stem.back().text)));
    stem.pop_back();
  }
  take(drafts, as_verdict, false, true);
  bool any = take(drafts, in_brackets, true, false);
  for (const Way way : {on_next_line, after_question_mark, as_filled_blank})
    any = take(drafts, way, false, false) || any;
  return any;
}

}  // namespace qi::sets
