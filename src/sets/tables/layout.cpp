#include "sets/tables/layout.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "core/text.hpp"
#include "sets/tables/columns.hpp"
#include "sets/tables/headings.hpp"
#include "sets/tables/keys.hpp"

namespace qi::sets {
namespace {

using enum ColumnRole;
using Roles = std::vector<ColumnRole>;
using Rows = std::vector<const Row*>;
constexpr std::size_t rows_sampled = 300;
constexpr std::size_t rows_above_heading = 30;

std::ptrdiff_t filled(const Row& row) {
  return std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
}

// One column, read in one way as the key, and what it then makes right in each row.
struct Reading {
  std::size_t column = 0;
  KeyStyle style = KeyStyle::text;
  Roles roles;
  int fits = 0;
  std::vector<std::optional<std::vector<std::size_t>>> named;
};

Phrase describe(const Reading& reading) {
  constexpr std::array meanings{say("the right choice's own text"), say("its letter"),
                                say("its place, counting from 1"),
                                say("its place, counting from 0")};
  return say("column {} could be {}", letter_of(reading.column),
             meanings.at(static_cast<std::size_t>(reading.style)));
}

class Surveyor {
 public:
  Surveyor(Rows rows, const Row& heading, Hints hints)
      : rows_(std::move(rows)), heading_(heading), hints_(std::move(hints)) {
    std::size_t width = heading.cells.size();
    for (const Row* row : rows_) width = std::max(width, row->cells.size());
    columns_ = columns_of(rows_, width);
    roles_.resize(width, unused);
    for (std::size_t at = 0; at < width; ++at) {
      const ColumnRole hint = hints_[at].value_or(columns_[at].names_kinds ? kind : choice);
      if (hint == explanation || hint == kind || hint == tolerance || hint == picture ||
          hint == also_right || hint == match_case || hint == keep_order) {
        roles_[at] = hint;
      } else if (hint != unused && (columns_[at].filled > 0 || hints_[at])) {
        free_.push_back(at);
      }
    }
  }

  Layout survey() {
    if (free_.size() < 2)
      return {{roles_}, say("it has no column of questions beside one of answers")};
    question_ = find_question();
    roles_[question_] = question;
    std::erase_if(free_, [&](std::size_t at) {
      return at == question_ || (at < question_ && !hints_[at] && columns_[at].counts_up);
    });
    if (free_.empty()) return {{roles_}, say("it has no column of answers")};
    Layout layout = keyed().or_else([&] { return std::optional{unkeyed()}; }).value();
    layout.mapping.any_one = hints_.any_one;
    if (!hints_.is_heading) find_explanation(layout.mapping.roles);
    if (lacks_questions(layout.mapping.roles)) {
      layout.doubt = say("column {} may hold labels or row numbers, and not the questions",
                         letter_of(question_));
    }
    return layout;
  }

 private:
  [[nodiscard]] std::vector<std::size_t> hinted(ColumnRole role) const {
    std::vector<std::size_t> found = free_;
    std::erase_if(found, [&](std::size_t at) { return hints_[at] != role; });
    return found;
  }

  // Questions come before their answers, and after any number, topic or short name.
  [[nodiscard]] std::size_t find_question() const {
    const auto length_of = [&](std::size_t at) { return columns_[at].length; };
    if (const auto named = hinted(question); !named.empty())
      return std::ranges::max(named, {}, length_of);
    const std::size_t asking = std::ranges::max(
        free_, {}, [&](std::size_t at) { return columns_[at].asking * columns_[at].filled; });
    if (columns_[asking].asking * columns_[asking].filled >= 0.3) return asking;
    std::size_t place = 0;
    while (place + 2 < free_.size() && hints_[free_[place + 1]] != choice) {
      const Column& own = columns_[free_[place]];
      const bool shorter =
          2.5 * own.length < length_of(free_[place + 1]) && free_.size() > place + 3;
      if (!own.counts_up && !own.repeats && !shorter) break;
      ++place;
    }
    return free_[place];
  }

  // A table of choices that has lost its questions still has a likeliest column for them.
  [[nodiscard]] bool lacks_questions(const Roles& roles) const {
    const Column& own = columns_[question_];
    return hints_[question_] != question && std::ranges::contains(roles, choice) &&
           own.asking < 0.3 && (own.repeats || (own.counts_up && own.numbers == 1));
  }

  // The choices stand side by side after the question, and are like one another.
  [[nodiscard]] Roles with_choices(std::size_t key_column) const {
    Roles roles = roles_;
    roles[key_column] = key;
    std::vector<std::size_t> run = hinted(choice);
    if (run.empty()) run = hinted(choices);
    std::erase(run, key_column);
    const bool named = !run.empty();
    for (const std::size_t at : named || hints_.is_heading ? std::vector<std::size_t>{} : free_) {
      if (at < question_ || (at == key_column && run.empty())) continue;
      if (at == key_column || (!run.empty() && !are_alike(columns_[run.front()], columns_[at])))
        break;
      run.push_back(at);
      if (run.size() == 1 && columns_[at].packed > 0.8) break;
    }
    for (const std::size_t at : run)
      roles[at] = run.size() == 1 && columns_[at].packed > 0.5 ? choices : choice;
    return roles;
  }

