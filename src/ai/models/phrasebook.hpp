#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace qi::ai {

using Texts = std::vector<std::string>;
using Stems = std::set<std::string>;

// What teachers call a drill, beside its title. "*" stands for every drill.
struct DrillNames {
  std::string drill;
  Texts names;
};

// The wording of a vocabulary question, with {word}, {foreign} and {language}.
struct PairWording {
  std::string ask_foreign;
  std::string ask_meaning;
  std::string explanation;
};

// What the writer knows of one language, from content/ai/phrasebooks. Examples are a request and
// its reply by turns: a small model answers in the language of its examples.
struct Phrasebook {
  std::string tag;
  Texts small_words;
  Texts pointing_words;  // They point at something that pupils are not shown.
  Texts choosing_words;  // Unless they are in one of these pairs.
  Texts class_words;     // A number after one is a school year.
  Texts lesson_words;    // They add nothing to the name of a skill.
  std::vector<Texts> synonyms;
  std::vector<DrillNames> drills;
  Texts vocabulary_words;
  PairWording pairs;
  Texts pair_examples;  // Each is a word and its German.
  Texts grammar_words;
  std::string why;  // Asks for the explanation of an {answer}.
  Texts setting_examples;
  Texts grammar_examples;
  Texts answering_examples;

  // The words that carry a text's meaning, without capitals, accents, articles or plural endings.
  [[nodiscard]] Stems stems(std::string_view text) const;
  [[nodiscard]] Stems stems(const Texts& texts) const;
  [[nodiscard]] bool mentions(std::string_view text, const Texts& any) const;
  // How many of a text's words are this language's small ones.
  [[nodiscard]] int likeness(std::string_view text) const;
};

// In order and in small letters, with "l'heure" as two.
Texts plain_words(std::string_view text);

}  // namespace qi::ai
