#include "sets/worksheets/matching.hpp"

#include <algorithm>
#include <memory>

#include "core/text.hpp"
#include "sets/worksheets/naming.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Stretch = std::span<const Line>;
constexpr std::size_t fewest = 3;
constexpr std::size_t most = 26;
constexpr std::size_t longest_line = 700;

// "Match each…", also after "Part 2:".
bool asks_to_match(const Line& line) {
  const LettersView text = LettersView(line.text).substr(label_of(line.text).size);
  const std::size_t stop = text.substr(0, 24).find_first_of(U":.–—-");
  const auto begins = [&](std::size_t from) {
    const auto word =
        opening_of(text.substr(std::min(text.find_first_not_of(U' ', from), text.size())));
    return word && word->word == Word::pairing;
  };
  return !text.contains(U'\t') && (begins(0) || (stop != nowhere && begins(stop + 1)));
}

// "Part 2:" numbers no question.
std::optional<int> number_of(const Line& instruction) {
  const Label label = label_of(instruction.text);
  return label.role == Role::number && !label.is_weak ? std::optional{label.place} : std::nullopt;
}

struct Item {
  Label label;
  Line body;
  Letters key;  // A teacher's copy has it in the blank before the number.
};

Line without_blanks(const Line& line) {
  const std::size_t first = line.text.starts_with(U"__") ? line.text.find_first_not_of(U'_') : 0;
  return line.part(first, line.text.find_last_not_of(U"_ \t–—→") + 1);
}

// Its stretches between tabs and wide gaps. One that is only a label joins the next.
std::vector<Item> items_in(Line line) {
  for (std::size_t at = line.text.find(U"  "); at != nowhere; at = line.text.find(U"  ", at))
    line.text[at] = U'\t';
  Letters key;
  const std::size_t start = line.text.find_first_not_of(U"_ \t");
  const std::size_t next =
      start == nowhere ? nowhere : line.text.find_first_not_of(U"_ \t", start + 1);
  if (next != nowhere && next > start + 1 && is_digit(line.text[next]) &&
      place_of(line.text[start])) {
    key = line.text.substr(start, 1);
    line = line.part(next);
  }
  std::vector<Item> items;
  for (const Line& cell : cells_of(line, U"\t")) {
    if (is_blank(cell.text)) continue;
    Label label = label_of(cell.text);
    if (label.role == Role::text && cell.text.size() < 3) label = label_of(cell.text + U")");
    // The ninth letter looks like a numeral.
    if (label.role == Role::roman) label.role = Role::letter;
    if (label.role != Role::number && label.role != Role::letter) label = {};
    if (!items.empty() && items.back().body.text.empty()) {
      items.back().body = without_blanks(cell);
    } else {
      items.push_back({label, without_blanks(cell.part(label.size)), items.empty() ? key : U""});
    }
  }
  return items;
}

// "1. Nile - a) Egypt" has only a space before its second half.
void cut_at_letter(std::vector<Item>& items, std::size_t place) {
  const Line body = items[0].body;
  for (std::size_t at = body.text.find(U' '); at != nowhere; at = body.text.find(U' ', at + 1)) {
    const Label label = inner_label_of(LettersView(body.text).substr(at + 1));
    if (label.role != Role::letter || std::cmp_not_equal(label.place, place)) continue;
    items[0].body = without_blanks(body.part(0, body.text.find_last_not_of(U" -", at) + 1));
    return items.push_back({label, body.part(at + 1 + label.size)});
  }
}

// Reads a list of numbers and a list of letters, for as long as both count on.
class Lists {
 public:
  explicit Lists(bool is_asked) : is_asked_(is_asked) {}

  // Returns how many of the lines belong to them.
  std::size_t read(Stretch lines) {
    std::size_t used = 0;
    for (std::size_t at = 0; at < lines.size() && at < used + 3 && at < 4 * most; ++at) {
      if (lines[at].text.size() > longest_line) break;
      std::vector<Item> items = items_in(lines[at]);
      if (is_asked_ && items.size() == 1 && items[0].label.role == Role::number &&
          numbers.size() == letters.size())
        cut_at_letter(items, letters.size());
      const bool is_plain = items.empty() || items[0].label.role == Role::text;
      if (is_plain && lines[at].runs_on && last_ != nullptr && at == used) {
        last_->back().body.add(U" " + lines[used++].text);
      } else if (is_plain) {
        // Each list may have a heading.
        if (!is_asked_ || (!numbers.empty() && !letters.empty())) break;
      } else if (add(std::move(items), lines.subspan(at + 1))) {
        used = at + 1;
      } else {
        break;
      }
    }
    return used;
  }

