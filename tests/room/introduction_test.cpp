#include <gtest/gtest.h>

#include "support/classroom.hpp"

namespace qi::test {
namespace {

using namespace qi::room;
using namespace std::chrono_literals;

Classroom introduced() {
  Setup setup = class_lesson();
  setup.settings.explain = true;
  Classroom classroom(std::move(setup), 2);
  EXPECT_TRUE(classroom.perform(Control::start));
  return classroom;
}

TEST(Introduction, LastsThirtySecondsThatTheBellDoesNotCount) {
  Classroom classroom = introduced();
  classroom.wait(29s);
  EXPECT_EQ(classroom.seen_by(0).introduction.value().remaining_ms, 1s);
  EXPECT_EQ(classroom.stage().status, Status::lobby);
  classroom.wait(1s);
  EXPECT_FALSE(classroom.stage().introduction);
  EXPECT_EQ(classroom.stage().bell.value().remaining_ms, 25min);
}

TEST(Introduction, IsSkippedByTheTeacherButNotByPressingStartTwice) {
  Classroom classroom = introduced();
  EXPECT_TRUE(classroom.perform(Control::start));
  EXPECT_TRUE(classroom.stage().introduction);
  EXPECT_TRUE(classroom.perform(Control::skip));
  EXPECT_EQ(classroom.stage().status, Status::playing);
}

TEST(Introduction, StillLetsPupilsJoin) {
  Classroom classroom = introduced();
  EXPECT_TRUE(classroom.join("Late"));
  EXPECT_TRUE(classroom.seen_by(2).introduction);
}

TEST(Introduction, NeverStartsAGameAfterAPauseARestartOrAnEnd) {
  for (const Command& command :
       {Command{Control::pause}, Command{Reopen{}}, Command{Wake{}}, Command{Control::end}}) {
    Classroom classroom = introduced();
    EXPECT_TRUE(classroom.perform(command));
    classroom.wait(1min);
    EXPECT_FALSE(classroom.room.started);
    EXPECT_FALSE(classroom.stage().introduction);
  }
}

}  // namespace
}  // namespace qi::test
