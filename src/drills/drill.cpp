#include "drills/drill.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

#include "core/text.hpp"
#include "drills/catalogue.hpp"

namespace qi::drills {
namespace {

// After so many repeats in a row, a recipe is taken to have no more questions.
constexpr int most_repeats = 600;

template <class Named>
std::string names_of(const std::vector<Named>& items) {
  std::string names;
  for (const Named& item : items) (names += names.empty() ? "" : ", ") += item.name;
  return names;
}

Result<const Drill*> checked(const Recipe& recipe) {
  const Result<const Drill*> found = find_drill(recipe.drill);
  if (!found) return found;
  const Drill& drill = **found;
  if (recipe.level < 1 || recipe.level > drill.levels())
    return refuse(Cause::malformed, "This drill has levels 1 to {}.", drill.levels());
  for (const auto& [name, values] : recipe.options) {
    const auto option = std::ranges::find(drill.options, name, &Option::name);
    if (option == drill.options.end())
      return refuse(Cause::malformed, "This drill has no option called \"{}\".", name);
    for (const std::string& value : values) {
      if (std::ranges::contains(option->values, value, &Value::name)) continue;
      return refuse(Cause::malformed, "The option \"{}\" takes {}, and not \"{}\".", name,
                    names_of(option->values), value);
    }
  }
  return found;
}

// Other wrong choices do not make another question, and nor does typing its key.
Texts gist_of(const Question& question) {
  Texts gist = question.correct;
  for (std::string& key : gist)
    std::erase_if(key, [](char sign) { return sign < '0' || sign > '9'; });
  gist.insert(gist.end(), {question.text, question.picture ? question.picture->id : ""});
  return gist;
}

}  // namespace

std::optional<Language> language_of(std::string_view name) {
  constexpr std::array names{
      std::array{"en", "english", "english"}, std::array{"fr", "french", "français"},
      std::array{"es", "spanish", "español"}, std::array{"ar", "arabic", "العربية"}};
  const std::string wanted = folded(name.substr(0, name.find_first_of("-_")));
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (std::ranges::contains(names.at(at), wanted)) return static_cast<Language>(at);
  }
  return std::nullopt;
}

std::string_view Wording::in(Language language) const {
  return std::array{en, fr, es, ar}.at(static_cast<std::size_t>(language));
}

int Drill::level_for(int age) const {
  return std::max(1, static_cast<int>(std::ranges::upper_bound(ages, age) - ages.begin()));
}

std::span<const Drill> all_drills() {
  static const std::vector<Drill> drills = [] {
    std::vector<Drill> all;
    for (const auto some : {operation_drills, place_value_drills, integer_drills, fraction_drills,
                            decimal_drills, proportion_drills, measure_drills, area_drills,
                            angle_drills, equation_drills, expression_drills}) {
      all.append_range(some());
    }
    return all;
  }();
  return drills;
}

Result<const Drill*> find_drill(std::string_view name) {
  for (const Drill& drill : all_drills()) {
    if (drill.name == name) return &drill;
  }
  return refuse(Cause::not_found, "There is no drill called \"{}\".", name);
}

Result<std::vector<Question>> make_questions(const Recipe& recipe, std::size_t count,
                                             std::uint64_t seed) {
  return checked(recipe).transform([&](const Drill* drill) {
    Maker maker(*drill, recipe, Random(seed, 0).next());
    std::vector<Question> questions;
    std::set<Texts> seen;
    for (int repeats = 0; questions.size() < count && repeats < most_repeats; ++repeats) {
      Question question = drill->make_one(maker);
      if (!seen.insert(gist_of(question)).second) continue;
      questions.push_back(std::move(question));
      repeats = 0;
    }
    return questions;
  });
}

Result<std::string> title_of(const Recipe& recipe) {
  return checked(recipe).transform([&](const Drill* drill) {
    const Maker maker(*drill, recipe, 0);
    std::string chosen;
    for (const Option& option : drill->options) {
      const std::string name(option.name);
      if (!maker.was_chosen(name)) continue;
      Texts values;
      for (const Value& value : option.values) {
        if (std::ranges::contains(recipe.options.at(name), value.name))
          values.emplace_back(value.title.in(recipe.language));
      }
      chosen += (chosen.empty() ? "" : " · ") + maker.listed(values);
    }
    if (chosen.empty())
      chosen = maker.say({"level {1}", "niveau {1}", "nivel {1}", "المستوى {1}"}, recipe.level);
    return maker.say({"{1}: {2}", "{1} : {2}", "{1}: {2}", "{1}: {2}"},
                     drill->title.in(recipe.language), chosen);
  });
}

}  // namespace qi::drills
