#include "app/routes/teacher/routes.hpp"
#include "app/school/drill_sets.hpp"
#include "app/school/library.hpp"

namespace qi::app {
namespace {

struct DrillQuery {
  std::optional<std::string> language;
};

Result<formats::DrillList> list_drills(Teacher&, const Query<DrillQuery>& query) {
  return drill_language(query.language.value_or("en")).transform(drill_list);
}

// It stores nothing: the set that it names is there whenever it is asked for.
Result<formats::LessonQuestions> name_drill(Teacher& teacher, const std::string& name,
                                            const OrEmpty<formats::WantedDrill>& wanted) {
  const Result<const drills::Drill*> drill = drills::find_drill(name);
  if (!drill) return pass_on(drill);
  const Result<drills::Language> language = drill_language(wanted.language.value_or("en"));
  if (!language) return pass_on(language);
  DrillSet set{{name, wanted.level.value_or((*drill)->usual_level()), *language,
                wanted.answers.value_or(drills::Answers::mixed)},
               wanted.seed.value_or(0)};
  for (const auto& [option, values] : wanted.options.value_or(std::vector<formats::DrillChoice>{}))
    set.recipe.options[option].append_range(values);
  return title_of(set.recipe).and_then([&](const std::string&) {
    return questions_of(teacher, set.id());
  });
}

}  // namespace

std::vector<Route> drill_routes() {
  return {
      route<list_drills>("GET /drills"),
      route<name_drill>("POST /drills/{name}"),
  };
}

}  // namespace qi::app
