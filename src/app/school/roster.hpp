#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/school/school.hpp"
#include "formats/answers/answer_sheet.hpp"

// Joins a class's list to its games. Rooms never see the list, so they cannot send it to a device.
namespace qi::app {

Result<formats::ClassDetails> class_details(Teacher& teacher, room::ClassId id);

// What a pupil brings from their class's games, other than `except`, and from Trial Islands.
room::History pupil_history(Teacher& teacher, const store::Pupil& pupil,
                            std::string_view except = {});

// The command for a code that a pupil typed: a class card's, or else a handover's.
room::Command claim_command(Teacher& teacher, const store::StoredRoom& stored,
                            const std::string& key, room::AttemptId attempt,
                            std::string_view typed);

// A room's report. A seat that is one of its class's pupils goes under their name in the list.
room::Report named_report(Teacher& teacher, const room::Room& room);

// That report's answers. With `only`, it is that pupil's answers alone.
std::vector<formats::AnswerRow> answer_rows(Teacher& teacher, const formats::RoomSummary& summary,
                                            const room::Room& room,
                                            std::optional<room::PupilId> only = std::nullopt);

// Erases the pupil from every game of their class, and then from its list.
void erase_pupil(Teacher& teacher, const store::Pupil& pupil, const store::Done& done);

}  // namespace qi::app
