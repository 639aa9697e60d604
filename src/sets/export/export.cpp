#include "sets/export/export.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/numbered.hpp"
#include "core/text.hpp"
#include "formats/content/question_file.hpp"
#include "formats/json/json.hpp"
#include "formats/text/csv.hpp"
#include "quiz/kind.hpp"
#include "quiz/number.hpp"
#include "sets/reading/html.hpp"
#include "sets/reading/scan.hpp"

namespace qi::sets {
namespace {

using quiz::Question;

// Moodle wants a decimal point.
std::string moodle_number(std::string_view number) {
  return plain_number(quiz::key_value(number.empty() ? "0" : number).value());
}

// Moodle takes a bare * for a wildcard.
std::string moodle_words(const std::string& answer) {
  return replaced(answer, "*", "\\*");
}

// A choice's percentage of the marks.
std::string weight_of(const quiz::Picked& kind, const std::string& choice) {
  return std::ranges::contains(kind.correct, choice) ? "100" : "0";
}

// One wrong pick loses them all.
std::string weight_of(const quiz::Multi& kind, const std::string& choice) {
  if (!std::ranges::contains(kind.correct, choice)) return "-100";
  return std::format("{:.7g}", 100 / static_cast<double>(kind.correct.size()));
}

template <class Write>
std::string each_of(const Texts& answers, Write write) {
  return answers | std::views::transform(write) | std::views::join | std::ranges::to<std::string>();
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
std::string gift_words(const std::string& answer) {
  return (answer.starts_with('[') ? "[plain]" : "") +
         gift_text(replaced(moodle_words(answer), "->", "-*>"));
}

// Moodle draws no TeX in plain text.
std::string gift_html(const std::string& html) {
  return "[html]" + gift_text(html);
}

std::string gift_choice(const std::string& mark, const std::string& choice) {
  return std::format("\t{}{}\n", mark, gift_html(as_html(choice)));
}

std::string gift_answers(const Question& question) {
  return match(
      kind_of(question),
      [](const quiz::Choice& kind) {
        return "\n" + each_of(kind.choices, [&](const std::string& choice) {
                 // One "=" makes it a question with a single pick.
                 if (choice == kind.correct.front()) return gift_choice("=", choice);
                 return gift_choice(weight_of(kind, choice) == "0" ? "~" : "~%100%", choice);
               });
      },
      [](const quiz::Multi& kind) {
        return "\n" + each_of(kind.choices, [&](const std::string& choice) {
                 return gift_choice("~%" + weight_of(kind, choice) + "%", choice);
               });
      },
      [](const quiz::TrueFalse& kind) -> std::string {
        return kind.correct.front() == "True" ? "TRUE\n" : "FALSE\n";
      },
      [](const quiz::Words& kind) {
        return "\n" + each_of(kind.correct, [](const std::string& answer) {
                 return std::format("\t=%100%{}\n", gift_words(answer));
               });
      },
      [](const quiz::Number& kind) {
        return "#\n" + each_of(kind.correct, [&](const std::string& answer) {
                 return std::format("\t=%100%{}:{}\n", moodle_number(answer),
                                    moodle_number(kind.tolerance));
               });
      });
}

std::string xml_text(std::string_view element, std::string_view attributes, const std::string& html,
                     const std::string& more = "") {
  return std::format("    <{}{}><text>{}</text>{}</{}>\n", element, attributes, escaped(html), more,
                     element);
}

template <class Kind, class Spell>
std::string xml_choices(const Kind& kind, Spell spell) {
  return each_of(kind.choices, [&](const std::string& choice) {
    return xml_text("answer",
                    std::format(R"( fraction="{}" format="html")", weight_of(kind, choice)),
                    spell(choice));
  });
}

std::string xml_shuffling(const quiz::Picked& kind) {
  return std::format("    <shuffleanswers>{}</shuffleanswers>\n", !kind.keep_order);
}

struct MoodleQuestion {
  std::string_view type;
  std::string answers;
};

MoodleQuestion for_moodle(const Question& question) {
  constexpr std::string_view right = R"( fraction="100")";
  return match(
      kind_of(question),
      [](const quiz::Choice& kind) {
        return MoodleQuestion{"multichoice", xml_choices(kind, as_html) + xml_shuffling(kind)};
      },
      [](const quiz::Multi& kind) {
        return MoodleQuestion{
            "multichoice",
            xml_choices(kind, as_html) + "    <single>false</single>\n" + xml_shuffling(kind)};
      },
      [](const quiz::TrueFalse& kind) {
        return MoodleQuestion{"truefalse", xml_choices(kind, lower)};
      },
      [&](const quiz::Words& kind) {
        const auto write = [&](const std::string& answer) {
          return xml_text("answer", right, moodle_words(answer));
        };
        return MoodleQuestion{"shortanswer",
                              each_of(kind.correct, write) +
                                  std::format("    <usecase>{:d}</usecase>\n", kind.match_case)};
      },
      [&](const quiz::Number& kind) {
        const auto write = [&](const std::string& answer) {
          return xml_text("answer", right, moodle_number(answer),
                          "<tolerance>" + moodle_number(kind.tolerance) + "</tolerance>");
        };
        return MoodleQuestion{"numerical", each_of(kind.correct, write)};
      });
}

}  // namespace

std::string write_json(const Export& set) {
  const formats::Json file{{"title", set.title},
                           {"tags", set.tags},
                           {"questions", formats::write_questions(set.questions, set.pictures)}};
  return file.dump(2, ' ', false, formats::Json::error_handler_t::replace) + "\n";
}

std::string write_csv(const Export& set, bool semicolons) {
  std::size_t width = 2;
  for (const Question& question : set.questions)
    width = std::max(width, listed_answers(question).size());
  Texts heading{"Question", "Type"};
  for (std::size_t at = 1; at <= width; ++at) heading.push_back(std::format("Choice {}", at));
  heading.append_range(
      Texts{"Correct answer", "Tolerance", "Explanation", "Match case", "Keep order"});
  std::string csv = formats::csv_start + formats::csv_line(heading, semicolons);
  for (const Question& question : set.questions) {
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

std::string write_gift(const Export& set) {
  std::string gift = "// " + one_line(set.title) + "\n";
  for (const auto [place, question] : numbered(set.questions)) {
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
  constexpr std::string_view html = R"( format="html")";
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n";
  for (const auto [place, question] : numbered(set.questions)) {
    const MoodleQuestion own = for_moodle(question);
    xml += std::format("  <question type=\"{}\">\n", own.type);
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
    xml += own.answers + "  </question>\n";
  }
  return xml + "</quiz>\n";
}

}  // namespace qi::sets
