#include "app/cli/drill_command.hpp"

#include <print>

#include "app/cli/import_command.hpp"
#include "app/common/secrets.hpp"
#include "app/school/drill_sets.hpp"
#include "formats/content/question_file.hpp"
#include "formats/json/loose.hpp"

namespace qi::app {
namespace {

void print_list(const formats::DrillList& list) {
  for (const formats::DrillSummary& drill : list.drills) {
    std::println("{}: {}.", drill.name, drill.description);
    std::println("  --level 1 to {}, for ages {} to {}", drill.ages.size(), drill.ages.front(),
                 drill.oldest);
    for (const formats::DrillOption& option : drill.options) {
      std::string values;
      for (const formats::DrillValue& value : option.values)
        values += (values.empty() ? "" : ",") + value.name;
      std::println("  --{} {}", option.name, values);
    }
  }
}

Result<drills::Recipe> recipe_of(const DrillOptions& options, drills::Language language) {
  if (options.name.empty())
    return refuse(Cause::malformed, "Name a drill. drill --list shows them.");
  return drills::find_drill(options.name).transform([&](const drills::Drill* found) {
    const int usual = options.age ? found->level_for(*options.age) : found->usual_level();
    drills::Recipe recipe{options.name, options.level.value_or(usual), language,
                          formats::loose_enum<drills::Answers>(options.answers).value(),
                          options.chosen};
    std::erase_if(recipe.options, [](const auto& option) { return option.second.empty(); });
    return recipe;
  });
}

void print_questions(std::vector<quiz::Question> questions, const DrillOptions& options) {
  const std::size_t different = questions.size();
  if (different < options.count)
    std::println(stderr, "There are only {} different questions, so they come round again.",
                 different);
  while (questions.size() < options.count)
    questions.push_back(questions[questions.size() - different]);
  if (options.json)
    return std::println(
        "{}", formats::print_json({{"questions", formats::write_questions(questions, {})}}));
  for (const quiz::Question& question : questions) {
    print_question(question);
    std::println("");
  }
}

}  // namespace

Result<> drill(const DrillOptions& options) {
  const Result<drills::Language> language = drill_language(options.language);
  if (!language) return pass_on(language);
  if (options.list) {
    const formats::DrillList list = drill_list(*language);
    options.json ? std::println("{}", formats::to_text(list)) : print_list(list);
    return {};
  }
  return recipe_of(options, *language)
      .and_then([&](const drills::Recipe& recipe) {
        return make_questions(recipe, options.count, options.seed.value_or(new_seed()));
      })
      .transform(
          [&](std::vector<quiz::Question> made) { print_questions(std::move(made), options); });
}

}  // namespace qi::app
