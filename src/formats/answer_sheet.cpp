#include "formats/answer_sheet.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <format>
#include <ranges>

#include "core/text.hpp"

namespace qi::formats {
namespace {

std::string joined(const std::vector<std::string>& texts, std::string_view between) {
  return texts | std::views::join_with(between) | std::ranges::to<std::string>();
}

std::string local_date(std::time_t time) {
  std::array<char, 16> text{};
  std::strftime(text.data(), text.size(), "%F", std::localtime(&time));
  return text.data();
}

// A spreadsheet would run "=1+1", and would turn "1/2" into a date and "007" into 7.
bool would_be_changed(const std::string& cell) {
  const std::string text = folded(cell);
  if (text.empty()) return false;
  if (std::string_view("=+-@").contains(text.front())) return true;
  const bool plain = text.size() <= 11 && (text.size() == 1 || text.front() != '0') &&
                     text.find_first_not_of("0123456789") == std::string::npos;
  return !plain && text.find_first_of("0123456789") != std::string::npos &&
         text.find_first_not_of("0123456789/-:.,%e ") == std::string::npos;
}

std::string text_cell(const std::string& text) {
  std::string cell = would_be_changed(text) ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string yes_or_no(bool yes) {
  return yes ? "yes" : "no";
}

}  // namespace

std::vector<AnswerRow> rows_for(const RoomSummary& room, const room::Report& report,
                                room::SeatId seat, const std::string& name) {
  const std::string date = local_date(room.opened_at);
  std::vector<AnswerRow> rows;
  for (const room::ReportAnswer& answer : report.answers) {
    if (answer.seat != seat) continue;
    const room::ReportQuestion& asked = report.questions[index(answer.question)];
    rows.push_back({date, room.title, name, answer.round, asked.question.text,
                    joined(answer.given, " | "), joined(asked.question.correct, " | "),
                    answer.right, answer.first_try, answer.scored, asked.voided,
                    std::chrono::duration<double>(answer.took_ms).count()});
  }
  return rows;
}

std::string write_csv(std::span<const AnswerRow> rows, bool semicolons) {
  const auto line = [&](const std::vector<std::string>& cells) {
    return joined(cells, semicolons ? ";" : ",") + "\r\n";
  };
  // Without the byte order mark, Excel does not take the file for UTF-8.
  std::string csv =
      "\ufeff" + line({"Date", "Lesson", "Pupil", "Round", "Question", "Answer given",
                       "Right answer", "Right", "First try", "Scored", "Void", "Seconds"});
  for (const AnswerRow& row : rows) {
    std::string seconds = std::format("{:.1f}", row.seconds);
    if (semicolons) std::ranges::replace(seconds, '.', ',');
    csv += line({row.date, text_cell(row.lesson), text_cell(row.pupil), std::to_string(row.round),
                 text_cell(row.question), text_cell(row.given), text_cell(row.correct),
                 yes_or_no(row.right), yes_or_no(row.first_try), yes_or_no(row.scored),
                 yes_or_no(row.voided), seconds});
  }
  return csv;
}

}  // namespace qi::formats
