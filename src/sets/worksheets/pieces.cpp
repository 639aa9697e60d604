#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "sets/reading/limits.hpp"
#include "sets/worksheets/labels.hpp"
#include "sets/worksheets/matching.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Cuts = std::vector<std::size_t>;
using Lines = std::vector<Line>;

Lines cut(const Line& line, Cuts cuts) {
  if (cuts.empty() || cuts[0] > 0) cuts.insert(cuts.begin(), 0);
  if (cuts.size() == 1) return {line};
  Lines parts;
  for (std::size_t at = 0; at < cuts.size(); ++at)
    parts.push_back(line.part(cuts[at], at + 1 < cuts.size() ? cuts[at + 1] : nowhere));
  for (std::size_t at = 0; at < line.images.size(); ++at) {
    const std::size_t place = at < line.image_places.size() ? line.image_places[at] : 0;
    const std::size_t part =
        std::ranges::lower_bound(cuts, std::max<std::size_t>(place, 1)) - cuts.begin() - 1;
    parts[part].images.push_back(line.images[at]);
    parts[part].image_places.push_back(place - cuts[part]);
  }
  parts.front().indent = line.indent;
  parts.front().after_gap = line.after_gap;
  return parts;
}

bool after_wide_gap(LettersView text, std::size_t at) {
  return at > 1 && is_space(text[at - 1]) && (text[at - 1] == U'\t' || is_space(text[at - 2]));
}

bool starts_word(LettersView text, std::size_t at) {
  return !is_space(text[at]) &&
         (at == 0 || is_space(text[at - 1]) || LettersView(U"?？：；").contains(text[at - 1]));
}

bool is_number(const Line& cell) {
  return std::ranges::all_of(cell.text, [](char32_t at) { return is_digit(at) || at == U'.'; });
}

Line entry(LettersView number, LettersView key) {
  Line line;
  line.add(Letters(number.substr(0, number.find(U'.'))) + U". " + Letters(key));
  return line;
}

// A row of numbers above a row of letters. Either may begin with a heading.
Lines keys_across(const Line& above, const Line& below) {
  if (above.text.size() > 400 || below.text.size() > 400) return {};
  Lines numbers = cells_of(above, U"\t ");
  numbers.erase(numbers.begin(), std::ranges::find_if(numbers, is_number));
  if (numbers.size() < 3 || !std::ranges::all_of(numbers, is_number)) return {};
  Lines keys = cells_of(below, U"\t ");
  const auto is_key = [](const Line& cell) {
    return cell.text.size() == 1 && place_of(cell.text[0]);
  };
  keys.erase(keys.begin(), std::ranges::find_if(keys, is_key));
  if (keys.size() != numbers.size() || !std::ranges::all_of(keys, is_key)) return {};
  Lines entries;
  for (const auto& [number, key] : std::views::zip(numbers, keys))
    entries.push_back(entry(number.text, key.text));
  return entries;
}

// "1-B, 2-C" or "1b 2a".
Lines packed_keys(LettersView text) {
  Lines entries;
  std::size_t at = 0;
  const auto skip = [&](LettersView any) {
    at = std::min(text.find_first_not_of(any, at), text.size());
  };
  while (at < text.size() && entries.size() <= most_items) {
    if (text[at] == U'Q') ++at;
    const std::size_t start = at;
    while (at < text.size() && is_digit(text[at])) ++at;
    const LettersView number = text.substr(start, at - start);
    skip(U" \t.-–:)(=→");
    if (number.empty() || at == text.size() || place_of(text[at]).value_or(99) > 7) return {};
    entries.push_back(entry(number, text.substr(at++, 1)));
    skip(U" \t,;.)|/-–،");
  }
  // One alone could be a choice such as "2a".
  const bool is_clear = entries.size() > 1 || text.find_first_of(U"-–:=→") != nowhere;
  return is_clear ? entries : Lines{};
}

