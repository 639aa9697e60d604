#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "room/state/room.hpp"
#include "room/state/tuning.hpp"

// What a class's pupils carry from one lesson to the next. It is all worked out from the games
// themselves, so a corrected key or an erased game changes it too.
namespace qi::room {

// A pupil's first answer to a question in one lesson. `question` is a position in the
// record's or, once that is stored, the number that the class knows it by.
struct FirstTry {
  int question = 0;
  bool right = false;
};

struct PupilRecord {
  PupilId pupil{};
  Look look;
  std::vector<Extra> extras;  // Bought or found.
  int shells = 0;
  int best_run = 0;
  Tally first;
  std::vector<FirstTry> tries;
};

// One game in brief. It has no names.
struct Record {
  Tally first;
  std::vector<quiz::Question> questions;
  std::vector<PupilRecord> pupils;
};

Record record(const Room& room);

struct History {
  Look look;
  std::vector<Extra> extras;
  int shells = 0;
  std::optional<int> best_run;
  std::vector<quiz::Question> due;  // In the pupil's next lesson, the longest overdue first.
};

// All of a pupil's lessons so far, in brief.
struct Past {
  std::optional<Look> look;
  std::vector<Extra> extras;
  int shells = 0;
  std::optional<int> best_run;
  int lessons = 0;  // In which they answered something.
};

struct Review {
  int box = 0;
  int due = 0;  // The number of the lesson.

  bool operator==(const Review&) const = default;
};

struct Learner {
  Past past;
  std::map<int, Review> reviews;  // By question.
};

// Missed questions are scheduled by Leitner's boxes. A miss puts a question in the first box. A
// right first try when it is due moves it to the next, whose interval is longer, and out of the
// last. Intervals count the lessons that the pupil was in, which are added oldest first.
void add_lesson(Learner& learner, const PupilRecord& lesson, const Care& care);

// The question with a number as it stands today, unless it is asked no more.
using QuestionFinder = std::function<std::optional<quiz::Question>(int)>;

// `found` holds the extras that their treasures have unlocked.
History history_of(PupilId pupil, const Learner& learner, const Care& care,
                   const QuestionFinder& find, std::vector<Extra> found = {});

// The longest run of right answers.
int best_run(const Room& room, const Seat& seat);

}  // namespace qi::room
