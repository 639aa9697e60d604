#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "sets/reading/limits.hpp"
#include "sets/worksheets/labels.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

using Places = std::vector<std::size_t>;
constexpr std::size_t longest_run = 26;

void make_text(Piece& piece) {
  piece.label = {};
}

bool is_picture(const Piece& piece) {
  return piece.is(Role::text) && piece.line.text.empty();
}

bool is_one_letter(LettersView text) {
  if (text.starts_with(U'(')) text.remove_prefix(1);
  return !text.empty() && place_of(text[0]).value_or(99) < 8 &&
         text.substr(1).find_first_not_of(U".) ") == LettersView::npos;
}

bool is_question_or_key(const Piece& piece) {
  return asks(piece.body()) || (piece.is(Role::number) && is_one_letter(piece.body()));
}

// "1. A", "2. B" and "3. C" name the places on a diagram.
bool spells_alphabet(std::span<const Piece> list) {
  int place = 0;
  return std::ranges::all_of(list, [&](const Piece& each) {
    return each.body().size() == 1 && place_of(each.body()[0]) == place++;
  });
}

// Whether a list belongs to the numbered question above it. `stem` is the line just above the list.
bool owns(const Piece& owner, const Piece& stem, const Piece& start) {
  return owner.is(Role::number) &&
         (!start.is(Role::number) || &owner == &stem || start.line.indent > owner.line.indent ||
          (owner.label.shape == U"q" && !owner.matching));
}

class Roles {
 public:
  explicit Roles(Pieces& pieces) : pieces_(pieces) {}

  void settle() {
    each([&](std::size_t at) { find_loose_letter(at); });
    each([&](std::size_t at) { drop_rules(at); });
    drop_false_numbers();
    each([&](std::size_t at) { find_lettered_choices(at); });
    each([&](std::size_t at) { settle_lone_letter(at); });
    each([&](std::size_t at) { find_listed_choices(at); });
    each([&](std::size_t at) { settle_rest(at); });
    drop_steps();
  }

 private:
  void each(auto step) {
    for (std::size_t at = 0; at < pieces_.size(); ++at) step(at);
  }

  // Past either end there is a heading.
  [[nodiscard]] const Piece& piece(std::size_t at) const {
    static const Piece edge{{Role::heading}};
    return at < pieces_.size() ? pieces_[at] : edge;
  }

  // The nearest piece on one side that is not plain text.
  [[nodiscard]] const Piece& beyond_text(std::size_t at, bool after) const {
    for (std::size_t step = 1; step < longest_stem; ++step) {
      const Piece& other = piece(after ? at + step : at - step);
      if (!other.is(Role::text)) return other;
    }
    return piece(pieces_.size());
  }

  [[nodiscard]] std::size_t above_pictures(std::size_t at) const {
    std::size_t above = at - 1;
    while (is_picture(piece(above)) && at - above < 4) --above;
    return above;
  }

  [[nodiscard]] bool has_answers(std::size_t at) const {
    const Piece& next = beyond_text(at, true);
    return piece(at).matching || next.is(Role::key) || next.is(Role::choice) ||
           next.is(Role::bullet) || (next.is(Role::letter) && next.label.place == 0);
  }

  // "c Niger" has lost its bracket, if it stands between "b" and "d" or after "b".
  void find_loose_letter(std::size_t at) {
    const Label own = piece(at).is(Role::text) ? loose_label_of(piece(at).line.text) : Label{};
    if (own.role != Role::letter || asks(piece(at).line.text)) return;
    const Label& before = piece(at - 1).label;
    const Label after = piece(at + 1).is(Role::text) ? loose_label_of(piece(at + 1).line.text)
                                                     : piece(at + 1).label;
    const auto counts = [](const Label& low, const Label& high) {
      return low.role == Role::letter && high.role == Role::letter &&
             low.shape[0] == high.shape[0] && follows(high.name[0], low.name[0]);
    };
    if (own.place == 0 ? counts(own, after) : counts(before, own)) pieces_[at].label = own;
  }

