#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "sets/import/readers.hpp"
#include "sets/reading/limits.hpp"
#include "sets/worksheets/labels.hpp"
#include "sets/worksheets/vocabulary.hpp"

namespace qi::sets {
namespace {

bool is_word(const std::string& text) {
  constexpr std::size_t longest = 40;
  const Letters letters = letters_of(std::string_view(text).substr(0, 4 * longest + 4));
  return letters.size() > 1 && letters.size() <= longest && is_letter(letters[0]) &&
         std::ranges::all_of(letters, [](char32_t letter) {
           return is_letter(letter) || LettersView(U"-'’").contains(letter) ||
                  (letter >= 0x300 && letter < 0x370);
         });
}

// Every second letter is left out. They follow in the order of the alphabet, so only one word fits.
std::string puzzle_of(const std::string& word) {
  Letters shown;
  Letters missing;
  bool hides = false;
  for (const char32_t letter : letters_of(one_line(word))) {
    if (!shown.empty()) shown += U' ';
    hides = hides && is_letter(letter);
    shown += hides ? U'_' : letter;
    if (hides) missing += letter;
    hides = !hides;
  }
  std::ranges::sort(missing);
  shown += U"\n(";
  for (const char32_t letter : missing) shown += {letter, U' '};
  shown.back() = U')';
  return utf8_of(shown);
}

}  // namespace

bool read_word_list(const Document& document, Harvest& harvest) {
  constexpr std::size_t fewest = 3;
  Texts list;
  std::string title;
  for (const Piece& piece : pieces_in(document.lines)) {
    const std::string text =
        utf8_of(list.empty() && piece.body().empty() ? piece.line.text : piece.body());
    const Texts own = pieces_of(replaced(text, "،", ","), ",;\t");
    if (std::ranges::all_of(own, is_word) && !piece.is(Role::heading)) {
      list.append_range(own);
    } else if (!list.empty() || (asks(piece.body()) && !has_blank(piece.body()))) {
      return false;
    } else if (title.empty() && !has_blank(piece.body()) && !text.ends_with('.')) {
      title = text;
    }
    keep_within(list.size(), most_items, say("questions"));
  }
  if (list.size() < fewest || document.lines.size() > 2 * list.size()) return false;
  harvest = {FileFormat::word_list, one_line(title)};
  std::set<std::string> seen;
  for (const std::string& word : list) {
    if (!seen.insert(word).second) continue;
    Candidate candidate(verbatim(word));
    candidate.question.kind = quiz::QuestionKind::text;
    candidate.set_text({puzzle_of(word)});
    candidate.add_typed(word);
    std::move(candidate).add_to(harvest);
  }
  return true;
}

}  // namespace qi::sets