// Where the labels that count on from one begin, with that one first.
struct Chain {
  Cuts cuts;
  Label second;
  bool is_wide = true;
};

Chain chain_from(LettersView text, std::size_t start, Label last) {
  Chain chain{{start}};
  for (std::size_t at = start + last.size; at < text.size(); ++at) {
    if (!starts_word(text, at)) continue;
    const Label label = inner_label_of(text.substr(at));
    if (label.role != last.role || label.shape != last.shape) continue;
    const bool is_wide = after_wide_gap(text, at);
    const bool is_next = label.role == Role::letter ? follows(label.name[0], last.name[0])
                                                    : label.place == last.place + 1;
    // In columns, "a)" may stand beside "c)".
    const bool is_empty = at == chain.cuts.back() + last.size;
    if (is_wide ? !is_next && label.place <= last.place : !is_next || is_empty) continue;
    if (chain.cuts.size() == 1) chain.second = label;
    chain.cuts.push_back(at);
    chain.is_wide = chain.is_wide && is_wide;
    at += label.size - 1;
    last = label;
  }
  return chain;
}

Cuts number_cuts(LettersView text, const Label& label, bool among_keys) {
  if (label.role != Role::number || label.is_weak || label.place < 0) return {};
  const Chain chain = chain_from(text, 0, label);
  return chain.is_wide || chain.cuts.size() > 2 || among_keys ? chain.cuts : Cuts{};
}

bool lists_keys(LettersView text) {
  const Label first = label_of(text);
  return packed_keys(text).size() > 1 ||
         (first.place == 1 && number_cuts(text, first, true).size() > 1);
}

// `below` is the label of the next line.
Cuts choice_cuts(LettersView text, const Label& label, const Label& below) {
  if (label.role == Role::letter) {
    const Chain chain = chain_from(text, 0, label);
    if (chain.cuts.size() > 1 && below.name != chain.second.name) return chain.cuts;
    if (label.shape.back() != U':') return {};
  }
  if (label.role == Role::key || label.role == Role::why) return {};
  if (below.role == Role::letter && below.place == 0 && !below.shape.ends_with(U':')) return {};
  for (std::size_t at = std::max<std::size_t>(label.size, 1); at < text.size(); ++at) {
    const Label first = starts_word(text, at) ? inner_label_of(text.substr(at)) : Label{};
    const bool is_bracketed = first.shape.ends_with(U')');
    if (first.role == Role::letter ? first.place != 0 : first.place != 1 || !is_bracketed) continue;
    const Chain chain = chain_from(text, at, first);
    const bool goes_on = below.shape == first.shape && first.role == Role::letter;
    const std::size_t needed = is_bracketed || chain.is_wide ? 2 : 3;
    return chain.cuts.size() >= needed || goes_on ? chain.cuts : Cuts{};
  }
  return {};
}

// "… Answer: b", but not "Choose the right answer: …".
Cuts key_cuts(LettersView text, const Label& own) {
  Cuts cuts;
  const std::size_t known = opening_of(text).value_or(Opening{}).size;
  for (std::size_t at = std::max(own.size, known) + 1; at < text.size() && cuts.size() < 2; ++at) {
    if (!starts_word(text, at)) continue;
    const LettersView rest = text.substr(at);
    const bool is_short = own.shape == U"q" && (rest.starts_with(U"A:") || rest.starts_with(U"R:"));
    if (!is_short && rest.substr(0, 28).find_first_of(U":：") == nowhere) continue;
    const Label label = label_of(rest.substr(0, 60));
    if (!is_short && (label.size == 0 || (label.role != Role::key && label.role != Role::why) ||
                      label.place >= 0))
      continue;
    const char32_t before = text[text.find_last_not_of(U" \t", at - 1)];
    if (after_wide_gap(text, at) || LettersView(U"?？؟.!_)").contains(before) ||
        (text[at] != small(text[at]) && !asks(rest) && rest.size() > label.size) ||
        !is_letter(text[at]) || rest.size() == label.size + 1 || own.role == Role::key) {
      cuts.push_back(at);
      at += label.size;
    }
  }
  return cuts;
}

