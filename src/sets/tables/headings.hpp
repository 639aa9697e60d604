#pragma once

#include <optional>
#include <vector>

#include "sets/tables/table.hpp"

namespace qi::sets {

// What a row would say of its columns, if it were the heading.
struct Hints {
  std::vector<std::optional<ColumnRole>> roles;
  bool names_wrong_answers = false;
  bool numbers_from_one = false;  // "Option 1", and no sign that the key is an index.
  bool is_template = false;       // Of Kahoot, Blooket or Quizizz, whose keys are places from 1.
  bool any_one = false;           // Kahoot and Blooket take any one of several right answers.
  bool is_heading = false;        // It names the question's column, and a key's or a choice's.

  [[nodiscard]] std::optional<ColumnRole> operator[](std::size_t column) const {
    return column < roles.size() ? roles[column] : std::nullopt;
  }
};

// Two headings differ in one place, where the second has the next digit or letter.
bool counts_on(const std::string& first, const std::string& second);

// Headings that count, as "Vaihtoehto 1" and "Vaihtoehto 2" do, mark choices in any language.
// Common words for the other columns are known in some.
Hints hints_in(const Row& row);

// "Alternative 1" is a wrong choice to some teachers, and another right answer to others.
bool names_alternatives(const std::string& heading);

// Such as "Accepted answers", under which one cell may hold several.
bool names_several(const std::string& heading);

bool says_yes(const std::string& cell);

// The kinds that a table can name. `other` cannot be played.
enum class NamedKind { choice, multi, typed, number, true_false, other, uninformative };

std::optional<NamedKind> kind_named(const std::string& cell);

}  // namespace qi::sets
