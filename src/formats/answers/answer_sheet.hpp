#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/api/resources.hpp"

namespace qi::formats {

// One answer, with all that is needed to read it by itself.
struct AnswerRow {
  std::string date;
  std::string lesson;
  std::string pupil;
  int round = 0;
  std::string question;
  std::string given;
  std::string correct;
  bool right = false;
  bool first_try = false;
  bool scored = false;
  bool voided = false;
  double seconds = 0;
  quiz::Form form = quiz::Form::own;
};

// The answers of one of a report's pupils, under the name given.
std::vector<AnswerRow> rows_for(const RoomSummary& room, const room::Report& report,
                                room::SeatId seat, const std::string& name);

// A CSV file that Excel opens rightly in any script, and in which text stays text. Where the
// decimal mark is a comma, spreadsheets expect semicolons.
std::string write_csv(std::span<const AnswerRow> rows, bool semicolons);

// More lines for such a file.
std::string csv_lines(std::span<const AnswerRow> rows, bool semicolons);

}  // namespace qi::formats
