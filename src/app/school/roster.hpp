#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/school/school.hpp"
#include "formats/answers/answer_sheet.hpp"

// Joins a class's list to its games. Rooms never see the list, so they cannot send it to a device.
namespace qi::app {

constexpr int lessons_shown = 50;

void class_details(Teacher& teacher, room::ClassId id,
                   std::function<void(Result<formats::ClassDetails>)> then,
                   int most_lessons = lessons_shown);

// The pupil of the class whose card has the code that was typed.
std::optional<store::Pupil> card_holder(Teacher& teacher, room::ClassId id, std::string_view typed);

// What a pupil brings from their class's games, other than `except`, and from Trial Islands.
void pupil_history(Teacher& teacher, const store::Pupil& pupil, const std::string& except,
                   std::function<void(Result<room::History>)> then);

// A room's report. A seat that is one of its class's pupils goes under their name in the list.
room::Report named_report(store::Holdings& own, const room::Room& room, const room::Tuning& tuning);

// That report's answers. With `only`, it is that pupil's answers alone.
std::vector<formats::AnswerRow> answer_rows(store::Holdings& own, const store::StoredRoom& stored,
                                            const room::Tuning& tuning,
                                            std::optional<room::PupilId> only = std::nullopt);

}  // namespace qi::app
