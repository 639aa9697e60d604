#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/refusal.hpp"
#include "isles/trials/course.hpp"
#include "isles/trials/run.hpp"

// What a server needs of Trial Islands. Every function is pure, so any thread may call it.
namespace qi::isles::trials {

struct Treasure {
  std::string id;
  std::string extra;  // What it unlocks to wear, spelt as in JSON.
  std::string kind;   // "hat" or "clothes".
  walk::Xyz at;
};

struct World;

struct Content {
  std::vector<Course> courses;          // With their set records.
  std::map<std::string, Ghost> ghosts;  // The shipped runs, by course.
  std::vector<Treasure> treasures;
  std::shared_ptr<const World> world;
};

// Plays a run again. Refuses one that is of another course or version of the level, begins where it
// may not, uses better gear than allowed, stops short of the goal or claims another time.
Result<Finish> check_run(const Content& content, const Course& course, const Run& run,
                         Gear allowed);

Gear free_gear(const Content& content, bool door, bool mended);

// `edge` is from 0 to 100, and buys gliding time.
Gear race_gear(const Content& content, int edge);
const Course& race_course(const Content& content, int seed);
// What a finish is worth to the crew, from 0 to 100.
int race_percent(const Course& course, int ms);

// `pipes` holds each pipe's quarter turns, row by row.
bool opens_door(const Content& content, std::span<const int> pipes);

// Runs every placement check again. `others` need not hold the built-in courses. The id is left
// empty.
Result<Course> make_course(const Content& content, std::span<const Course> others, const Plan& plan,
                           Random& random);

}  // namespace qi::isles::trials