// A row such as "3 | Which…? | Congo | Nile", whose cells have no labels.
Lines cells_as_lines(const Line& row, const Label& label) {
  if (!row.is_row || (label.role != Role::text && label.role != Role::number)) return {};
  const std::size_t end = row.text.find(U'\t', label.size);
  if (end == nowhere || !asks(LettersView(row.text).substr(0, end))) return {};
  Lines lines = cut(row, {end});
  const Lines cells = cells_of(lines.back(), U"\t");
  if (label_of(cells.front().text).role == Role::letter) return {};
  lines.pop_back();
  lines.append_range(cells);
  lines.front().after_gap = true;
  return lines;
}

// "Options: Congo, Nile, Niger".
Lines listed_options(const Line& line, const Label& label) {
  const std::optional<Opening> word = opening_of(line.text);
  if (label.role != Role::bullet || !word || word->word != Word::option) return {};
  const Line rest = line.part(label.size);
  Lines options;
  for (const Line& cell :
       cells_of(rest, rest.text.find_first_of(U";|") == nowhere ? U"," : U";|")) {
    options.emplace_back().add(U"• ");
    options.back().add(cell);
  }
  const bool is_plural = small(line.text[word->size - 1]) == U's';
  return is_plural ? options : Lines{};
}

// "Answer key", also with a title before it or a remark after it.
bool heads_keys(LettersView text) {
  if (text.size() > 70 || asks(text) || text.ends_with(U'.')) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto opening = starts_word(text, at) || text[at - (at > 0 ? 1 : 0)] == U'('
                             ? opening_of(text.substr(at))
                             : std::nullopt;
    if (!opening || opening->word != Word::key_list) continue;
    const LettersView before = text.substr(0, at);
    const LettersView after = text.substr(at + opening->size);
    const std::size_t last = before.find_last_not_of(U' ');
    const std::size_t next = after.find_first_not_of(U' ');
    const bool is_apart = (last == nowhere || !is_letter(before[last])) &&
                          (next == nowhere || !is_letter(after[next]));
    if (is_apart || (next == nowhere && text.substr(at).contains(U' '))) return true;
  }
  return false;
}

bool begins_with_box(const Line& line) {
  const LettersView start = LettersView(line.text).substr(0, 6);
  return start.contains(U"[ ]") || start.contains(U"[x]");
}

class Cutter {
 public:
  Pieces pieces;

  void add_line(const Line& line, const Label& below) {
    const Label label = label_of(line.text);
    if (line.runs_on && !pieces.empty() && (label.role == Role::text || label.is_weak)) {
      pieces.back().line.add(U" ");
      return pieces.back().line.add(line);
    }
    if (label.role == Role::key || label.role == Role::key_list) {
      const Line rest = line.part(label.size);
      const bool is_list = lists_keys(rest.text);
      // Where no question has had a key of its own, "Answers: b, a" is for them all.
      const bool is_for_all = rest.text.empty() || (line.after_gap && !has_keys_ && starts_ > 1);
      if (is_list || (label.role == Role::key_list && is_for_all)) {
        begin_keys(line.part(0, label.size));
        return rest.text.empty() ? void() : add_line(rest, below);
      }
    } else if (label.role == Role::text && heads_keys(line.text)) {
      return begin_keys(line);
    }
    // "Part B: 1-C, 2-A".
    const std::size_t colon = among_keys_ ? line.text.substr(0, 50).find(U": ") : nowhere;
    if (colon != nowhere && (label.role == Role::text || label.is_weak) &&
        lists_keys(line.part(colon + 1).text)) {
      pieces.push_back({{Role::heading}, line.part(0, colon)});
      return add_cut(line.part(colon + 1), below);
    }
    add_cut(line, below);
  }

