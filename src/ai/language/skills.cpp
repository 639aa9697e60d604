#include "ai/language/skills.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "ai/language/handover.hpp"
#include "ai/language/languages.hpp"

namespace qi::ai {
namespace {

using drills::Drill;
using drills::Recipe;

// Reads a subject in one language.
class SubjectReader {
 public:
  SubjectReader(const Phrasebook& book, int age)
      : book_(book),
        language_(drills::language_of(book.tag).value()),
        age_(age),
        spare_(book.stems(book.lesson_words)) {}

  // "Addition and subtraction" names two skills, and "adding and subtracting fractions" one.
  [[nodiscard]] std::vector<Recipe> recipes_for(const std::string& subject) const {
    const Texts said = book_.without_school_year(subject);
    std::vector<Recipe> found = fitting(said);
    if (!found.empty()) return found;
    const auto joined = [](const std::string&, const std::string& next) {
      return next != "and" && next != "et" && next != "y" && !next.starts_with("وال");
    };
    for (const auto part : said | std::views::chunk_by(joined)) {
      const std::vector<Recipe> own = fitting({part.begin(), part.end()});
      if (own.empty()) return {};
      found.append_range(own);
    }
    return found;
  }

 private:
  // Each synonym becomes the first of its row.
  [[nodiscard]] Stems meanings(const Texts& said) const {
    Stems found = book_.stems(said);
    for (const Texts& row : book_.synonyms) {
      const Stems alike = book_.stems(row);
      if (std::erase_if(found, [&](const std::string& stem) { return alike.contains(stem); }) > 0)
        found.merge(book_.stems(row.front()));
    }
    return found;
  }

  [[nodiscard]] Texts names_of(const Drill& drill) const {
    Texts names{std::string(drill.title.in(language_))};
    for (const DrillNames& each : book_.drills) {
      if (each.drill == drill.name || each.drill == "*") names.append_range(each.names);
    }
    return names;
  }

  [[nodiscard]] std::optional<Recipe> recipe_of(const Drill& drill, const Stems& subject) const {
    Stems left = subject;
    const auto is_said = [&](std::string_view phrase) {
      const Stems own = meanings(plain_words(phrase));
      if (own.empty() || !std::ranges::includes(subject, own)) return false;
      for (const std::string& stem : own) left.erase(stem);
      return true;
    };
    if (std::ranges::count_if(names_of(drill), is_said) == 0) return std::nullopt;
    Recipe recipe{std::string(drill.name), drill.level_for(age_), language_,
                  drills::Answers::choices};
    for (const drills::Option& option : drill.options) {
      for (const drills::Value& value : option.values) {
        if (is_said(value.title.in(language_)))
          recipe.options[std::string(option.name)].emplace_back(value.name);
      }
    }
    const auto is_spare = [&](const std::string& stem) {
      return is_number(stem) || spare_.contains(stem);
    };
    return std::ranges::all_of(left, is_spare) ? std::optional{recipe} : std::nullopt;
  }

  // Of several that fit, those nearest to the pupils' age.
  [[nodiscard]] std::vector<Recipe> fitting(const Texts& said) const {
    const Stems subject = meanings(said);
    std::map<int, std::vector<Recipe>> by_years_out;
    for (const Drill& drill : drills::all_drills()) {
      const int years_out = std::max({0, drill.ages.front() - age_, age_ - drill.oldest});
      if (const auto recipe = recipe_of(drill, subject)) by_years_out[years_out].push_back(*recipe);
    }
    return by_years_out.empty() ? std::vector<Recipe>{} : by_years_out.begin()->second;
  }

  const Phrasebook& book_;
  drills::Language language_;
  int age_;
  Stems spare_;
};

}  // namespace

std::vector<Recipe> drills_for(const WriteQuestions& task, const Content& content) {
  const Phrasebook* wanted = phrasebook_of(task, content);
  if (wanted == nullptr || !has_only_subject(task)) return {};
  std::vector<Recipe> found = SubjectReader(*wanted, task.age).recipes_for(task.subject);
  for (const Phrasebook& book : content.phrasebooks) {
    if (found.empty() && &book != wanted)
      found = SubjectReader(book, task.age).recipes_for(task.subject);
  }
  if (language_asked(task, content).empty()) return found;
  for (Recipe& recipe : found) recipe.language = drills::language_of(wanted->tag).value();
  return found;
}

bool deal_out(const WriteQuestions& task, std::vector<Pile> piles, Repeats repeats,
              const Content& content, Random& random, const Tell& tell) {
  random.shuffle(piles);
  tell(ModelChosen{"drills"});
  Handover handover(task, content, tell, repeats);
  const std::size_t turns = std::ranges::max(piles | std::views::transform(std::ranges::size));
  for (std::size_t turn = 0; turn < turns; ++turn) {
    for (const Pile& pile : piles) {
      if (turn < pile.size()) handover.consider({pile[turn]});
    }
  }
  if (handover.wanted() > 0) {
    const Saying no_more = say("This skill has no more different questions.");
    tell(Remark{handover.given() == 0 ? Phrase{no_more}
                                      : say("Only {} of the {} could be written. {}",
                                            handover.given(), task.count, no_more)});
  }
  return handover.wanted() == 0;
}

Result<> write_drills(const WriteQuestions& task, const std::vector<Recipe>& recipes,
                      const Content& content, Random& random, const Tell& tell) {
  // Enough to leave the count, once repeats and those that the teacher has are passed over.
  const std::size_t enough = (2UL * task.count) + (task.avoid ? task.avoid->size() : 0) + 1;
  std::vector<Pile> piles;
  for (const Recipe& recipe : recipes) {
    Result<Pile> made = make_questions(recipe, enough, random.next());
    if (!made) return pass_on(made);
    piles.push_back(std::move(*made));
  }
  if (deal_out(task, std::move(piles), Repeats::nearly, content, random, tell) && !task.like) {
    tell(Remark{say(
        "These come from Maths drills, which need no AI. There you can choose the level too.")});
  }
  return {};
}

}  // namespace qi::ai