  // A list under "Instructions" holds no questions, if it asks nothing and the questions follow it.
  void drop_rules(std::size_t heading) {
    if (piece(heading + 1).label.place != 1 || word_in(piece(heading).line.text) != Word::rules)
      return;
    std::size_t end = heading + 1;
    for (; piece(end).is(Role::number) && std::cmp_equal(piece(end).label.place, end - heading);
         ++end) {
      if (is_question_or_key(piece(end)) || has_answers(end)) return;
    }
    const Piece& next = beyond_text(end - 1, true);
    const Piece& first = next.is(Role::heading) ? beyond_text(end, true) : next;
    const bool is_reply = !is_question_or_key(first) && beyond_text(end, true).label.place == 2;
    if (!first.is(Role::number) || first.label.place != 1 || is_reply) return;
    for (std::size_t at = heading + 1; at < end; ++at) make_text(pieces_[at]);
  }

  // A number is a label if it counts on from another, or if a question follows it.
  void drop_false_numbers() {
    std::map<Letters, Places> by_shape;
    each([&](std::size_t at) {
      if (piece(at).is(Role::number) && piece(at).label.place >= 0)
        by_shape[piece(at).label.shape].push_back(at);
    });
    Places dropped;
    for (const Places& list : std::views::values(by_shape)) {
      const auto is_question = [&](std::size_t at) {
        return has_answers(at) || asks(piece(at).body()) || is_one_letter(piece(at).body());
      };
      const bool mostly_asks = 2 * std::ranges::count_if(list, is_question) > std::ssize(list);
      for (std::size_t at = 0; at < list.size(); ++at) {
        const Label& own = piece(list[at]).label;
        const auto near = std::span(list).subspan(at - std::min<std::size_t>(at, 10));
        const bool counts = std::ranges::any_of(near | std::views::take(21), [&](std::size_t each) {
          return std::abs(piece(each).label.place - own.place) == 1;
        });
        const bool stays =
            own.is_weak ? counts && mostly_asks : counts || own.place == 1 || is_question(list[at]);
        if (!stays && own.shape != U"q") dropped.push_back(list[at]);
      }
    }
    for (const std::size_t at : dropped) make_text(pieces_[at]);
  }

  [[nodiscard]] Places letter_run(std::size_t first) const {
    constexpr std::size_t most_between = 8;
    Places run{first};
    for (std::size_t at = first + 1; at < run.back() + most_between && run.size() < longest_run;
         ++at) {
      const Label& own = piece(at).label;
      const Label& last = piece(run.back()).label;
      if (own.role == Role::text) continue;
      if (own.role != Role::letter && own.role != Role::roman) break;
      const bool is_next = own.name.size() == 1 && follows(own.name[0], last.name[0]);
      const bool is_new = std::ranges::none_of(
          run, [&](std::size_t each) { return piece(each).label.name == own.name; });
      const bool is_beside = at == run.back() + 1 && own.shape == last.shape && own.place > 0;
      // A letter may be skipped or typed twice, and in columns they come out of order.
      const bool is_astray = is_beside && own.place < 8 && (is_new || own.name == last.name) &&
                             piece(at).body() != piece(run.back()).body();
      // In a list that counts on from the last question's, only the stem shows where it ends.
      const bool after_stem = at > run.back() + 1 && (leads_on(piece(at - 1).line.text));
      if ((!is_next && !is_astray) || after_stem) break;
      run.push_back(at);
    }
    return run;
  }

  void find_lettered_choices(std::size_t first) {
    if (!piece(first).is(Role::letter)) return;
    const Places run = letter_run(first);
    if (run.size() < 2) return;
    // "P:" and "Q:" would count on, and "В:" and "О:" are a question and its answer.
    if (piece(first).label.place > 0 && piece(first).label.shape.ends_with(U':')) return;
    // Two lists to match may have a line between them and the choices.
    const bool has_line =
        piece(first).body().contains(U"1.") && piece(run.back() + 1).is(Role::text);
    const std::size_t next = run.back() + (has_line ? 2 : 1);
    const Label& after = piece(next).label;
    const bool is_in_stem = after.role == Role::letter && after.place == 0 &&
                            after.shape != piece(first).label.shape && letter_run(next).size() > 1;
    for (const std::size_t at : run) {
      pieces_[at].label.role = Role::choice;
      if (is_in_stem) make_text(pieces_[at]);
    }
  }

