#include <algorithm>
#include <array>
#include <set>

#include "core/text.hpp"
#include "sets/worksheets/draft.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Positions = std::vector<std::size_t>;

struct Sign {
  std::size_t from = 0;
  std::size_t to = 0;
};

// What is left of a choice without its star, if it has one.
std::optional<Sign> without_star(LettersView text) {
  const std::size_t first = text.find_first_not_of(U"* ");
  if (first == nowhere) return std::nullopt;
  if (text.starts_with(U'*')) return Sign{first, text.find_last_not_of(U'*') + 1};
  if (text.ends_with(U"(*)")) return Sign{0, text.size() - 3};
  if (text.ends_with(U'*')) return Sign{0, text.find_last_not_of(U'*') + 1};
  if (text.size() > 1 && ((text[0] == U'+' && is_letter(text[1])) ||
                          (text[0] == U'>' && text[1] != U' ' && !is_digit(text[1]))))
    return Sign{1, text.size()};
  return std::nullopt;
}

// The same for a tick, an arrow or "(correct)", which can mean nothing else.
std::optional<Sign> without_tick(LettersView text) {
  constexpr LettersView ticks = U"✓✔✅☑🗸\ufe0f";
  if (text.size() < 2 || text.find_first_not_of(ticks) == nowhere) return std::nullopt;
  if (ticks.contains(text.front())) return Sign{text.find_first_not_of(ticks), text.size()};
  const std::size_t end = text.find_last_not_of(ticks) + 1;
  const std::size_t open = text.substr(0, end).find_last_of(U"([←<–—");
  if (open != nowhere && open > 0) {
    const LettersView remark = text.substr(open, end - open);
    const std::size_t start = remark.find_first_not_of(U"([←<–—- ✓✔✅");
    const LettersView word = remark.substr(std::min(start, remark.size()));
    const bool is_sign = remark == U"←" || remark == U"<--" || remark == U"(✓)" || remark == U"(✔)";
    constexpr std::array<LettersView, 6> others{U"correcta)", U"correcte)", U"correta)",
                                                U"corretta)", U"richtig)",  U"right)"};
    const bool is_known = word_in(word) == Word::key || std::ranges::contains(others, word);
    if (is_sign || is_known) return Sign{0, open};
  }
  return end < text.size() ? std::optional{Sign{0, end}} : std::nullopt;
}

void take_off(Line& line, Sign sign) {
  Line kept = line.part(sign.from, sign.to);
  kept.images = std::move(line.images);
  line = std::move(kept);
}

double share_of(const Line& line, Marks wanted) {
  double all = 0;
  double marked = 0;
  for (const auto& [letter, marks] : std::views::zip(line.text, line.marks)) {
    if (!is_letter(letter) && !is_digit(letter) && line.text.size() > 3) continue;
    ++all;
    marked += (marks & wanted) != 0 ? 1 : 0;
  }
  return all == 0 ? 0 : marked / all;
}

// Nothing, if it holds for all.
Positions those(const Draft& draft, auto holds) {
  Positions found;
  for (std::size_t at = 0; at < draft.choices.size(); ++at) {
    if (holds(draft.choices[at])) found.push_back(at);
  }
  return found.size() == draft.choices.size() ? Positions{} : found;
}

// A way of marking keys. 0 stands for the star.
constexpr std::array<Marks, 8> ways{0,           mark::bold, mark::underline,    mark::highlight,
                                    mark::green, mark::red,  mark::other_colour, mark::italic};

Positions singled_out(const Draft& draft, Marks way) {
  if (way == 0)
    return those(draft, [](const Option& each) { return without_star(each.body.text); });
  // Beside green, red is for what is wrong.
  if (way == mark::red && !singled_out(draft, mark::green).empty()) return {};
  const Positions mostly =
      those(draft, [&](const Option& each) { return share_of(each.body, way) >= 0.5; });
  const Positions at_all =
      those(draft, [&](const Option& each) { return share_of(each.body, way) > 0.1; });
  if (!mostly.empty() && mostly == at_all) return mostly;
  return those(draft, [&](const Option& each) { return share_of(each.label, way) >= 0.5; });
}

