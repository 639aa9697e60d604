#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "sets/reading/scan.hpp"
#include "sets/worksheets/labels.hpp"

namespace qi::sets {

struct Option {
  Line label;
  Line body;
  std::string name;  // What a key calls it. A bullet has none.
  bool is_ticked = false;
};

// A question as it stands on the page, with all that might be its key.
struct Draft {
  int number = -1;
  bool has_label = false;
  std::vector<Line> stem;
  std::vector<Option> choices;
  Texts keys;               // From its own lines, and from a list.
  std::string counted_key;  // A bare number under its choices.
  Texts explanation;
  std::vector<Image> images_above;
  std::vector<Option> part_keys;  // For a question whose "choices" are questions of their own.
  std::shared_ptr<const Matching> matching;
  std::size_t lines = 0;
  bool has_key_line = false;
  bool under_keys = false;  // It stands under a heading such as "Answers".
  bool after_heading = false;
  bool is_judged = false;  // It is to be called true or false.
};

struct Drafts {
  std::vector<Draft> questions;
  Texts unnumbered_keys;    // The plain lines under a heading such as "Answers".
  std::vector<Line> stray;  // What belongs to no question.
  std::string title;
  std::vector<Phrase> changed;  // What the teacher should know of how the keys were read.
};

Drafts drafts_in(Pieces pieces);

// Takes out the numbered lines that are a list of keys, and gives each key to its question.
void apply_key_lists(Drafts& drafts);

// Finds the choices that have no labels, the parts of a question, and "True / False".
void settle_shapes(Drafts& drafts);

// Whether a text is or holds "true or false", in any known language.
bool offers_true_or_false(LettersView text);

// The choices of each question that stars, ticks, bold type or colour single out.
struct Marked {
  std::vector<std::size_t> right;
  bool is_unclear = false;
};

// Takes the stars and ticks off the choices, where they mark keys.
std::vector<Marked> marked_keys(std::span<Draft> drafts);

bool has_key_sign(LettersView text);

}  // namespace qi::sets
