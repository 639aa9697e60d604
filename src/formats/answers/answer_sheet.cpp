#include "formats/answers/answer_sheet.hpp"

#include <algorithm>
#include <array>
#include <boost/date_time/c_time.hpp>
#include <ctime>
#include <format>

#include "drills/drawing.hpp"
#include "formats/json/naming.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/scan.hpp"

namespace qi::formats {
namespace {

// "What time is it?" means nothing without its clock.
std::string question_cell(const quiz::Question& question) {
  if (!question.picture || !drills::drawing_of(question.picture->id)) return question.text;
  return question.text + " (" + question.picture->alt + ")";
}

std::string local_date(std::time_t time) {
  std::array<char, 16> text{};
  std::tm day{};
  std::strftime(text.data(), text.size(), "%F", boost::date_time::c_time::localtime(&time, &day));
  return text.data();
}

std::string yes_or_no(bool yes) {
  return yes ? "yes" : "no";
}

// Each part of a match follows its prompt, and each part that is wrong has a cross.
std::string answer_cell(const quiz::Question& question, Texts answers,
                        const std::optional<std::vector<bool>>& parts = {}) {
  for (std::size_t slot = 0; slot < answers.size(); ++slot) {
    if (question.prompts) answers[slot] = question.prompts->at(slot) + " → " + answers[slot];
    if (parts && !parts->at(slot)) answers[slot] += " ✗";
  }
  return joined(answers, " | ");
}

}  // namespace

std::vector<AnswerRow> rows_for(const RoomSummary& room, const room::Report& report,
                                room::SeatId seat, const std::string& name) {
  const std::string date = local_date(room.opened_at);
  std::vector<AnswerRow> rows;
  for (const room::ReportAnswer& answer : report.answers) {
    if (answer.seat != seat) continue;
    const room::ReportQuestion& asked = report.questions[index(answer.question)];
    rows.push_back({date, room.title, name, answer.round, question_cell(asked.question),
                    answer_cell(asked.question, answer.given, answer.parts),
                    answer_cell(asked.question, asked.question.correct), answer.right,
                    answer.first_try, answer.scored, asked.voided,
                    std::chrono::duration<double>(answer.took_ms).count(),
                    answer.form.value_or(quiz::Form::own)});
  }
  return rows;
}

std::string write_csv(std::span<const AnswerRow> rows, bool semicolons) {
  return csv_start +
         csv_line({"Date", "Lesson", "Pupil", "Round", "Question", "Answer given", "Right answer",
                   "Right", "First try", "Scored", "Void", "Seconds", "Form"},
                  semicolons) +
         csv_lines(rows, semicolons);
}

std::string csv_lines(std::span<const AnswerRow> rows, bool semicolons) {
  const auto text = [&](const std::string& cell) { return text_cell(cell, semicolons); };
  const auto answer = [&](const std::string& cell) { return text(respelt(cell, semicolons)); };
  std::string csv;
  for (const AnswerRow& row : rows) {
    std::string seconds = std::format("{:.1f}", row.seconds);
    if (semicolons) std::ranges::replace(seconds, '.', ',');
    csv += csv_line(
        {row.date, text(row.lesson), text(row.pupil), std::to_string(row.round), text(row.question),
         answer(row.given), answer(row.correct), yes_or_no(row.right), yes_or_no(row.first_try),
         yes_or_no(row.scored), yes_or_no(row.voided), seconds, name_of(row.form)},
        semicolons);
  }
  return csv;
}

}  // namespace qi::formats