  [[nodiscard]] std::optional<Reading> attempt(std::size_t column, KeyStyle style) const {
    Reading reading{column, style, with_choices(column)};
    int tried = 0;
    for (const Row* row : rows_) {
      const Choices offered = choices_in(*row, heading_, reading.roles);
      const bool has_choices =
          std::ssize(offered.texts) - std::ranges::count(offered.texts, "") > 1;
      reading.named.push_back(has_choices ? named_by((*row)[column], style, offered)
                                          : std::nullopt);
      tried += has_choices && (hints_[column] != key || !(*row)[column].empty()) ? 1 : 0;
      reading.fits += reading.named.back() ? 1 : 0;
    }
    return reading.fits > 0 && 2 * reading.fits >= tried ? std::optional{std::move(reading)}
                                                         : std::nullopt;
  }

  // A small number could be a key by chance, so a letter or a choice's text is better evidence.
  [[nodiscard]] std::vector<Reading> readings() const {
    std::vector<Reading> found;
    const std::vector<std::size_t> named = hinted(key);
    for (const std::size_t column : named.empty() ? free_ : named) {
      if (hints_[column] == choice) continue;
      for (const KeyStyle style :
           {KeyStyle::text, KeyStyle::letter, KeyStyle::from_one, KeyStyle::from_zero}) {
        if (auto reading = attempt(column, style)) found.push_back(std::move(*reading));
      }
    }
    const auto prefer = [&](auto is_better) {
      if (std::ranges::any_of(found, is_better)) std::erase_if(found, std::not_fn(is_better));
    };
    std::ranges::stable_sort(found, std::greater{}, &Reading::fits);
    const int most = found.empty() ? 0 : found.front().fits;
    prefer([&](const Reading& each) { return 10 * each.fits >= 9 * most; });
    prefer([&](const Reading& each) {
      return columns_[each.column].numbers < 0.5 && each.style <= KeyStyle::letter;
    });
    prefer([&](const Reading& each) { return !columns_[each.column].constant; });
    if (hints_.is_template)
      prefer([](const Reading& each) { return each.style == KeyStyle::from_one; });
    return found;
  }

  [[nodiscard]] bool disagree(const Reading& best, const Reading& other) const {
    // A single 0, or a single key as large as the count of choices, settles where counting starts.
    const bool both_count = best.style >= KeyStyle::from_one && other.style >= KeyStyle::from_one;
    if (both_count && best.column == other.column)
      return best.fits == other.fits && !hints_.numbers_from_one;
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      if (!best.named[at] || !other.named[at]) continue;
      const auto first_named = [&](const Reading& reading) {
        return choices_in(*rows_[at], heading_, reading.roles).texts[reading.named[at]->front()];
      };
      if (first_named(best) != first_named(other)) return true;
    }
    return false;
  }

  [[nodiscard]] std::optional<Layout> keyed() const {
    const std::vector<Reading> found =
        hints_.names_wrong_answers ? std::vector<Reading>{} : readings();
    if (found.empty()) return std::nullopt;
    const Reading& best = found.front();
    Layout layout{{best.roles, best.style}, {}, true};
    for (const Reading& other : found | std::views::drop(1)) {
      if (layout.doubt || !disagree(best, other)) continue;
      layout.doubt = say("the right answers can be read in two ways: {}, or {}", describe(best),
                         describe(other));
    }
    return layout;
  }

  // No column names a choice. Either answers are typed, or the right one has a column of its own.
  [[nodiscard]] Layout unkeyed() const {
    const std::vector<std::size_t> named = hinted(key);
    const auto next = std::ranges::upper_bound(free_, question_);
    const std::size_t column = !named.empty()        ? named.front()
                               : next == free_.end() ? free_.front()
                                                     : *next;
    Layout layout{{with_choices(column), KeyStyle::apart}, {}, hints_.is_heading};
    Roles& roles = layout.mapping.roles;
    const auto first = std::ranges::find_if(
        roles, [](ColumnRole role) { return role == choice || role == choices; });
    if (rows_.empty()) return layout;
    if (first == roles.end()) {
      if (named.size() > 1) {
        layout.doubt = say("column {} or column {} could be the right answer", letter_of(named[0]),
                           letter_of(named[1]));
      }
      return layout;
    }
    const bool stands_apart = hints_[first - roles.begin()] && hints_[column] != choice &&
                              columns_[column].filled > 0.5 &&
                              column < static_cast<std::size_t>(first - roles.begin());
    if (stands_apart && !hints_.names_wrong_answers &&
        names_alternatives(heading_[first - roles.begin()])) {
      settle_alternatives(layout, first - roles.begin());
    } else if (std::ranges::contains(roles, kind) && !hints_.names_wrong_answers &&
               columns_[column].filled == 0) {
      layout.mapping.key = KeyStyle::letter;
    } else if (!hints_.names_wrong_answers && !stands_apart) {
      layout.doubt =
          say("no column names one of the choices, so column {} may or may not be the right answer",
              letter_of(column));
    }
    return layout;
  }

