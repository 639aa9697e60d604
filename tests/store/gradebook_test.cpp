#include <gtest/gtest.h>

#include <format>
#include <map>
#include <set>

#include "room/state/apply.hpp"
#include "support/classroom.hpp"
#include "support/history.hpp"
#include "support/school.hpp"

namespace qi::test {
namespace {

using namespace qi::room;

constexpr auto gradebook_file = "/gradebook.db";
constexpr std::array listed{PupilId{1}, PupilId{2}};

// A class whose games are played, corrected and erased at random.
class Term {
 public:
  explicit Term(std::uint64_t seed) : random_(seed) {
    own_.classes().create("Class", {{.name = "One", .code = "A"}, {.name = "Two", .code = "B"}},
                          [this](const Result<ClassId>& id) { class_ = id.value(); });
    settle();
  }

  void go_on() {
    const std::size_t luck = games_.empty() ? 0 : random_.below(10);
    if (luck < 6) return play();
    const auto game =
        std::next(games_.begin(), random_.between(0, static_cast<int>(games_.size()) - 1));
    if (luck == 6) {
      server_.store.games().erase(game->first, [](const Result<>& done) { EXPECT_TRUE(done); });
      games_.erase(game);
    } else {
      Classroom& classroom = game->second.classroom;
      const quiz::QuestionId asked = classroom.room.seats[0].answers.at(0).question;
      ASSERT_TRUE(classroom.order(SetKey{asked, {random_.chance(0.5) ? "far" : "right"}}));
      save(game->second);
    }
    settle();
  }

  // The sums that the store keeps give what all the games would, with any one of them left out.
  void expect_as_from_scratch() {
    const std::string except = std::format("Q{:03}", random_.between(0, played_));
    std::vector<Record> records;
    for (const auto& [code, game] : games_) {
      if (code != except) records.push_back(record(game.classroom.room));
    }
    for (const PupilId pupil : listed)
      EXPECT_EQ(in_brief(stored_history(pupil, except)), in_brief(history_after(pupil, records)));
  }

  [[nodiscard]] static int count(store::Database& disk, const char* sql) {
    return std::stoi(disk.query(sql).only_text().value());
  }

  void erase_games() {
    for (const auto& [code, game] : games_)
      server_.store.games().erase(code, [](const Result<>&) {});
    settle();
  }

 private:
  struct Game {
    Classroom classroom;
    store::StoredRoom stored;
  };

  static std::tuple<int, int, std::set<std::string>> in_brief(const History& history) {
    return {
        history.shells, history.best_run.value_or(-1),
        history.due | std::views::transform(&quiz::Question::text) | std::ranges::to<std::set>()};
  }

  void settle() {
    for (int turn = 0; turn < 12; ++turn) {
      server_.commit();
      server_.report_back();
    }
  }

  void save(Game& game) {
    for (const Entry& entry : game.classroom.entries | std::views::drop(game.stored.room.entries)) {
      apply(game.stored.room, entry);
      server_.store.games().append(game.stored, entry,
                                   [](const Result<>& done) { EXPECT_TRUE(done); });
    }
    settle();
  }

  void play() {
    room::Setup setup = class_lesson();
    setup.class_id = class_;
    setup.seed = random_.next();
    setup.questions.resize(10);
    Classroom classroom(setup, 0);
    const int present = random_.between(1, 2);
    for (int seat = 0; seat < present; ++seat)
      ASSERT_TRUE(classroom.perform(Enrol{std::to_string(seat), {}, listed.at(seat), "Pupil"}));
    classroom.until_round_quiz();
    for (int answer = 0; answer < 3 * present; ++answer)
      classroom.answer_card(answer % present, random_.chance(0.6));
    const std::string code = std::format("Q{:03}", played_++);
    save(games_.emplace(code, Game{classroom, {code, "key", Room(classroom.room.setup)}})
             .first->second);
  }

  History stored_history(PupilId pupil, const std::string& except) {
    const auto work = [&](store::Holdings& own) -> Result<History> {
      const Care& care = shipped().tuning.care;
      return history_of(pupil, own.gradebook().learner(pupil, care, except), care,
                        [&](int id) { return own.gradebook().question(id); });
    };
    std::optional<History> found;
    own_.read({.class_id = class_, .except = except}, work,
              [&](const Result<History>& history) { found = history.value(); });
    while (!found) settle();
    return *found;
  }

  Random random_;
  HandTurnedServer server_{gradebook_file, shipped().tuning, shipped().limits};
  store::Holdings own_ = server_.store.holdings_of(formats::first_teacher);
  ClassId class_{};
  int played_ = 0;
  std::map<std::string, Game> games_;
};

TEST(Gradebook, FollowsCorrectedKeysAndErasedGamesAndKeepsNothingOfThem) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const FaultyDisk in_memory;
    store::Database disk(gradebook_file);
    Term term(seed);
    int sums_kept = 0;
    for (int step = 0; step < 30; ++step) {
      term.go_on();
      term.expect_as_from_scratch();
      sums_kept += Term::count(disk, "SELECT count(past) FROM learners");
    }
    EXPECT_GT(sums_kept, 10);
    term.erase_games();
    EXPECT_EQ(Term::count(disk,
                          "SELECT (SELECT count(*) FROM questions) + (SELECT count(*) FROM reviews)"
                          " + (SELECT count(*) FROM first_tries) + count(past) FROM learners"),
              0);
  }
}

}  // namespace
}  // namespace qi::test