  // After the choices, "(b)" or "b) Nile" again is the key, and so is "Any word: b".
  [[nodiscard]] std::optional<std::size_t> key_after_choices(std::size_t at) const {
    if (!piece(at - 1).is(Role::choice)) return std::nullopt;
    const LettersView text = piece(at).line.text;
    const auto repeats_choice = [&](LettersView key) {
      const Label label = label_of(key);
      for (std::size_t back = 1; piece(at - back).is(Role::choice) && back < 9; ++back) {
        if (piece(at - back).body() == key.substr(label.role == Role::letter ? label.size : 0))
          return true;
      }
      return false;
    };
    if (is_one_letter(text) || (piece(at).is(Role::text) && !text.empty() && repeats_choice(text)))
      return 0;
    if (piece(at).is(Role::letter)) {
      const bool is_unlike = piece(at).label.shape != piece(at - 1).label.shape;
      const bool explains = piece(at).body().find_first_of(U"-–—") == 0;
      if (repeats_choice(text) || (is_unlike && explains)) return 0;
    }
    const std::size_t colon = text.substr(0, 30).find_first_of(U":：");
    if (colon == LettersView::npos || colon == 0) return std::nullopt;
    const std::optional<Opening> word = opening_of(text);
    if (word && (word->word == Word::about || word->word == Word::section)) return std::nullopt;
    const std::size_t start = std::min(text.find_first_not_of(U" \t", colon + 1), text.size());
    if (is_one_letter(text.substr(start)) || repeats_choice(text.substr(start))) return start;
    return std::nullopt;
  }

  void settle_lone_letter(std::size_t at) {
    Piece& own = pieces_[at];
    if (!own.is(Role::letter) && !own.is(Role::text)) return;
    if (const auto start = key_after_choices(at)) return void(own.label = {Role::key, *start});
    // "P:" before "R:", in whatever letters the language has.
    const LettersView text = own.line.text;
    const std::size_t colon = text.substr(0, 3).find_first_of(U":：");
    const bool has_initial = colon != LettersView::npos && colon > 0 && is_letter(text[0]) &&
                             (colon == 1 || text[1] == U' ');
    const Piece& before = beyond_text(at, false);
    const bool answers =
        before.is(Role::choice) || (before.is(Role::number) && before.label.shape == U"q") ||
        (asks(piece(at - 1).line.text) && small(text.empty() ? 0 : text[0]) == U'a');
    const bool is_reply = has_initial || (own.is(Role::letter) && before.label.shape == U"q" &&
                                          (own.label.name == U"a" || own.label.name == U"r"));
    const std::size_t size = has_initial ? colon + 1 : own.label.size;
    if (is_reply && answers && !asks(text)) {
      own.label = {Role::key, size};
    } else if ((has_initial || own.is(Role::letter)) && asks(text) && !before.is(Role::number)) {
      own.label = {.role = Role::number, .size = size, .shape = has_initial ? U"q" : U"a"};
    } else {
      make_text(own);
    }
  }

  [[nodiscard]] std::size_t end_of_list(std::size_t first) const {
    const Piece& start = piece(first);
    std::size_t end = first + 1;
    for (; end - first < longest_run; ++end) {
      const Piece& own = piece(end);
      const bool counts = own.is(Role::bullet) || own.label.place == piece(end - 1).label.place + 1;
      if (!own.is(start.label.role) || own.label.shape != start.label.shape || !counts ||
          own.line.indent != start.line.indent)
        break;
      // One that has a list of its own is the next question.
      const Piece& next = piece(end + 1);
      const bool leads = (next.is(Role::number) && next.label.place == 1) ||
                         (next.is(Role::bullet) && own.is(Role::number)) ||
                         (next.is(Role::bullet) && next.line.indent > own.line.indent);
      if (leads && (asks(own.body()) || own.line.after_gap || own.body().ends_with(U':'))) break;
    }
    return end;
  }

