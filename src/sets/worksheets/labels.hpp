#pragma once

#include <memory>
#include <vector>

#include "sets/documents/document.hpp"

// What begins a line: "3.", "Question 3:", "b)", a bullet, "Answer:" and their like.
namespace qi::sets {

// `number` begins a question, with a number or only "Q:". Which letters, numbers and bullets are
// choices is settled later, from the lines around them.
enum class Role { text, heading, number, letter, roman, bullet, choice, key, key_list, why };

struct Label {
  Role role = Role::text;
  std::size_t size = 0;  // With the spaces after it.
  Letters name;          // What a key would call it: "b", "2" or "ii".
  int place = -1;        // A number's value, or a letter's place from 0.
  Letters shape;         // All that stays the same down a list.
  bool is_ticked = false;
  bool is_weak = false;  // It may well be the start of a sentence.
};

Label label_of(LettersView text);

// One that may stand in the middle of a line: "b)", "*b)" or "2.".
Label inner_label_of(LettersView text);

// A letter with only a space after it.
Label loose_label_of(LettersView text);

struct Matching;

// A line, or a stretch of one, that has one label.
struct Piece {
  Label label;
  Line line;
  std::shared_ptr<const Matching> matching;  // The section that it is, or is a prompt of.

  [[nodiscard]] bool is(Role role) const { return label.role == role; }
  [[nodiscard]] LettersView body() const { return LettersView(line.text).substr(label.size); }
};

using Pieces = std::vector<Piece>;

// Cuts up the lines that hold several choices, questions or keys.
Pieces pieces_in(const std::vector<Line>& lines);

// The stretches of a line between any of the marks, less the empty ones.
std::vector<Line> cells_of(const Line& line, LettersView marks);

// Whether two rows are a list of keys: numbers, above letters.
bool are_keys_across(std::string_view above, std::string_view below);

// Leaves no `letter`, `roman` or `bullet`: each is a choice, begins a question, or is only text.
void settle_roles(Pieces& pieces);

}  // namespace qi::sets
