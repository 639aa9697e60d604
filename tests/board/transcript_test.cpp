#include <gtest/gtest.h>

#include <format>

#include "core/match.hpp"
#include "formats/json/naming.hpp"
#include "simulation/simulation.hpp"
#include "support/classroom.hpp"
#include "support/shipped.hpp"

// One whole game, told in words and committed. A change of rule shows as a change of story.
namespace qi::test {
namespace {

using namespace qi::board;
using formats::name_of;

std::string tell(const room::Room& room, const Event& event) {
  const auto who = [&](PieceId id) {
    return id == room.game.boss() ? "The boss" : std::format("Crew {}", index(id) + 1);
  };
  const auto where = [&](TileId id) {
    return std::format("tile {} ({})", index(id), name_of(room.setup.board.tile(id).type));
  };
  return match(
      event, [&](const RoundBegan& began) { return std::format("ROUND {}", began.round); },
      [&](const Revived& revived) { return who(revived.piece) + " is back"; },
      [&](const TurnMissed& missed) { return who(missed.piece) + " misses a turn"; },
      [&](const Rolled& rolled) {
        return std::format("{} rolls {:n}", who(rolled.piece), rolled.dice);
      },
      [&](const Walked& walked) { return "  walks to " + where(walked.path.back()); },
      [&](const Teleported& moved) { return "  is sent to " + where(moved.to); },
      [&](const Attacked& attack) {
        return std::format("  {} attacks with {}", who(attack.piece), attack.total);
      },
      [&](const Replied& reply) {
        return std::format("  {} tries to {} with {}", who(reply.piece), name_of(reply.stance),
                           reply.total);
      },
      [&](const BuffGained& gained) {
        return std::format(
            "  {} gains {} {} for {}", who(gained.piece), name_of(gained.buff.kind),
            gained.buff.amount,
            gained.buff.rounds ? std::format("{} rounds", *gained.buff.rounds) : "ever");
      },
      [&](const PointsChanged& points) {
        return std::format("  {} has {} points ({:+}, {})", who(points.piece), points.points,
                           points.change, name_of(points.cause));
      },
      [&](const HealthChanged& health) {
        return std::format("  {} has {} health ({:+}, {})", who(health.piece), health.health,
                           health.change, name_of(health.cause));
      },
      [&](const KnockedOut& out) { return std::format("  {} is knocked out", who(out.piece)); },
      [&](const TrophyWon& won) {
        return std::format("  {} reaches level {}", who(won.piece), won.trophies);
      },
      [&](const MilestoneReached& reached) {
        return std::format("  Milestone {}", reached.milestone);
      },
      [&](const GameEnded& ended) { return "END: " + name_of(ended.ending.cause); },
      [](const auto&) { return std::string(); });
}

std::string tell(const room::Room& room, const room::Event& event) {
  return match(
      event, [&](const room::Played& played) { return tell(room, played.event); },
      [&](const room::QuizOpened& quiz) {
        return std::format("Question {} is asked", index(quiz.cards.front().question) + 1);
      },
      [&](const room::Answered& answer) {
        return std::format("  {} is {}", room.seat(answer.seat).name,
                           answer.right ? "right" : "wrong");
      },
      [](const auto&) { return std::string(); });
}

TEST(Transcript, OfACoopGameIsUnchanged) {
  const std::vector<room::CrewModel> crews{{1, 0.8, 150}, {2, 0.5, 100}};
  std::string story;
  const auto witness = [&](const room::Room& room, const room::Entry& entry) {
    for (const room::Event& event : entry.events) {
      const std::string line = tell(room, event);
      const auto time = std::chrono::floor<std::chrono::seconds>(entry.at);
      if (!line.empty()) story += std::format("{:%M:%S} {}\n", time, line);
    }
  };
  room::simulate(lesson(quiz::QuizMode::normal, GameMode::coop), shipped().tuning, crews, witness);
  expect_committed(story, "tests/golden/coop-game.txt");
}

}  // namespace
}  // namespace qi::test
