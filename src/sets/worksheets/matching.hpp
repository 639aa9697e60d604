#pragma once

#include <optional>
#include <span>

#include "sets/worksheets/draft.hpp"

namespace qi::sets {

// Two lists to pair, side by side or one above the other. One of them is shuffled, so what stands
// in a row is no pair.
struct Matching {
  Line instruction;
  std::vector<Option> prompts;
  std::vector<Option> choices;
  Texts keys;  // One for each prompt, where they stand in the section itself. Any may be empty.
  // It is one question with one key, such as "1-C, 2-A". Otherwise each prompt has its own number.
  bool is_whole = false;
  std::size_t lines = 0;
};

// The one that these lines begin with.
std::optional<Matching> matching_at(std::span<const Line> lines);

// What stands for it among a worksheet's pieces.
Pieces pieces_for(Matching matching);

// A question with choices for each prompt of a whole one.
std::vector<Draft> prompts_of(const Draft& whole);

// The choice that a prompt's keys name, if they all name the same.
std::optional<std::size_t> partner_of(const Draft& prompt);

}  // namespace qi::sets
