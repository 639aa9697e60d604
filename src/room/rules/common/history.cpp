#include "room/rules/common/history.hpp"

#include <algorithm>
#include <map>

#include "quiz/identity.hpp"
#include "room/rules/common/wardrobe.hpp"

namespace qi::room {
namespace {

void note(Learner& learner, FirstTry tried, const std::vector<int>& intervals) {
  const int lesson = learner.past.lessons;
  const auto found = learner.reviews.find(tried.question);
  if (tried.right && (found == learner.reviews.end() || found->second.due > lesson)) return;
  const int box = tried.right ? found->second.box + 1 : 0;
  if (box < std::ssize(intervals)) {
    learner.reviews[tried.question] = {box, lesson + intervals[box]};
  } else {
    learner.reviews.erase(tried.question);
  }
}

void add_extras(std::vector<Extra>& extras, const std::vector<Extra>& more) {
  extras.append_range(more);
  std::ranges::sort(extras);
  extras.erase(std::ranges::unique(extras).begin(), extras.end());
}

// What a guest's own device paid for does not pass to the class pupil whom they are matched to.
void add_gains(PupilRecord& pupil, const Room& room, const Seat& seat) {
  int shells = shells_earned(room, seat);
  for (const Price& paid : seat.bought) {
    if (seat.self_declared && paid.shells > shells) continue;
    shells -= paid.shells;
    pupil.extras.push_back(paid.extra);
  }
  pupil.shells += shells;
  pupil.extras.append_range(seat.found);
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

void add_lesson(Learner& learner, const PupilRecord& lesson, const Care& care) {
  Past& past = learner.past;
  past.look = lesson.look;
  past.shells += lesson.shells;
  add_extras(past.extras, lesson.extras);
  if (lesson.tries.empty()) return;
  past.best_run = std::max(past.best_run.value_or(0), lesson.best_run);
  for (const FirstTry tried : lesson.tries) note(learner, tried, care.review_intervals);
  ++past.lessons;
}

History history_of(PupilId pupil, const Learner& learner, const Care& care,
                   const QuestionFinder& find, std::vector<Extra> found) {
  const Past& past = learner.past;
  // Until they have chosen, pupils start out looking different from one another.
  const int number = static_cast<int>(pupil);
  History history{
      past.look.value_or(Look{number % look_choices, number / look_choices % look_choices, {}}),
      std::move(found), std::max(0, past.shells), past.best_run};
  add_extras(history.extras, past.extras);
  if (!std::ranges::contains(history.extras, history.look.extra)) history.look.extra.reset();

  std::vector<std::pair<int, int>> queue;
  for (const auto& [question, review] : learner.reviews) {
    if (review.due <= past.lessons) queue.emplace_back(review.due, question);
  }
  std::ranges::sort(queue);
  for (const int next : queue | std::views::values) {
    if (std::ssize(history.due) == care.most_reviews) break;
    std::optional<quiz::Question> question = find(next);
    // Two may have been edited into one.
    const auto is_it = [&](const quiz::Question& each) { return is_same(each, *question); };
    if (question && std::ranges::none_of(history.due, is_it))
      history.due.push_back(std::move(*question));
  }
  return history;
}

}  // namespace qi::room
