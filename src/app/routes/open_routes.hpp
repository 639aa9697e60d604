#pragma once

#include "app/routes/common/route.hpp"

// What is asked for without a teacher's cookie: with a code, a key or an id that cannot be guessed.
namespace qi::app {

constexpr std::string_view boards_root = "/boards/";
constexpr std::string_view pictures_root = "/pictures/";
constexpr std::string_view practice_root = "/api/practice/";

// Few pupils open the board on their own device, so it is not in every welcome.
void board_of_room(School& school, Entrance& entrance, const net::Request& request,
                   const net::Reply& reply);

// A pupil's GET is told what the link is for, and their POST opens a room.
void follow_practice_link(School& school, Entrance& entrance, const net::Request& request,
                          const net::Reply& reply);

// Anyone may ask, since a picture's id can only be learnt from its question.
net::Response question_picture(School& school, const net::Request& request);

// A picture may show the class, so it needs the stage's key.
net::Response stage_background(School& school, const net::Request& request);

}  // namespace qi::app
