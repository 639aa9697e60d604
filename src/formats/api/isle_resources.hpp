#pragma once

#include <optional>
#include <string>
#include <vector>

#include "isles/flood/dialogue.hpp"
#include "isles/flood/tide.hpp"
#include "isles/isle.hpp"
#include "isles/trials/course.hpp"
#include "room/state/ids.hpp"

// The JSON bodies of the teacher's routes for the isles.
namespace qi::formats {

enum class HarbourId : int {};

struct KeptRecord {
  int id = 0;
  std::string course;
  std::string initials;
  int ms = 0;
  std::optional<std::string> pupil;
};
struct KeptCourse {
  int id = 0;
  isles::trials::Course course;
  bool published = false;
  std::optional<std::string> pupil;
};

// Where one class plays freely or, without a class, anyone who has the link.
struct HarbourDetails {
  std::optional<room::ClassId> class_id;
  std::vector<isles::Isle> open;
  std::optional<std::string> link;
  bool in_lesson = false;
  std::vector<KeptRecord> records;
  std::vector<KeptCourse> courses;
};
struct HarbourChange {
  std::vector<isles::Isle> open;
};

struct Script {
  std::string id;
  std::string text;
  bool edited = false;
};
struct ScriptList {
  std::vector<Script> scripts;
};
struct ScriptText {
  std::string text;
};

// The towns of a room's last break. They are in memory only, and have no names.
struct TownList {
  std::vector<isles::flood::Town> towns;
  std::optional<int> shown;
};
struct TownChoice {
  std::optional<int> shown;
};

}  // namespace qi::formats