  void add_cut(const Line& line, const Label& below) {
    const Label label = label_of(line.text);
    Lines parts = packed_keys(line.text);
    if (parts.empty()) parts = cells_as_lines(line, label);
    if (parts.empty()) parts = listed_options(line, label);
    if (parts.empty()) parts = cut(line, number_cuts(line.text, label, among_keys_));
    parts.front().is_heading = line.is_heading;
    for (const Line& part : parts) add_part(part, &part == &parts.back() ? below : Label{});
  }

  void add_matching(Matching matching) {
    starts_ += matching.prompts.size();
    pieces.append_range(pieces_for(std::move(matching)));
  }

 private:
  void begin_keys(const Line& heading) {
    pieces.push_back({{Role::key_list, heading.text.size()}, heading});
    among_keys_ = true;
  }

  void add_part(const Line& line, const Label& below) {
    for (const Line& stretch : cut(line, key_cuts(line.text, label_of(line.text)))) {
      Lines parts = cut(stretch, choice_cuts(stretch.text, label_of(stretch.text), below));
      // "A:" may stand before a line of choices, and commas between them.
      if (parts.size() > 2 && parts[0].text == U"A:") parts.erase(parts.begin());
      for (Line& part : parts) {
        if (&part != &parts.back() && (part.text.ends_with(U',') || part.text.ends_with(U';')))
          part.shorten(part.text.size() - 1);
        Label label = label_of(part.text);
        if (label.role == Role::key_list) label.role = Role::key;
        if (label.role == Role::text && line.is_heading) label.role = Role::heading;
        has_keys_ = has_keys_ || label.role == Role::key;
        starts_ += label.role == Role::number ? 1 : 0;
        pieces.push_back({std::move(label), std::move(part)});
        keep_within(pieces.size(), most_lines, say("lines"));
      }
    }
  }

  bool among_keys_ = false;
  bool has_keys_ = false;
  std::size_t starts_ = 0;
};

}  // namespace

Lines cells_of(const Line& line, LettersView marks) {
  Lines cells;
  for (std::size_t from = 0; from < line.text.size();) {
    const std::size_t to = std::min(line.text.find_first_of(marks, from), line.text.size());
    if (Line cell = line.part(from, to); !cell.text.empty()) cells.push_back(std::move(cell));
    from = to + 1;
  }
  return cells;
}

bool are_keys_across(std::string_view above, std::string_view below) {
  std::array<Line, 2> rows;
  rows[0].add(letters_of(above));
  rows[1].add(letters_of(below));
  return !keys_across(rows[0], rows[1]).empty();
}

Pieces pieces_in(const Lines& lines) {
  Cutter cutter;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (std::optional<Matching> matching = matching_at(std::span(lines).subspan(at))) {
      at += matching->lines - 1;
      cutter.add_matching(std::move(*matching));
      continue;
    }
    const bool is_last = at + 1 == lines.size();
    // Above boxes to tick, "Answers:" heads the choices.
    if (!is_last && word_in(lines[at].text) == Word::key_list && begins_with_box(lines[at + 1]))
      continue;
    const Lines keys = is_last ? Lines{} : keys_across(lines[at], lines[at + 1]);
    for (const Line& key : keys) cutter.add_line(key, {});
    if (!keys.empty()) {
      ++at;
      continue;
    }
    cutter.add_line(lines[at], is_last ? Label{} : label_of(lines[at + 1].text));
  }
  // Where nearly every line has a gap before it, gaps say nothing.
  const auto gaps = std::ranges::count_if(lines, &Line::after_gap);
  if (lines.size() > 3 && 10 * (gaps + 1) > 9 * std::ssize(lines)) {
    for (Piece& piece : cutter.pieces) piece.line.after_gap = false;
  }
  return std::move(cutter.pieces);
}

}  // namespace qi::sets