  std::vector<Item> numbers;
  std::vector<Item> letters;
  std::size_t rows = 0;  // The lines that have one of each.
  bool letters_lead = false;

 private:
  std::vector<Item>& list_of(const Item& item) {
    return item.label.role == Role::number ? numbers : letters;
  }

  bool counts_on(const Item& item) {
    const std::vector<Item>& list = list_of(item);
    if (item.label.role == Role::text || item.body.text.empty() || list.size() == most)
      return false;
    if (item.label.role == Role::number)
      return list.empty() || item.label.place == list.back().label.place + 1;
    return list.empty() ? place_of(item.label.name[0]) == 0
                        : follows(item.label.name[0], list.back().label.name[0]);
  }

  bool add(std::vector<Item> items, Stretch below) {
    if (items.size() > 2 || !std::ranges::all_of(items, [&](auto& one) { return counts_on(one); }))
      return false;
    std::vector<Item>& list = list_of(items[0]);
    if (items.size() == 2) {
      if (&list == &list_of(items[1]) || numbers.size() != letters.size()) return false;
      letters_lead = &list == &letters;
      ++rows;
    } else if (!is_asked_ && rows == 0) {
      return false;
    } else if (&list == &numbers && !letters.empty()) {
      // It may be the next question.
      const Label next = below.empty() ? Label{} : label_of(below[0].text);
      if ((!list.empty() && last_ != &list) || (next.role == Role::letter && next.place == 0))
        return false;
    }
    for (Item& item : items) (last_ = &list_of(item))->push_back(std::move(item));
    return true;
  }

  bool is_asked_;
  std::vector<Item>* last_ = nullptr;
};

// Under "Match…", two columns with no labels are joined by drawing lines.
std::size_t read_bare_columns(Stretch lines, Matching& matching) {
  std::size_t used = 0;
  for (const Line& line : lines | std::views::take(most)) {
    const std::vector<Line> cells = cells_of(line, U"\t");
    if (cells.size() != 2 || line.text.size() > longest_line) break;
    const auto is_bold = [](const Line& each) { return (each.marks[0] & mark::bold) != 0; };
    const bool is_heading =
        (is_bold(cells[0]) && is_bold(cells[1])) || cells[0].text.ends_with(U" A");
    if (used++ == 0 && is_heading) continue;
    matching.prompts.push_back({{}, cells[0]});
    matching.choices.push_back({{}, cells[1]});
  }
  matching.keys.resize(matching.prompts.size());
  return used;
}

// "1-C, 2-A, 3-B", or only "C, A, B".
Texts keys_in(LettersView text, const Matching& matching) {
  Texts names;
  for (std::size_t at = 0; at < text.size() && text.size() < longest_line; ++at) {
    const bool goes_on = at > 0 && is_digit(text[at]) && is_digit(text[at - 1]);
    if (!is_digit(text[at]) && !is_letter(text[at])) continue;
    (goes_on ? names.back() : names.emplace_back()) += utf8_of(Letters{small(text[at])});
  }
  const auto is_choice = [&](const std::string& name) {
    return std::ranges::contains(matching.choices, name, &Option::name);
  };
  Texts keys(matching.prompts.size());
  if (names.size() == keys.size()) keys = names;
  for (std::size_t at = 0; names.size() == 2 * keys.size() && at < names.size(); at += 2) {
    if (is_choice(names[at])) std::swap(names[at], names[at + 1]);
    const auto prompt = std::ranges::find(matching.prompts, names[at], &Option::name);
    if (prompt != matching.prompts.end()) keys[prompt - matching.prompts.begin()] = names[at + 1];
  }
  return std::ranges::all_of(keys, is_choice) ? keys : Texts{};
}

// "Answer: 1-C, 2-A" under a section, on one line or two.
std::size_t read_own_keys(Stretch lines, Matching& matching) {
  for (std::size_t at = 0; at < lines.size() && at < 2; ++at) {
    const Label label = label_of(lines[at].text);
    const bool is_named = label.role == Role::key || label.role == Role::key_list;
    const LettersView rest = LettersView(lines[at].text).substr(is_named ? label.size : 0);
    if (rest.empty()) continue;
    Texts keys = keys_in(rest, matching);
    if (keys.empty()) break;
    matching.keys = std::move(keys);
    return at + 1;
  }
  return 0;
}

