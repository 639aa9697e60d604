#include "mind/tree.hpp"

#include <gtest/gtest.h>

namespace qi::test {
namespace {

using namespace qi::mind;
using Tree = Node<std::string>;

// An action that writes its name on the blackboard, and ends each time as the script says.
Tree act(char name, const std::string& script, Traits traits = {}) {
  return Tree::action(traits, [=, turn = std::size_t{0}](std::string& log, const Thought&) mutable {
    log += name;
    return static_cast<Status>(std::string_view("+-~").find(script[turn++ % script.size()]));
  });
}

// What ran at each tick, followed by + for success, - for failure or ~ for running.
std::string trace(Tree tree, int ticks, std::optional<Stir> stir = {}) {
  const Personality personality{.risk = {{Emotion::anger}, {}},
                                .temper = {.delta = 0.8, .lambda = 0.5, .phi = 0.5},
                                .reactions = {{Stir::hurt, Emotion::anger, 1}}};
  Emotions emotions(personality);
  if (stir) emotions.feel(*stir);
  Random random(1);
  std::string log;
  for (int now = 0; now < ticks; ++now) {
    const Status status = tree.tick(log, {emotions, random, now});
    log += "+-~"[static_cast<int>(status)];
  }
  return log;
}

TEST(Tree, ASequenceStopsAtAFailureAndResumesWhatIsRunning) {
  EXPECT_EQ(trace(Tree::sequence({act('a', "+"), act('b', "~+-"), act('c', "+")}), 3), "ab~bc+ab-");
}

TEST(Tree, ASelectorStopsAtASuccess) {
  EXPECT_EQ(trace(Tree::selector({act('a', "-"), act('b', "+-"), act('c', "-")}), 2), "ab+abc-");
}

TEST(Tree, AParallelTicksEveryChild) {
  EXPECT_EQ(trace(Tree::parallel({act('a', "+~-"), act('b', "++~")}), 3), "ab+ab~ab-");
}

TEST(Tree, DecoratorsInvertRestAndRepeat) {
  EXPECT_EQ(trace(Tree::inverter(act('a', "+-~")), 3), "a-a+a~");
  EXPECT_EQ(trace(Tree::cooldown(3, act('a', "-+")), 5), "a-a+--a-");
  EXPECT_EQ(trace(Tree::repeat(2, act('a', "+++-")), 4), "a~a+a~a-");
  EXPECT_EQ(trace(Tree::condition([](const std::string& log) { return log.empty(); }), 2), "+-");
}

TEST(Tree, AnEmotionalSelectorTriesItsChildrenInOrderOfWeight) {
  const Tree tree =
      Tree::emotional_selector({act('s', "-", {0.8, 0, 2, 0}), act('t', "-", {0.3, 2, 4, 1}),
                                act('w', "+", {0.1, 6, 12, 4})});
  EXPECT_EQ(trace(tree, 1), "tw+");
  EXPECT_EQ(trace(tree, 1, Stir::hurt), "stw+");
}

TEST(Tree, ASequenceAddsUpItsChildrenAndASelectorSpansThem) {
  const Tree::Children both{act('a', "+", {0.5, 1, 2, 1}), act('b', "+", {0.25, 3, 5, 2})};
  const auto figures = [](const Tree& tree) {
    const auto [risk, shortest, longest, plan] = tree.traits();
    return std::vector{risk, shortest, longest, plan};
  };
  EXPECT_EQ(figures(Tree::sequence(both)), (std::vector{0.625, 4.0, 7.0, 3.0}));
  EXPECT_EQ(figures(Tree::selector(both)), (std::vector{0.375, 1.0, 5.0, 1.5}));
}

}  // namespace
}  // namespace qi::test
