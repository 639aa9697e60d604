#include "sets/export/export.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "core/text.hpp"
#include "formats/content/question_file.hpp"
#include "formats/json/json.hpp"
#include "formats/text/csv.hpp"
#include "quiz/number.hpp"
#include "sets/reading/html.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::Question;
using quiz::QuestionKind;

bool is_right(const Question& question, const std::string& choice) {
  return std::ranges::contains(question.correct, choice);
}

// Moodle wants a decimal point, and takes a bare * for a wildcard.
std::string typed_answer(const Question& question, const std::string& answer) {
  if (question.kind == QuestionKind::text) return replaced(answer, "*", "\\*");
  return plain_number(quiz::key_value(answer).value());
}

std::string tolerance_of(const Question& question) {
  return plain_number(quiz::key_value(question.tolerance.value_or("0")).value());
}

// A choice's percentage of the marks. In a multi-select, one wrong pick loses them all.
std::string weight_of(const Question& question, const std::string& choice) {
  if (question.kind != QuestionKind::multi) return is_right(question, choice) ? "100" : "0";
  const auto count = static_cast<double>(question.correct.size());
  return is_right(question, choice) ? std::format("{:.7g}", 100 / count) : "-100";
}

const std::string* picture_of(const Question& question, const Export& set) {
  const auto found = set.pictures.find(question.picture.value_or(quiz::Illustration{}).id);
  return found == set.pictures.end() ? nullptr : &found->second;
}

std::string with_picture(const Question& question, const std::string& source) {
  return std::format(R"({}<br><img src="{}" alt="{}">)", as_html(question.text), source,
                     escaped(question.picture.value().alt));
}

std::string gift_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view(":#={}~\\\n").contains(letter)) safe += '\\';
    safe += letter == '\n' ? 'n' : letter;
  }
  return safe;
}

// Moodle takes any "->" for a matching question's, and GIFT cannot escape one. A wildcard inside it
// matches the same answer. Moodle would also take a leading "[html]" for the name of a format.
std::string gift_typed(const Question& question, const std::string& answer) {
  return (answer.starts_with('[') ? "[plain]" : "") +
         gift_text(replaced(typed_answer(question, answer), "->", "-*>"));
}

// Moodle draws no TeX in plain text.
std::string gift_html(const std::string& html) {
  return "[html]" + gift_text(html);
}

std::string gift_answers(const Question& question) {
  if (question.kind == QuestionKind::true_false)
    return is_right(question, "True") ? "TRUE\n" : "FALSE\n";
  const bool is_number = question.kind == QuestionKind::number;
  std::string lines = is_number ? "#\n" : "\n";
  for (const std::string& answer : is_typed(question.kind) ? question.correct : Texts{}) {
    lines += std::format("\t=%100%{}{}\n", gift_typed(question, answer),
                         is_number ? ":" + tolerance_of(question) : "");
  }
  for (const std::string& choice : question.choices) {
    // One "=" makes it a question with a single pick.
    const bool first = question.kind == QuestionKind::choice && choice == question.correct.front();
    const std::string weight = weight_of(question, choice);
    const std::string mark = first ? "=" : weight == "0" ? "~" : "~%" + weight + "%";
    lines += std::format("\t{}{}\n", mark, gift_html(as_html(choice)));
  }
  return lines;
}

std::string xml_text(std::string_view element, std::string_view attributes, const std::string& html,
                     const std::string& more = "") {
  return std::format("    <{}{}><text>{}</text>{}</{}>\n", element, attributes, escaped(html), more,
                     element);
}

std::string xml_answers(const Question& question) {
  std::string xml;
  for (const std::string& answer : is_typed(question.kind) ? question.correct : Texts{}) {
    const bool is_number = question.kind == QuestionKind::number;
    xml += xml_text("answer", R"( fraction="100")", typed_answer(question, answer),
                    is_number ? "<tolerance>" + tolerance_of(question) + "</tolerance>" : "");
  }
  for (const std::string& choice : question.choices) {
    xml += xml_text("answer",
                    std::format(R"( fraction="{}" format="html")", weight_of(question, choice)),
                    question.kind == QuestionKind::true_false ? lower(choice) : as_html(choice));
  }
  if (question.kind == QuestionKind::multi) xml += "    <single>false</single>\n";
  if (question.kind == QuestionKind::choice || question.kind == QuestionKind::multi)
    xml += std::format("    <shuffleanswers>{}</shuffleanswers>\n", question.keep_order != true);
  if (question.kind == QuestionKind::text)
    xml += std::format("    <usecase>{:d}</usecase>\n", question.match_case == true);
  return xml;
}

}  // namespace

