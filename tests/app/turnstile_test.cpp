#include "app/access/turnstile.hpp"

#include <gtest/gtest.h>

#include "support/school.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace std::chrono_literals;
using app::Turnstile;

class Turnstiles : public testing::Test {
 protected:
  Turnstile::Ticket offer(const std::string& code, const std::string& line = "school") {
    return turnstile.offer(line, {code,
                                  [this, code] {
                                    ++(code == "right" ? admitted : refused);
                                    return code == "right";
                                  },
                                  [this] { ++reassured; }});
  }

  void flood(int guesses) {
    while (guesses-- > 0) guessers.push_back(offer("wrong"));
  }

  FaultyDisk disk;
  net::Limits limits;
  HandTurnedServer time{"/turnstile.db", shipped().tuning, limits};
  Turnstile turnstile{{3, 1h}, 200ms, time};
  std::vector<Turnstile::Ticket> guessers;
  int admitted = 0;
  int refused = 0;
  int reassured = 0;
};

TEST_F(Turnstiles, RightCodesAreFreeAndWrongOnesSlowOnlyTheirOwnLine) {
  for (int pupil = 0; pupil < 100; ++pupil) EXPECT_FALSE(Turnstile::is_waiting(offer("right")));
  flood(4);
  EXPECT_EQ(refused, 3);
  EXPECT_FALSE(Turnstile::is_waiting(offer("right", "another school")));
}

TEST_F(Turnstiles, HoweverManyGuessAtOnceEachTurnAnswersTwo) {
  flood(4000);
  time.pass(10s);
  EXPECT_EQ(refused, 3 + 100);
}

TEST_F(Turnstiles, AGuesserWhoHangsUpLearnsNothingAndHoldsUpNobody) {
  flood(1000);
  guessers.push_back(offer("right"));
  guessers.clear();
  time.pass(1s);
  EXPECT_EQ(admitted + refused, 3);
}

TEST_F(Turnstiles, APupilPassesThoseWhoWaitAlreadyAndBringsTheirClassmates) {
  flood(100);
  const auto early = offer("right");
  flood(4000);
  const auto late = offer("right");
  time.pass(200ms);
  EXPECT_EQ(admitted, 2);
}

TEST_F(Turnstiles, APupilWhoIsBuriedByLaterGuessesIsReassuredAndGetsIn) {
  flood(3 + 30);
  const auto pupil = offer("right");
  for (int turn = 0; turn <= 30; ++turn) {
    flood(10);
    time.pass(200ms);
  }
  EXPECT_EQ(admitted, 1);
  EXPECT_GT(reassured, 0);
}

}  // namespace
}  // namespace qi::test
