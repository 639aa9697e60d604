#include "room/views/awards.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "room/rules/common/history.hpp"

namespace qi::room {
namespace {

// What one pupil did, less any question that is void.
struct Showing {
  std::vector<bool> marks;
  std::set<quiz::QuestionId> known;      // Answered rightly at some time.
  std::set<quiz::QuestionId> put_right;  // Missed, and right at the latest try.
  std::set<quiz::QuestionId> missed;
  std::set<int> rounds;
};

// `merit` compares two pupils who have an award of one kind. Where it can, it is a share and not a
// count, so that reading quickly does not add to it.
struct Earned {
  Award award;
  int merit = 0;
};

Showing showing_of(const Room& room, const Seat& seat) {
  Showing showing;
  for (const GivenAnswer& answer : room.revealed_answers(seat)) {
    if (room.voided.contains(answer.question)) continue;
    showing.marks.push_back(answer.right);
    showing.rounds.insert(answer.round);
    (answer.right ? showing.known : showing.missed).insert(answer.question);
    if (!answer.right) {
      showing.put_right.erase(answer.question);
    } else if (showing.missed.contains(answer.question)) {
      showing.put_right.insert(answer.question);
    }
  }
  return showing;
}

int size_of(const auto& items) {
  return static_cast<int>(items.size());
}

int right_among(const auto& marks) {
  return static_cast<int>(std::ranges::count(marks, true));
}

std::vector<Earned> earned_by(const Seat& seat, const Showing& showing, int run,
                              const AwardTuning& tuning) {
  const std::vector<bool>& marks = showing.marks;
  std::vector<Earned> earned;
  if (marks.empty()) return earned;
  const auto earn = [&](AwardKind kind, int count, int merit) {
    earned.push_back({{kind, count}, merit});
  };
  const int gain_on_record = run - seat.brought.best_run.value_or(run);
  if (gain_on_record > 0 && run >= tuning.fewest) earn(AwardKind::record, run, gain_on_record);

  const int half = size_of(marks) / 2;
  const int gain = right_among(marks | std::views::drop(size_of(marks) - half)) -
                   right_among(marks | std::views::take(half));
  if (half >= tuning.fewest && gain * 100 >= half * tuning.improved_percent) {
    earn(AwardKind::improved, gain, gain * 100 / half);
  }
  if (const int mended = size_of(showing.put_right); mended > 0) {
    // One more in the divisor puts five of six ahead of one of one.
    earn(AwardKind::put_right, mended, mended * 100 / (size_of(showing.missed) + 1));
  }
  if (run >= tuning.fewest) earn(AwardKind::streak, run, run);

  const auto backwards = marks | std::views::reverse;
  const int finish = static_cast<int>(std::ranges::find(backwards, false) - backwards.begin());
  if (finish >= tuning.fewest) earn(AwardKind::strong_finish, finish, finish);
  const int known = size_of(showing.known);
  if (known >= tuning.fewest) earn(AwardKind::wide_ranging, known, known);
  earn(AwardKind::kept_going, size_of(marks), size_of(showing.rounds));
  return earned;
}

bool may_show_count(AwardKind kind) {
  return kind == AwardKind::record || kind == AwardKind::streak || kind == AwardKind::strong_finish;
}

}  // namespace

std::vector<Award> awards_of(const Room& room, const Seat& seat, const AwardTuning& tuning) {
  std::vector<Award> awards;
  for (const Earned& each : earned_by(seat, showing_of(room, seat), best_run(room, seat), tuning)) {
    awards.push_back(each.award);
  }
  return awards;
}

std::vector<Honour> honours(const Room& room, const AwardTuning& tuning) {
  struct Candidate {
    Earned earned;
    SeatId seat{};
    int answers = 0;
  };
  std::vector<Candidate> candidates;
  for (const SeatId id : room.seated()) {
    const Seat& seat = room.seat(id);
    const Showing showing = showing_of(room, seat);
    const int right = right_among(showing.marks);
    const int answers = size_of(showing.marks);
    // Tapping at random puts many a miss right.
    if (right == 0 || right * 100 < answers * tuning.trying_percent) continue;
    for (const Earned& each : earned_by(seat, showing, best_run(room, seat), tuning)) {
      candidates.push_back({each, id, answers});
    }
  }
  // A tie goes to the pupil who needed fewer answers.
  std::ranges::sort(candidates, {}, [](const Candidate& each) {
    return std::tuple(each.earned.award.kind, -each.earned.merit, each.answers, each.seat);
  });
  std::vector<Honour> given;
  for (const Candidate& each : candidates) {
    const auto [kind, count] = each.earned.award;
    if (size_of(given) == tuning.on_stage) break;
    if (std::ranges::contains(given, kind, &Honour::kind) ||
        std::ranges::contains(given, each.seat, &Honour::seat)) {
      continue;
    }
    const Seat& seat = room.seat(each.seat);
    given.push_back({kind, each.seat, seat.name, seat.look, {}});
    if (may_show_count(kind)) given.back().count = count;
  }
  return given;
}

}  // namespace qi::room