std::size_t read_lists(Stretch lines, bool is_asked, Matching& matching) {
  Lists lists(is_asked);
  const std::size_t used = lists.read(lines);
  if (lists.numbers.empty() || (!is_asked && lists.rows < fewest)) return 0;
  const int first = lists.numbers[0].label.place;
  const bool is_numbered = number_of(matching.instruction).has_value();
  if (is_numbered && first != 1) return 0;
  // With choices of their own under them, the lists are only part of a question's text.
  for (const Line& line : lines.subspan(used) | std::views::take(2)) {
    const Label label = label_of(line.text);
    if (label.role == Role::letter && label.place == 0 && !asks_to_match(line)) return 0;
    if (label.role != Role::text || line.is_heading) break;
  }
  matching.is_whole = is_numbered || lists.letters_lead;
  if (lists.letters_lead) std::swap(lists.numbers, lists.letters);
  for (const Item& item : lists.numbers) {
    matching.prompts.push_back({{}, item.body, utf8_of(item.label.name)});
    matching.keys.push_back(utf8_of(item.key));
  }
  for (const Item& item : lists.letters)
    matching.choices.push_back({{}, item.body, utf8_of(item.label.name)});
  return used + read_own_keys(lines.subspan(used), matching);
}

}  // namespace

std::optional<Matching> matching_at(Stretch lines) {
  Matching matching;
  std::size_t at = 0;
  for (; at < lines.size() && at < 2 && asks_to_match(lines[at]); ++at) {
    if (at == 0 || !number_of(lines[0])) matching.instruction = lines[at];
  }
  if (at == 0 &&
      (lines.empty() || (!lines[0].text.contains(U'\t') && !lines[0].text.contains(U"  "))))
    return std::nullopt;
  std::size_t used = read_lists(lines.subspan(at), at > 0, matching);
  if (used == 0 && at > 0) used = read_bare_columns(lines.subspan(at), matching);
  if (matching.prompts.size() < fewest || matching.choices.size() < 2) return std::nullopt;
  matching.lines = at + used;
  return matching;
}

Pieces pieces_for(Matching matching) {
  const Label own = label_of(matching.instruction.text);
  const int own_number = number_of(matching.instruction).value_or(-1);
  if (own.role != Role::text) matching.instruction = matching.instruction.part(own.size);
  if (matching.instruction.text.empty()) matching.instruction.add(U"↔");
  const bool has_numbers = number_in(matching.prompts[0].name).has_value();
  matching.is_whole = matching.is_whole || !has_numbers || !matching.keys[0].empty();
  const auto shared = std::make_shared<const Matching>(std::move(matching));
  const auto piece = [&](int number, const Line& line) {
    return Piece{{.role = Role::number, .place = number, .shape = U"q"}, line, shared};
  };
  if (shared->is_whole) return {piece(own_number, shared->instruction)};
  Pieces pieces;
  for (const Option& prompt : shared->prompts)
    pieces.push_back(piece(static_cast<int>(number_in(prompt.name).value_or(0)), prompt.body));
  return pieces;
}

std::vector<Draft> prompts_of(const Draft& whole) {
  const Matching& matching = *whole.matching;
  const Texts listed = whole.keys.empty() ? Texts{} : keys_in(letters_of(whole.keys[0]), matching);
  std::vector<Draft> drafts;
  for (std::size_t at = 0; at < matching.prompts.size(); ++at) {
    Draft& draft = drafts.emplace_back(whole);
    draft.stem = {matching.prompts[at].body};
    draft.keys.clear();
    if (!matching.keys[at].empty()) draft.keys.push_back(matching.keys[at]);
    if (!listed.empty()) draft.keys.push_back(listed[at]);
  }
  return drafts;
}

std::optional<std::size_t> partner_of(const Draft& prompt) {
  Texts texts;
  Texts names;
  for (const Option& choice : prompt.choices) {
    texts.push_back(choice.body.utf8());
    if (!choice.name.empty()) names.push_back(choice.name);
  }
  std::optional<std::size_t> partner;
  for (const std::string& key : prompt.keys) {
    // The key may say the prompt again.
    Letters said = letters_of(key);
    if (const Letters& asked = prompt.stem[0].text; said.starts_with(asked) && asked.size() > 1)
      said.erase(0, said.find_first_not_of(U" \t-–—→>:=", asked.size()));
    const std::vector<std::size_t> named = choices_named(utf8_of(said), texts, names).positions;
    if (named.size() != 1 || partner.value_or(named[0]) != named[0]) return std::nullopt;
    partner = named[0];
  }
  return partner;
}

}  // namespace qi::sets