std::string write_json(const Export& set) {
  const formats::Json file{{"title", set.title},
                           {"tags", set.tags},
                           {"questions", formats::write_questions(set.questions, set.pictures)}};
  return file.dump(2, ' ', false, formats::Json::error_handler_t::replace) + "\n";
}

std::string write_csv(const Export& set, bool semicolons) {
  const auto answers_of = [](const Question& question) -> const Texts& {
    return is_typed(question.kind) ? question.correct : question.choices;
  };
  std::size_t width = 2;
  for (const Question& question : set.questions)
    width = std::max(width, answers_of(question).size());
  Texts heading{"Question", "Type"};
  for (std::size_t at = 1; at <= width; ++at) heading.push_back(std::format("Choice {}", at));
  heading.append_range(
      Texts{"Correct answer", "Tolerance", "Explanation", "Match case", "Keep order"});
  std::string csv = formats::csv_start + formats::csv_line(heading, semicolons);
  for (const Question& question : set.questions) {
    Texts cells{question.text, formats::name_of(question.kind)};
    cells.append_range(answers_of(question));
    cells.resize(2 + width);
    Texts letters;
    for (std::size_t at = 0; at < question.choices.size(); ++at) {
      if (is_right(question, question.choices[at])) letters.push_back(letter_of(at));
    }
    cells.append_range(Texts{joined(letters, ", "), question.tolerance.value_or(""),
                             question.explanation, question.match_case == true ? "yes" : "",
                             question.keep_order == true ? "yes" : ""});
    for (std::string& cell : cells) {
      if (question.kind == QuestionKind::number && formats::needs_guard(cell, semicolons))
        cell = formats::respelt(cell, semicolons);
      cell = formats::text_cell(cell, semicolons);
    }
    csv += formats::csv_line(cells, semicolons);
  }
  return csv;
}

std::string write_gift(const Export& set) {
  std::string gift = "// " + one_line(set.title) + "\n";
  for (const auto [place, question] : std::views::enumerate(set.questions)) {
    const std::string* picture = picture_of(question, set);
    const std::string text = picture == nullptr
                                 ? as_html(question.text)
                                 : with_picture(question, formats::data_url(*picture));
    const std::string why = question.explanation.empty()
                                ? ""
                                : "\t####" + gift_html(as_html(question.explanation)) + "\n";
    gift += std::format("\n::Q{}::{}{{{}{}}}\n", place + 1, gift_html(text), gift_answers(question),
                        why);
  }
  return gift;
}

std::string write_moodle_xml(const Export& set) {
  constexpr std::array types{"multichoice", "multichoice", "truefalse", "shortanswer", "numerical"};
  constexpr std::string_view html = R"( format="html")";
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
  for (const auto [place, question] : std::views::enumerate(set.questions)) {
    xml += std::format("  <question type=\"{}\">\n",
                       types.at(static_cast<std::size_t>(question.kind)));
    xml += xml_text("name", "", std::format("{} {}", one_line(set.title), place + 1));
    if (const std::string* picture = picture_of(question, set)) {
      const std::string type = formats::media_type_of(*picture).value_or("");
      const std::string name = "picture." + type.substr(type.find('/') + 1);
      xml += xml_text("questiontext", html, with_picture(question, "@@PLUGINFILE@@/" + name),
                      std::format(R"(<file name="{}" path="/" encoding="base64">{}</file>)", name,
                                  formats::to_base64(*picture)));
    } else {
      xml += xml_text("questiontext", html, as_html(question.text));
    }
    xml += xml_text("generalfeedback", html, as_html(question.explanation));
    xml += xml_answers(question) + "  </question>\n";
  }
  return xml + "</quiz>\n";
}

}  // namespace qi::sets
