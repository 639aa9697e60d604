#include "ai/language/grammar.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "ai/language/languages.hpp"
#include "core/text.hpp"

namespace qi::ai {
namespace {

using Tables = std::vector<const GrammarTable*>;

Texts fields_of(std::string_view row, char between) {
  Texts fields;
  for (const auto field : std::views::split(row, between))
    fields.push_back(trimmed(std::string_view(field)));
  return fields;
}

// Many tables go by a name such as "grammar". Those that are taught later are left out.
Tables suited_to(int age, Tables tables) {
  const int youngest = std::ranges::min(tables, {}, &GrammarTable::from_age)->from_age;
  std::erase_if(tables, [&](const auto* each) { return each->from_age > std::max(age, youngest); });
  return tables;
}

// Longer names come first, and then narrower ones, so that "past tense verbs" does not bring in
// "verbs" too.
Tables named_in(const WriteQuestions& task, const Phrasebook& book, const Content& content) {
  const Stems subject = book.stems(book.without_school_year(task.subject));
  std::map<Stems, Tables> by_name;
  for (const GrammarTable& table : content.grammar.at(book.tag)) {
    for (const std::string& name : table.names) {
      const Stems own = book.stems(name);
      if (std::ranges::includes(subject, own) && !std::ranges::contains(by_name[own], &table))
        by_name[own].push_back(&table);
    }
  }
  std::vector<std::pair<Stems, Tables>> names(by_name.begin(), by_name.end());
  std::ranges::sort(names, {}, [](const auto& each) {
    return std::pair{-std::ssize(each.first), each.second.size()};
  });
  Stems left = subject;
  Tables found;
  for (const auto& [name, tables] : names) {
    const auto is_in_name = [&](const std::string& stem) { return name.contains(stem); };
    // In "grammar: plurals", the wider name adds nothing.
    const bool is_wider = std::ranges::find_first_of(tables, found) != tables.end();
    if (std::erase_if(left, is_in_name) > 0 && !is_wider)
      found.append_range(suited_to(task.age, tables));
  }
  for (const Texts* spare : {&book.lesson_words, &book.grammar_words}) {
    for (const std::string& stem : book.stems(*spare)) left.erase(stem);
  }
  return left.empty() ? found : Tables{};
}

}  // namespace

Tables tables_for(const WriteQuestions& task, const Content& content) {
  const Phrasebook* wanted = phrasebook_of(task, content);
  if (wanted == nullptr || !has_only_subject(task)) return {};
  Tables found = named_in(task, *wanted, content);
  for (const Phrasebook& book : content.phrasebooks) {
    // An English dashboard asks for English, even when the subject is "le passé composé".
    if (found.empty() && (wanted->tag == "en" || language_asked(task, content).empty()))
      found = named_in(task, book, content);
  }
  return found;
}

Pile questions_of(const GrammarTable& table, Random& random) {
  Pile pile;
  for (const std::string& row : table.rows) {
    const Texts fields = fields_of(row, '|');
    const Blanks blanks{{"item", fields.at(0)}, {"answer", fields.at(1)}};
    quiz::Question question{
        .text = filled(table.ask, blanks),
        .choices = fields_of(fields.at(2), ';'),
        .correct = {fields.at(1)},
        .explanation = filled(fields.size() > 3 ? fields[3] : table.explanation, blanks)};
    question.choices.push_back(fields.at(1));
    random.shuffle(question.choices);
    pile.push_back(std::move(question));
  }
  random.shuffle(pile);
  return pile;
}

void write_grammar(const WriteQuestions& task, const Tables& tables, const Content& content,
                   Random& random, const Tell& tell) {
  std::vector<Pile> piles;
  for (const GrammarTable* table : tables) piles.push_back(questions_of(*table, random));
  deal_out(task, std::move(piles), Repeats::exactly, content, random, tell);
}

}  // namespace qi::ai
