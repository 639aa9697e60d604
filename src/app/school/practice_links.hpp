#pragma once

#include "app/school/school.hpp"

// A pupil plays a set alone against bots, by a link. Practice shows keys, so it is barred while a
// live game has any of the set's questions.
namespace qi::app {

constexpr std::string_view practice_page = "/practice/";

// A set's link and the games that were played by it, for its teacher.
void practice_details(Teacher& teacher, const std::string& id,
                      std::function<void(Result<sets::PracticeDetails>)> then);

// What a pupil who opens a link is told, and the room that they play in.
Result<sets::PracticeOffer> practice_offer(School& school, const std::string& key);
Result<std::shared_ptr<LiveRoom>> open_practice(School& school, const std::string& key);

// A practice game has no teacher, so it starts and resumes whenever its pupil is heard from.
void attend_practice(School& school, LiveRoom& live);

// Ends the practice games whose links have been revoked or suspended.
void end_barred_practice(School& school);

}  // namespace qi::app
