#include "room/rules/common/history.hpp"

#include <algorithm>
#include <map>

#include "quiz/identity.hpp"
#include "room/rules/common/wardrobe.hpp"

namespace qi::room {
namespace {

struct Scheduled {
  const quiz::Question* question = nullptr;
  std::size_t box = 0;
  int due = 0;  // The number of the lesson.
};

// By text, which tells nearly all questions apart.
using Schedule = std::multimap<std::string_view, Scheduled>;

void note(Schedule& schedule, const quiz::Question& question, bool right, int lesson,
          const std::vector<int>& intervals) {
  const auto [first, last] = schedule.equal_range(question.text);
  const auto found = std::find_if(first, last, [&](const auto& each) {
    return quiz::is_same(*each.second.question, question);
  });
  if (right && (found == last || found->second.due > lesson)) return;
  const std::size_t box = right ? found->second.box + 1 : 0;
  if (found != last) schedule.erase(found);
  if (box == intervals.size()) return;
  schedule.emplace(question.text, Scheduled{&question, box, lesson + intervals[box]});
}

// What a guest's own device paid for does not pass to the class pupil whom they are matched to.
void add_gains(PupilRecord& pupil, const Room& room, const Seat& seat) {
  int shells = shells_earned(room, seat);
  for (const Price& paid : seat.bought) {
    if (seat.self_declared && paid.shells > shells) continue;
    shells -= paid.shells;
    pupil.bought.push_back(paid.extra);
  }
  pupil.shells += shells;
  pupil.found.append_range(seat.found);
}

}  // namespace

int best_run(const Room& room, const Seat& seat) {
  int best = 0;
  int run = 0;
  for (const GivenAnswer& answer : room.revealed_answers(seat)) {
    if (room.voided.contains(answer.question)) continue;
    run = answer.right ? run + 1 : 0;
    best = std::max(best, run);
  }
  return best;
}

// A pupil who played in two seats, and was matched to both, has one record.
Record record(const Room& room) {
  Record made;
  std::map<quiz::QuestionId, int> positions;
  for (const Seat& seat : room.seats) {
    PupilRecord guest;
    auto known = std::ranges::find(made.pupils, seat.pupil, &PupilRecord::pupil);
    if (seat.pupil && known == made.pupils.end()) known = made.pupils.insert(known, {*seat.pupil});
    PupilRecord& pupil = seat.pupil ? *known : guest;
    pupil.look = seat.look;
    add_gains(pupil, room, seat);
    pupil.best_run = std::max(pupil.best_run, best_run(room, seat));
    for (const GivenAnswer& answer : seat.answers) {
      if (room.voided.contains(answer.question) || !answer.first) continue;
      const auto [position, is_new] = positions.emplace(answer.question, made.questions.size());
      if (is_new) made.questions.push_back(room.question(answer.question));
      if (std::ranges::contains(pupil.tries, position->second, &FirstTry::question)) continue;
      pupil.tries.push_back({position->second, answer.right});
      if (room.is_review(answer.question)) continue;
      pupil.first.add(answer.right);
      made.first.add(answer.right);
    }
  }
  return made;
}

History history_of(PupilId pupil, std::span<const Record> records, const Care& care,
                   std::vector<Extra> found) {
  // Until they have chosen, pupils start out looking different from one another.
  const int number = static_cast<int>(pupil);
  History history{.look = {number % look_choices, number / look_choices % look_choices, {}},
                  .extras = std::move(found)};
  Schedule schedule;
  int lesson = 0;
  for (const Record& record : records) {
    const auto own = std::ranges::find(record.pupils, pupil, &PupilRecord::pupil);
    if (own == record.pupils.end()) continue;
    history.look = own->look;
    history.shells += own->shells;
    history.extras.append_range(own->bought);
    history.extras.append_range(own->found);
    if (own->tries.empty()) continue;
    history.best_run = std::max(history.best_run.value_or(0), own->best_run);
    for (const FirstTry tried : own->tries) {
      note(schedule, record.questions[tried.question], tried.right, lesson, care.review_intervals);
    }
    ++lesson;
  }
  history.shells = std::max(0, history.shells);
  std::ranges::sort(history.extras);
  history.extras.erase(std::ranges::unique(history.extras).begin(), history.extras.end());
  if (!std::ranges::contains(history.extras, history.look.extra)) history.look.extra.reset();

  auto queue = schedule | std::views::values | std::ranges::to<std::vector>();
  std::ranges::stable_sort(queue, {}, &Scheduled::due);
  for (const Scheduled& next : queue | std::views::take(care.most_reviews)) {
    if (next.due <= lesson) history.due.push_back(*next.question);
  }
  return history;
}

}  // namespace qi::room
