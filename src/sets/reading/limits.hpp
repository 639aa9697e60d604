#pragma once

#include <cstddef>
#include <utility>

#include "core/refusal.hpp"

// What an import will take, within the size of file that `os::read_file` allows.
// docs/files.md states these.
namespace qi::sets {

constexpr std::size_t megabyte = std::size_t{1024} * 1024;
constexpr std::size_t largest_unpacked = 100 * megabyte;
constexpr std::size_t most_packed_files = 20'000;
constexpr std::size_t most_items = 200'000;  // Questions, with those that cannot be played.
constexpr std::size_t most_cells = 2'000'000;
constexpr std::size_t most_columns = 100;
constexpr std::size_t most_sheets = 100;
constexpr std::size_t most_parts = 100'000;  // XML elements or GIFT answers, in one question.
constexpr std::size_t deepest_xml = 100;
constexpr std::size_t most_pages = 5000;
constexpr std::size_t most_lines = 500'000;  // In a worksheet, as are the next.
constexpr std::size_t most_letters = 20'000'000;
constexpr std::size_t longest_stem = 40;  // The lines of one question, above its choices.

// Thrown by a reader that cannot go on, and caught by `import_questions`.
struct Unreadable : PhrasedError {
  explicit Unreadable(Phrase message, Cause why = Cause::malformed)
      : PhrasedError(std::move(message)), cause(why) {}

  Cause cause;
};

// Gives up unless `amount` is within the limit. `what` follows the limit in the message.
inline void keep_within(std::size_t amount, std::size_t limit, Saying what) {
  if (amount <= limit) return;
  throw Unreadable(say("The file has more than {} {}. Split it into smaller ones.", limit, what),
                   Cause::too_large);
}

}  // namespace qi::sets
