// Mutates what controllers send, and gives whatever still decodes to real rooms. MESSAGES sets how
// many, and FIRST_SEED where they begin.
#include <gtest/gtest.h>

#include <array>

#include "core/match.hpp"
#include "formats/api/isle_messages.hpp"
#include "formats/api/messages.hpp"
#include "formats/json/json.hpp"
#include "os/os.hpp"
#include "support/classroom.hpp"
#include "support/mutate.hpp"
#include "support/setting.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::room;

std::vector<std::string> honest_messages(const Room& room) {
  const auto prompt = static_cast<PromptId>(room.prompts - 1);
  const std::vector<int>& hand = room.seats.front().hand;
  std::vector<std::string> texts{R"({"type":"hello","role":"pupil","token":"0123456789abcdef"})",
                                 R"({"type":"ping"})"};
  for (const Move& move : {Move{Join{"Bo", {1, 2, {}}}}, Move{Claim{"BCDFG"}}, Move{Leave{}},
                           Move{Buy{}}, Move{Dress{{1, 1, Extra::cape}}}, Move{Vote{prompt, 0}},
                           Move{Buzz{prompt}}, Move{Answer{prompt, 0, {1}, ""}},
                           Move{AnswerCard{hand.empty() ? 0 : hand.front(), {0}, ""}},
                           Move{Steer{prompt, 0, board::Stance::evade}}}) {
    texts.push_back(formats::to_text(formats::ClientMessage{formats::Attempt{AttemptId{7}, move}}));
  }
  return texts;
}

// Changing only a number leaves a message well formed, so it gets as far as the rules.
void change_a_number(std::string& text, Random& random) {
  static constexpr std::array numbers{"-1",         "1",           "2",          "5",   "64",
                                      "2147483647", "-2147483648", "4294967296", "1e9", "0,0"};
  const std::size_t at = text.find_first_of("0123456789", random.below(text.size() + 1));
  if (at != std::string::npos) text.replace(at, 1, random.pick(numbers));
}

TEST(MessageFuzz, EveryMessageIsRefusedWithAReasonOrLeavesASoundRoom) {
  constexpr int each_room = 500;
  const int first = setting("FIRST_SEED", 1);
  int carried_out = 0;
  for (int seed = first; seed < first + setting("MESSAGES", 30'000) / each_room; ++seed) {
    Random random(seed);
    Classroom classroom((seed % 2 == 0 ? lesson : class_lesson)(
                            static_cast<quiz::QuizMode>(seed % 3), board::GameMode::ffa),
                        3);
    classroom.until_round_quiz();
    std::vector<std::string> honest;
    for (int number = 0; number < each_room; ++number) {
      if (number % 25 == 0) {
        classroom.wait(Millis{random.below(20'000)});
        honest = honest_messages(classroom.room);
      }
      std::string text = random.pick(honest);
      random.below(2) == 0 ? change_a_number(text, random)
                           : mutate(text, random.pick(honest), random);
      const auto message = formats::read_message(text);
      if (!message) {
        const std::string reply = formats::write_message(message.error());
        ASSERT_TRUE(!message.error().message.english().empty() && formats::parse_json(reply))
            << seed << ": " << text;
      } else if (const auto* attempt = std::get_if<formats::Attempt>(&*message)) {
        const int before = classroom.room.entries;
        const std::string key =
            random.below(8) == 0 ? std::to_string(number) : random.pick(classroom.room.seats).key;
        const Result<> done =
            classroom.perform(PupilMove{key, static_cast<AttemptId>(1000 + number), attempt->move});
        ASSERT_TRUE(done || classroom.room.entries == before) << seed << ": " << text;
        if (classroom.room.entries == before) continue;
        ++carried_out;
        ASSERT_TRUE(
            formats::parse_json(formats::write_message(formats::Update{0, classroom.stage()})))
            << seed;
      }
    }
  }
  EXPECT_GT(carried_out, 100);
}

// Whether the isle's own check lets it through.
bool is_accepted(const formats::Errand& errand, Random& random) {
  using namespace isles::trials;
  const Content& trials = shipped().trials;
  return match(
      errand,
      [&](const formats::HandInRun& it) {
        return check_run(trials, trials.courses.front(), it.run, free_gear(trials, true, true))
            .has_value();
      },
      [&](const formats::BuildCourse& it) {
        return make_course(trials, {}, it.plan, random).has_value();
      },
      [&](const formats::KeepFind& it) { return opens_door(trials, it.pipes); },
      // This one takes a tenth of a second to accept, so it always ends with a dab to refuse.
      [&](formats::HandInTown it) {
        it.dabs.push_back({.column = -1});
        return isles::flood::replay(shipped().flood, 0, 0, it.dabs).has_value();
      },
      [](const auto&) { return false; });
}

TEST(MessageFuzz, EveryErrandOfTheIslesIsRefusedOrPlayed) {
  using namespace formats;
  const std::string run = os::read_file(project_folder() / "content/trials/runs/dash.json").value();
  const std::vector<std::string> honest{
      R"({"type":"hand-in-run","run":)" + run + "}",
      to_text(Errand{BuildCourse{{{0, 0.9, -8.5}, {0, -1}, {0, 0.9, -29.5}, {0, -1}}}}),
      to_text(Errand{KeepFind{"door", std::vector(16, 1)}}),
      to_text(Errand{HandInTown{{{0, isles::flood::Tool::dam, 20, 30}}}})};
  Random random(setting("FIRST_SEED", 1));
  int accepted = 0;
  int refused = 0;
  for (int number = 0; number < setting("MESSAGES", 30'000) / 10; ++number) {
    std::string text = random.pick(honest);
    random.below(4) > 0 ? change_a_number(text, random) : mutate(text, random.pick(honest), random);
    const Result<Errand> errand = read_errand(text);
    ++(errand && is_accepted(*errand, random) ? accepted : refused);
  }
  EXPECT_GT(accepted, 20);
  EXPECT_GT(refused, accepted);
}

}  // namespace
}  // namespace qi::test
