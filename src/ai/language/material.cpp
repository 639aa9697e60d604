#include "ai/language/material.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace qi::ai {
namespace {

constexpr std::size_t shortest_passage = 150;
constexpr std::size_t fewest_quoted_words = 3;

// The pieces keep their spaces, so together they are the text.
template <UBreakIteratorType unit>
std::vector<std::string> cut(std::string_view text) {
  // This locale knows that "Dr." ends no sentence.
  static const unicode::Cutter cutter(unit, "en@ss=standard");
  std::vector<std::string> pieces;
  for (unicode::Cutter::Piece& piece : cutter.cut(text)) pieces.push_back(std::move(piece.text));
  return pieces;
}

// Sentences, or the words of one that is too long, as a list or a table often is.
std::vector<std::string> pieces_of(std::string_view text, std::size_t longest) {
  std::vector<std::string> pieces;
  for (std::string& sentence : sentences_of(text)) {
    if (sentence.size() <= longest) {
      pieces.push_back(std::move(sentence));
      continue;
    }
    for (std::string& word : cut<UBRK_LINE>(sentence)) {
      if (word.size() <= longest) pieces.push_back(std::move(word));
    }
  }
  return pieces;
}

}  // namespace

std::vector<std::string> sentences_of(std::string_view text) {
  // Text from a PDF has a line break wherever the page did.
  return cut<UBRK_SENTENCE>(one_line(text));
}

std::vector<std::string> passages_of(std::string_view material, std::size_t wanted,
                                     std::size_t longest) {
  const std::vector<std::string> pieces = pieces_of(material, longest);
  std::size_t size = 1;
  for (const std::string& piece : pieces) size += piece.size();
  const std::size_t count = std::max(std::min(wanted, size / shortest_passage), size / longest + 1);
  std::vector<std::string> passages(count);
  std::size_t passed = 0;
  for (const std::string& piece : pieces) {
    passages[(passed + piece.size() / 2) * count / size] += piece;
    passed += piece.size();
  }
  std::erase(passages, "");
  return passages;
}

std::size_t passage_for(std::size_t question, std::size_t count, std::size_t earlier_tries,
                        std::size_t passages) {
  // A second try stays with the passage if the next belongs to another question.
  const std::size_t onward = passages >= 2 * count ? earlier_tries : earlier_tries / 2;
  return ((2 * question + 1) * passages / (2 * count) + onward) % passages;
}

std::optional<std::string> find_quote(std::string_view quote, std::string_view passage) {
  const std::vector<std::string> wanted = words(folded(quote));
  if (wanted.size() < fewest_quoted_words) return std::nullopt;
  const std::vector<std::string> sentences = sentences_of(passage);
  std::vector<std::string> all;
  std::vector<std::size_t> sentence_of_word;
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    for (std::string& word : words(folded(sentences[at]))) all.push_back(std::move(word));
    sentence_of_word.resize(all.size(), at);
  }
  const auto found = std::ranges::search(all, wanted);
  if (found.empty()) return std::nullopt;
  const auto first = static_cast<std::size_t>(found.begin() - all.begin());
  std::string whole;
  for (std::size_t at = sentence_of_word[first]; at <= sentence_of_word[first + wanted.size() - 1];
       ++at) {
    whole += sentences[at];
  }
  return trimmed(whole);
}

}  // namespace qi::ai