  // Wrong choices come two or more to a question, and other right answers only where there are any.
  void settle_alternatives(Layout& layout, std::size_t first) const {
    Roles& roles = layout.mapping.roles;
    const auto with_few = std::ranges::count_if(rows_, [&](const Row* row) {
      const Texts texts = choices_in(*row, heading_, roles).texts;
      return std::ssize(texts) - std::ranges::count(texts, "") < 2;
    });
    if (2 * with_few >= std::ssize(rows_)) {
      std::ranges::replace(roles, choice, also_right);
      std::ranges::replace(roles, choices, also_right);
    } else {
      layout.doubt =
          say("column {} may hold wrong choices, or more right answers", letter_of(first));
    }
  }

  void find_explanation(Roles& roles) const {
    for (const std::size_t at : free_) {
      const bool fits = at > question_ && roles[at] == unused && columns_[at].length > 15 &&
                        !columns_[at].repeats;
      if (fits && !std::ranges::contains(roles, explanation)) roles[at] = explanation;
    }
  }

  Rows rows_;
  const Row& heading_;
  Hints hints_;
  std::vector<Column> columns_;
  Roles roles_;
  std::vector<std::size_t> free_;  // The columns that could be the question, a choice or the key.
  std::size_t question_ = 0;
};

// Whether a row is unlike those below it, as a heading in an unknown language would be.
bool stands_out(const Row& row, const Rows& below, const Mapping& mapping) {
  const auto column_of = [&](ColumnRole role) {
    return static_cast<std::size_t>(std::ranges::find(mapping.roles, role) - mapping.roles.begin());
  };
  const std::size_t asked = column_of(question);
  const std::size_t answer = column_of(key);
  if (answer == mapping.roles.size() || is_asking(row[asked])) return false;
  if (mapping.key != KeyStyle::apart)
    return !named_by(row[answer], mapping.key, choices_in(row, {}, mapping.roles));
  const std::vector<Column> columns = columns_of(below, mapping.roles.size());
  const auto has_digit = [](const std::string& cell) {
    return cell.find_first_of("0123456789") != std::string::npos;
  };
  return std::ranges::count(hints_in(row).roles, choice) > 1 || columns[asked].asking > 0.8 ||
         (columns[answer].numbers == 1 && !has_digit(row[answer] + row[asked]));
}

// Several "alternative answers" that stand before the key are the choices that it picks from.
void offer_alternatives(Hints& hints) {
  const std::ranges::subrange before(hints.roles.begin(), std::ranges::find(hints.roles, key));
  if (std::ranges::count(before, also_right) > 1 && !std::ranges::contains(hints.roles, choice))
    std::ranges::replace(before, std::optional{also_right}, std::optional{choice});
}

}  // namespace

Layout find_layout(const Table& table) {
  if (table.stated) return {*table.stated, {}, true};
  Rows rows;
  for (const Row& row : table.rows) {
    if (filled(row) > 1 && rows.size() < rows_sampled) rows.push_back(&row);
  }
  if (rows.empty()) return {{}, say("it has no column of questions beside one of answers")};
  const auto top = rows | std::views::take(rows_above_heading);
  auto first = std::ranges::find_if(top, [](const Row* row) { return hints_in(*row).is_heading; });
  const bool understood = first != top.end();
  if (!understood) {
    // A title, or a line for a name and a date, is narrower than the table.
    const std::ptrdiff_t usual = filled(*rows[rows.size() / 2]);
    first =
        std::ranges::find_if(rows, [&](const Row* row) { return 5 * filled(*row) >= 3 * usual; });
  }
  const Row& heading = **first;
  const Rows below(first + 1, rows.end());
  if (!below.empty() || understood) {
    Hints hints = hints_in(heading);
    if (!understood) {
      if (std::ranges::count(hints.roles, choice) < 2) hints = {};
      for (auto& role : hints.roles) role = role == choice ? role : std::nullopt;
    }
    offer_alternatives(hints);
    Layout layout = Surveyor(below, heading, std::move(hints)).survey();
    layout.mapping.first_row = heading.number + 1;
    if (understood || stands_out(heading, below, layout.mapping)) return layout;
  }
  Layout layout = Surveyor(rows, Row{}, {}).survey();
  layout.mapping.first_row = rows.front()->number;
  return layout;
}

}  // namespace qi::sets