  // Bullets or numbers under a question are its choices or, above lettered ones, part of its text.
  void find_listed_choices(std::size_t first) {
    const Piece& start = piece(first);
    const bool is_numbered = start.is(Role::number);
    if (is_numbered ? start.label.place != 1 || start.label.shape == U"q"
                    : !start.is(Role::bullet) && !start.is(Role::roman))
      return;
    const Piece& stem = piece(above_pictures(first));
    const bool under_bullet = stem.is(Role::bullet) && stem.line.indent < start.line.indent;
    if (!stem.is(Role::text) && !stem.is(Role::number) && !stem.is(Role::heading) && !under_bullet)
      return;
    const Piece& owner = beyond_text(first, false);
    if (&owner == &stem && stem.line.text.empty()) return;
    const std::size_t end = end_of_list(first);
    const auto list = std::span(pieces_).subspan(first, end - first);
    const auto asking = std::ranges::count_if(list, is_question_or_key);
    const bool names_places = asks(stem.line.text) && spells_alphabet(list);
    if (list.size() < 2 || (2 * asking >= std::ssize(list) && !names_places)) return;
    const bool above_choices = beyond_text(end - 1, true).is(Role::choice);
    if (above_choices && owner.is(Role::number))
      return std::ranges::for_each(list, make_text), void();
    const bool is_keyed =
        piece(end).is(Role::key) || std::ranges::any_of(list, [](const Piece& each) {
          return each.label.is_ticked && each.label.shape != U"-";
        });
    const bool is_asked =
        asks(stem.line.text) || is_keyed || under_bullet || owns(owner, stem, start);
    if (!is_asked || (is_numbered && (above_choices || list.size() > 8))) return;
    for (Piece& each : list) each.label.role = Role::choice;
  }

  // The numbered steps of a working lie between one question's key and the next question.
  void drop_steps() {
    const Label* asked = nullptr;
    Places steps;
    bool is_answered = false;
    for (std::size_t at = 0; at < pieces_.size(); ++at) {
      const Label& own = piece(at).label;
      if (own.role == Role::key || own.role == Role::why) is_answered = true;
      if (own.role != Role::number) continue;
      if (asked != nullptr && is_answered && own.shape != asked->shape && !has_answers(at)) {
        steps.push_back(at);
        continue;
      }
      if (asked != nullptr && own.shape == asked->shape && own.place == asked->place + 1) {
        for (const std::size_t step : steps) make_text(pieces_[step]);
      }
      steps.clear();
      asked = &own;
      is_answered = false;
    }
  }

  void settle_rest(std::size_t at) {
    Piece& own = pieces_[at];
    const Piece& next = beyond_text(at, true);
    std::size_t below = at + 1;
    while (is_picture(piece(below)) && below < at + 4) ++below;
    const bool leads = piece(below).is(Role::choice) || piece(below).is(Role::key);
    if (own.is(Role::bullet) && (asks(own.body()) || (leads && !piece(at - 1).is(Role::text) &&
                                                      !piece(at - 1).is(Role::number)))) {
      own.label.role = Role::number;
    } else if (own.is(Role::bullet) || own.is(Role::roman)) {
      make_text(own);
    } else if (own.is(Role::heading)) {
      const bool is_inside = beyond_text(at, false).is(Role::number) && next.is(Role::choice);
      const bool is_above_code =
          own.body().ends_with(U':') && next.is(Role::choice) && !leads_on(piece(below).line.text);
      if (leads || is_inside || is_above_code || asks(own.body())) make_text(own);
    } else if (own.is(Role::text) && !asks(own.body()) && !leads && own.body().size() < 100) {
      const std::optional<Opening> word = opening_of(own.body());
      const LettersView rest = word ? own.body().substr(word->size) : U"";
      const bool is_counted =
          rest.size() > 1 && !is_small(rest[1]) && (rest.size() == 2 || !is_small(rest[2]));
      if (word && word->word == Word::section && is_counted) own.label.role = Role::heading;
    }
  }

  Pieces& pieces_;
};

}  // namespace

void settle_roles(Pieces& pieces) {
  Roles(pieces).settle();
}

}  // namespace qi::sets
