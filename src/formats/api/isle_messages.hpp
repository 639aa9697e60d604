#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/refusal.hpp"
#include "isles/duel/match.hpp"
#include "isles/flood/dialogue.hpp"
#include "isles/flood/tide.hpp"
#include "isles/isle.hpp"
#include "isles/trials/course.hpp"
#include "isles/trials/run.hpp"
#include "room/state/move.hpp"

// The messages of the isles' WebSocket. web/src/isles/wire.ts is generated from these types. None
// carries a score: the server plays what the pupil did, and sees for itself.
namespace qi::formats {

// `place` is a room's code in a break, and a harbour's key in free play.
struct ToBreak {
  std::string place;
  std::string token;
  bool stage = false;
};
struct ToHarbour {
  std::string place;
  std::string token;
  std::optional<std::string> card;
  room::Look look;
};
struct Knock {};

// In a break this only picks a class. In free play it starts a duel, with a classmate or a bot.
struct Seek {
  isles::duel::Element calling = isles::duel::Element::fire;
  std::optional<isles::duel::Skill> bot;
};
struct Throw {
  isles::duel::Cast cast;
};
struct Withdraw {};
// Stops or restarts the clock of a free duel with a bot.
struct Hold {
  bool held = false;
};
// The answer to a last call, once the device's errands are done.
struct AllIn {};

struct HandInTown {
  std::vector<isles::flood::Dab> dabs;
};
struct FetchTalk {
  std::string language;
};
// Without initials the run is only checked, which is enough to have finished the course.
struct HandInRun {
  isles::trials::Run run;
  std::optional<std::string> initials;
};
// `what` is a treasure's id, "staff", or "door" with the turns of the pipes that open it.
struct KeepFind {
  std::string what;
  std::vector<int> pipes;
};
struct BuildCourse {
  isles::trials::Plan plan;
};
struct FetchGhost {
  std::string course;
};
using Errand = std::variant<HandInTown, FetchTalk, HandInRun, KeepFind, BuildCourse, FetchGhost>;

// An errand's JSON, a piece at a time, since it can be longer than a message may be.
struct ErrandPart {
  int id = 0;
  std::string text;
  bool last = false;
};

using IsleRequest =
    std::variant<ToBreak, ToHarbour, Knock, Seek, Throw, Withdraw, Hold, AllIn, ErrandPart>;

// The name is a class pupil's. The look is theirs too, or else the one that the device sent.
struct Admitted {
  std::optional<std::string> name;
  room::Look look;
  std::vector<isles::Isle> open;
};
// The socket closes after it.
struct Shut {
  Cause cause = Cause::not_found;
};
struct Echo {};
// The teacher is cutting the break short, so whatever has been played must be handed in now.
struct LastCall {};

struct Rival {
  std::optional<std::string> name;
  std::optional<room::Look> look;
};
// `rules` comes with the first news of each duel on a socket.
struct DuelNews {
  int id = 0;
  std::optional<isles::duel::Rules> rules;
  isles::duel::Duel duel;
  int side = 0;
  int confirmed = 0;  // The serial of the last cast of this side's that the duel has seen.
  Rival rival;
  std::vector<isles::duel::Hand> hands;
};

// To one who arrives: the server has no duel of theirs.
struct NoDuel {};

// Trial Islands as one pupil has it in free play. It comes on arrival and after each change.
struct Ledger {
  std::vector<isles::trials::Course> courses;  // With their records as they stand.
  std::vector<std::string> finds;              // Treasures' ids, "door", "staff" and "finisher".
  std::optional<std::string> draft;            // Their course that they have yet to finish.
};

// What the stage is given: a race's best runs, and the town that the teacher has picked.
struct RaceGhost {
  room::Look look;
  int ms = 0;
  isles::trials::Ghost ghost;
};
struct Gallery {
  std::vector<RaceGhost> ghosts;
  std::optional<isles::flood::Town> town;
};

struct Talk {
  std::string id;
  std::vector<isles::flood::Frame> frames;
};
// The reply to an errand. It has a refusal, or whichever of the rest the errand asks for.
struct ErrandDone {
  int id = 0;
  std::optional<Cause> refusal;
  std::vector<Talk> talks;
  std::optional<isles::trials::Ghost> ghost;
};

using IsleNews =
    std::variant<Admitted, Shut, Echo, LastCall, DuelNews, NoDuel, Ledger, Gallery, ErrandDone>;

constexpr std::size_t largest_errand = 400'000;

Result<IsleRequest> read_request(std::string_view text);
Result<Errand> read_errand(std::string_view text);
std::string write_news(const IsleNews& news);

}  // namespace qi::formats
