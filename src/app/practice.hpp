#pragma once

#include "app/site.hpp"

// A pupil plays a set alone against bots, by a link. Practice shows keys, so it is barred while a
// live game has any of the set's questions.
namespace qi::app {

constexpr std::string_view practice_page = "/practice/";
constexpr std::string_view practice_root = "/api/practice/";

// A pupil's GET is told what the link is for, and their POST opens a room.
void route_practice(Site& site, const net::Request& request, const net::Reply& reply);

// A practice game has no teacher, so it starts and resumes whenever its pupil is heard from.
void attend_practice(Site& site, LiveRoom& live);

// Ends the practice games whose links have been revoked or suspended.
void end_barred_practice(Site& site);

}  // namespace qi::app
