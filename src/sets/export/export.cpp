#include "sets/export/export.hpp"

#include <algorithm>
#include <format>

#include "formats/content/question_file.hpp"
#include "formats/json/json.hpp"
#include "formats/text/csv.hpp"
#include "quiz/kind.hpp"
#include "sets/export/fitting.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {

using quiz::Question;

std::string write_json(const Export& set) {
  const formats::Json file{{"title", set.title},
                           {"tags", set.tags},
                           {"questions", formats::write_questions(set.questions, set.pictures)}};
  return file.dump(2, ' ', false, formats::Json::error_handler_t::replace) + "\n";
}

std::string write_csv(const Export& set, bool semicolons) {
  const std::vector<Question> questions = fitted(set.questions, ExportFormat::csv).questions;
  std::size_t width = 2;
  for (const Question& question : questions)
    width = std::max(width, listed_answers(question).size());
  Texts heading{"Question", "Type"};
  for (std::size_t at = 1; at <= width; ++at) heading.push_back(std::format("Choice {}", at));
  heading.append_range(
      Texts{"Correct answer", "Tolerance", "Explanation", "Match case", "Keep order"});
  std::string csv = formats::csv_start + formats::csv_line(heading, semicolons);
  for (const Question& question : questions) {
    Texts cells{question.text, formats::name_of(question.kind)};
    cells.append_range(listed_answers(question));
    cells.resize(2 + width);
    Texts letters;
    for (std::size_t at = 0; at < question.choices.size(); ++at) {
      if (std::ranges::contains(question.correct, question.choices[at]))
        letters.push_back(letter_of(at));
    }
    cells.append_range(Texts{joined(letters, ", "), question.tolerance.value_or(""),
                             question.explanation, question.match_case == true ? "yes" : "",
                             question.keep_order == true ? "yes" : ""});
    for (std::string& cell : cells) {
      if (question.kind == quiz::QuestionKind::number && formats::needs_guard(cell, semicolons))
        cell = formats::respelt(cell, semicolons);
      cell = formats::text_cell(cell, semicolons);
    }
    csv += formats::csv_line(cells, semicolons);
  }
  return csv;
}

}  // namespace qi::sets
