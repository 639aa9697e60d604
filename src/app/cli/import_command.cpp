#include "app/cli/import_command.hpp"

#include <algorithm>
#include <print>

#include "formats/content/question_file.hpp"
#include "formats/json/loose.hpp"
#include "os/os.hpp"
#include "quiz/kind.hpp"
#include "sets/import/import.hpp"
#include "sets/reading/limits.hpp"

namespace qi::app {
namespace {

// The same mapping serves every sheet.
Result<std::vector<sets::TableChoice>> choices_of(const ImportOptions& options) {
  std::vector<sets::TableChoice> chosen;
  if (options.columns.empty()) return chosen;
  sets::Mapping mapping{
      .key = formats::loose_enum<sets::KeyStyle>(options.key).value_or(sets::KeyStyle::text),
      .first_row = options.first_row};
  for (const std::string& name : options.columns) {
    const auto role = formats::loose_enum<sets::ColumnRole>(name);
    if (!role)
      return refuse(Cause::malformed, "Each of --columns must be one of {}.",
                    std::format("{:n:}", formats::enumerator_names<sets::ColumnRole>()));
    mapping.roles.push_back(*role);
  }
  while (chosen.size() < sets::most_sheets)
    chosen.push_back({static_cast<int>(chosen.size()), mapping});
  return chosen;
}

std::string as_options(const sets::Mapping& mapping) {
  std::string columns;
  for (const sets::ColumnRole role : mapping.roles)
    columns += (columns.empty() ? "" : ",") + formats::name_of(role);
  return std::format("--columns {} --key {}", columns, formats::name_of(mapping.key));
}

Result<sets::Harvest> harvest_of(const ImportOptions& options) {
  const auto chosen = choices_of(options);
  if (!chosen) return pass_on(chosen);
  Result<sets::Harvest> found = os::read_file(options.file).and_then([&](std::string bytes) {
    return sets::import_questions(std::move(bytes), *chosen, {options.reverse, options.choices});
  });
  if (!found || !found->questions.empty()) return found;
  for (const sets::TableReading& table : found->tables) {
    if (!table.doubt) continue;
    return refuse(
        Cause::malformed,
        "The table is unclear: {}. Map it in the dashboard, or give import options such as {}.",
        *table.doubt, as_options(table.mapping));
  }
  return found;
}

formats::Json in_english(const std::vector<sets::Finding>& findings) {
  formats::Json list = formats::Json::array();
  for (const auto& [where, why] : findings)
    list.push_back({{"where", where.english()}, {"why", why.english()}});
  return list;
}

formats::Json unfinished_in(const sets::Harvest& found) {
  std::vector<quiz::Question> questions;
  for (const sets::Unfinished& each : found.unfinished) questions.push_back(each.question);
  return formats::write_questions(questions, found.pictures);
}

void print_findings(std::FILE* stream, const sets::Harvest& found) {
  for (const auto& [where, why] : found.skipped)
    std::println(stream, "Skipped {}: {}.", where.english(), why.english());
  for (const auto& [where, why] : found.changed)
    std::println(stream, "Changed {}: {}.", where.english(), why.english());
}

}  // namespace

void print_question(const quiz::Question& question) {
  std::println("{}", question.text);
  if (question.picture) std::println("  (Picture: {})", question.picture->alt);
  const bool has_slots = slots_of(question).has_value();
  for (std::size_t slot = 0; has_slots && slot < question.correct.size(); ++slot) {
    std::println("  {} → {}",
                 question.prompts ? question.prompts->at(slot) : std::to_string(slot + 1),
                 question.correct[slot]);
  }
  for (const std::string& choice : listed_answers(question)) {
    if (has_slots && std::ranges::contains(question.correct, choice)) continue;
    std::println("  {} {}{}", std::ranges::contains(question.correct, choice) ? '*' : '-', choice,
                 question.tolerance ? " ± " + *question.tolerance : "");
  }
  if (question.unit) std::println("  (In {}.)", *question.unit);
  if (question.form) std::println("  (It must be {}.)", formats::name_of(*question.form));
  if (question.match_case == true) std::println("  (Capitals matter.)");
  if (question.keep_order == true) std::println("  (The choices keep their order.)");
  if (!question.explanation.empty()) std::println("  {}", question.explanation);
}

Result<> import_file(const ImportOptions& options) {
  return harvest_of(options).transform([&](const sets::Harvest& found) {
    if (options.json) {
      return std::println(
          "{}", formats::print_json(
                    {{"format", formats::name_of(found.format)},
                     {"questions", formats::write_questions(found.questions, found.pictures)},
                     {"unfinished", unfinished_in(found)},
                     {"skipped", in_english(found.skipped)},
                     {"changed", in_english(found.changed)}}));
    }
    for (const quiz::Question& question : found.questions) {
      print_question(question);
      std::println("");
    }
    print_findings(stdout, found);
    std::println("{} read, {} skipped.", found.questions.size(), found.skipped.size());
  });
}

Result<std::vector<quiz::Question>> questions_in(const std::filesystem::path& file) {
  Result<sets::Harvest> found = harvest_of({file});
  if (!found) return pass_on(found);
  if (found->questions.empty()) {
    const auto& [where, why] = found->skipped.front();
    return refuse(Cause::malformed, "No question can be played. At {}, {}.", where, why);
  }
  print_findings(stderr, *found);
  return std::move(found->questions);
}

}  // namespace qi::app