// A stray bold word is no key: a way counts only if the worksheet keeps to it.
std::vector<Marks> ways_used(std::span<const Draft> drafts) {
  const auto is_open = [](const Draft& each) { return !each.choices.empty() && each.keys.empty(); };
  const auto with_choices = std::ranges::count_if(
      drafts, [](const Draft& each) { return !each.choices.empty() && !each.under_keys; });
  const auto open = std::ranges::count_if(drafts, is_open);
  std::vector<Marks> used;
  for (const Marks way : ways) {
    std::ptrdiff_t all = 0;
    std::ptrdiff_t unkeyed = 0;
    std::set<Letters> texts;
    for (const Draft& draft : drafts) {
      const Positions found = singled_out(draft, way);
      if (found.empty()) continue;
      ++all;
      unkeyed += is_open(draft) ? 1 : 0;
      texts.insert(draft.choices[found[0]].body.text);
    }
    // The same words in question after question are a column's heading.
    if (all > 3 && texts.size() == 1 && offers_true_or_false(*texts.begin())) continue;
    const bool is_usual = 2 * all > with_choices || (unkeyed > 1 && 2 * unkeyed >= open);
    // Nobody highlights a choice by accident.
    if (all > 0 && (is_usual || way == mark::highlight)) used.push_back(way);
  }
  return used;
}

// "(true)" or "(false)" after every choice becomes a tick, or none.
void take_verdicts(Draft& draft) {
  std::vector<std::pair<std::size_t, bool>> verdicts;
  for (const Option& choice : draft.choices) {
    const LettersView text = choice.body.text;
    const std::size_t open = text.find_last_of(U"([");
    const auto word = open == nowhere || open == 0 ? std::nullopt : word_in(text.substr(open + 1));
    if (word != Word::truth && word != Word::untruth) return;
    verdicts.emplace_back(open, word == Word::truth);
  }
  for (auto&& [choice, verdict] : std::views::zip(draft.choices, verdicts)) {
    take_off(choice.body, {0, verdict.first});
    choice.is_ticked = verdict.second;
  }
}

Marked marked_key(Draft& draft, const std::vector<Marks>& used) {
  std::vector<Positions> found{those(
      draft, [](const Option& each) { return each.is_ticked || without_tick(each.body.text); })};
  const bool has_signs = !found[0].empty() || !singled_out(draft, 0).empty();
  for (const Marks way : used) found.push_back(singled_out(draft, way));
  std::erase(found, Positions{});
  // A teacher may change pens.
  if (found.empty() &&
      std::ranges::any_of(used, [](Marks way) { return (way & mark::colours) != 0; })) {
    if (Positions coloured = singled_out(draft, mark::colours); coloured.size() == 1)
      found.push_back(std::move(coloured));
  }
  if (found.empty()) return {};
  const bool has_stars = std::ranges::contains(used, 0) && !singled_out(draft, 0).empty();
  for (Option& choice : draft.choices) {
    Line& body = choice.body;
    if (const auto sign = without_tick(body.text)) take_off(body, *sign);
    if (const auto sign = has_stars ? without_star(body.text) : std::nullopt) take_off(body, *sign);
    if (body.text.ends_with(U'❌')) take_off(body, {0, body.text.size() - 1});
    if (body.text.starts_with(U'❌')) take_off(body, {1, body.text.size()});
  }
  const bool agree = std::ranges::count(found, found[0]) == std::ssize(found);
  // Where all but one are in bold, that one may be the key.
  const bool all_but_one = found[0].size() > 1 && found[0].size() + 1 == draft.choices.size();
  if (!agree || (all_but_one && !has_signs)) return {{}, true};
  return {found[0]};
}

}  // namespace

bool has_key_sign(LettersView text) {
  return without_star(text) || without_tick(text);
}

std::vector<Marked> marked_keys(std::span<Draft> drafts) {
  std::ranges::for_each(drafts, take_verdicts);
  const std::vector<Marks> used = ways_used(drafts);
  std::vector<Marked> keys;
  for (Draft& draft : drafts) keys.push_back(marked_key(draft, used));
  return keys;
}

}  // namespace qi::sets
