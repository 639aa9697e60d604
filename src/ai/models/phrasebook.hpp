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

// How a glossary is asked for, and how questions are made of each {word} and its {clue}.
struct GlossaryWording {
  std::string brief;
  std::string ask;  // With {subject}, {age} and {count}, as the next.
  std::string ask_more;
  Texts examples;
  Texts definite;  // Articles, as the next.
  Texts indefinite;
  std::string name;      // Asks for the word, where the clue begins with an article.
  std::string fit;       // Asks for it otherwise.
  std::string describe;  // Asks for the clue.
  std::string explanation;
};

// Practice in one point of grammar or spelling. A row is "item | answer | wrong; wrong; wrong", and
// may end with " | " and an explanation of its own.
struct GrammarTable {
  Texts names;
  int from_age = 0;
  std::string ask;
  std::string explanation;
  Texts rows;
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
  Texts grammar_words;  // They add nothing to the name of a grammar table.
  GlossaryWording glossary;
  std::string answering_brief;
  Texts answering_examples;

  // The words that carry a text's meaning, without capitals, accents, articles or plural endings.
  [[nodiscard]] Stems stems(std::string_view text) const;
  [[nodiscard]] Stems stems(const Texts& texts) const;
  // A subject's plain words, without any such as "year 4".
  [[nodiscard]] Texts without_school_year(std::string_view subject) const;
  [[nodiscard]] bool mentions(std::string_view text, const Texts& any) const;
  // How many of a text's words are this language's small ones.
  [[nodiscard]] int likeness(std::string_view text) const;
};

bool is_number(const std::string& word);

// In order and in small letters, with "l'heure" as two.
Texts plain_words(std::string_view text);

}  // namespace qi::ai
