#pragma once

#include <boost/describe/enum.hpp>
#include <set>

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

// How a simulated pupil reads and answers. docs/measurements.md states the model.
namespace qi::room {

// `tap` picks at random at once, and `quit` answers one question a round. The rest try to fill
// their chests: `skip` taps past what it does not know, `wait` dawdles over what it does, and
// `mash` taps at random once the common questions are done.
BOOST_DEFINE_ENUM_CLASS(Habit, honest, tap, quit, skip, wait, mash)

// A crew of like pupils. Each is right with probability `accuracy`, or most of the rest of the time
// too once it has been shown the answer.
struct CrewModel {
  int size = 1;
  double accuracy = 0;
  double words_per_minute = 0;
  Habit habit = Habit::honest;
};

constexpr int words_to_read = 25;
constexpr Millis tap_time{300};

// The time to read so many words, and to think for a sixth as long.
Millis time_over(double word_count, const CrewModel& model);

// What a pupil will give for a card, and how long it takes them.
struct Attempt {
  quiz::Response response;
  Millis takes{};
};

// `shown` holds the questions whose keys they have seen.
Attempt attempt(const Room& room, const quiz::Card& card, bool common, const CrewModel& model,
                const std::set<quiz::QuestionId>& shown, Random& random);

}  // namespace qi::room
