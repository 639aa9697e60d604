#pragma once

#include <vector>

#include "app/routes/common/route.hpp"

// The routes by which any teacher works with their own things.
namespace qi::app {

std::vector<Route> planner_routes();
std::vector<Route> lesson_routes();
std::vector<Route> library_routes();
std::vector<Route> drill_routes();
std::vector<Route> sound_routes();
std::vector<Route> marking_routes();
std::vector<Route> transfer_routes();
std::vector<Route> practice_routes();
std::vector<Route> board_routes();
std::vector<Route> room_routes();
std::vector<Route> class_routes();
std::vector<Route> export_routes();
std::vector<Route> isle_routes();
std::vector<Route> background_routes();
std::vector<Route> ai_routes();
std::vector<Route> ai_script_routes();

}  // namespace qi::app
