#include <gtest/gtest.h>

#include <cstdlib>

#include "formats/api/messages.hpp"
#include "formats/api/resources.hpp"
#include "generator/typescript.hpp"
#include "isles/trials/course.hpp"
#include "isles/trials/run.hpp"
#include "os/os.hpp"
#include "room/state/room.hpp"
#include "sets/library/resources.hpp"
#include "store/schema.hpp"
#include "support/shipped.hpp"

namespace qi::test {
namespace {

using namespace qi::formats;

// Stored games are read by these names. They are kept for each format, and UPDATE_GOLDEN leaves
// them alone: a change needs a migration, and so a new version.
TEST(StoredFormat, IsUnchanged) {
  generator::TypeScript types;
  types.add_union<board::Option>("Option");
  types.add_union<board::Event>("BoardEvent");
  types.add_union<room::Event>("Event");
  types.add<room::Setup>();
  types.add<LessonQuestions>();
  types.add<Config>();
  types.add<sets::Set>();
  types.add<sets::SetSummary>();
  types.add<quiz::Correction>();
  types.add<isles::trials::Course>();
  types.add<isles::trials::Ghost>();
  const std::string version = std::to_string(store::newest_version());
  const std::filesystem::path file =
      project_folder() / "tests/stored" / ("format-" + version + ".txt");
  const char* approved = std::getenv("STORED_FORMAT");
  if (approved != nullptr && approved == version && !exists(file)) {
    ASSERT_TRUE(os::write_file(file, types.text()));
  }
  EXPECT_EQ(os::read_file(file).value_or(""), types.text())
      << "What is stored has changed. Add a migration, and see docs/development.md.";
}

TEST(Protocol, AMessageIsWrittenWithoutItsEmptyFields) {
  EXPECT_EQ(write_message(Refused{{}, Cause::too_late, say("\"No\"")}),
            R"({"type":"refused","cause":"too-late","message":"\"No\"",)"
            R"("messagePhrase":{"key":"\"No\"","parts":[]}})");
}

TEST(Protocol, AMalformedMessageIsRefusedByTheNameOfItsFault) {
  const auto fault = [](const std::string& text) {
    return read_message(text).error().message.english();
  };
  EXPECT_TRUE(fault("{").contains("not valid JSON"));
  EXPECT_EQ(fault("[]"), "The JSON must be an object.");
  EXPECT_EQ(fault(R"({"type":"cheat"})"), R"("type" must be one of hello, attempt, ping.)");
  EXPECT_EQ(fault(R"({"type":"hello","role":"pupil"})"), R"("token" must be text.)");
  EXPECT_EQ(fault(R"({"type":"attempt","id":4294967297})"), R"("id" must be a smaller number.)");
  EXPECT_TRUE(fault(std::string(4000, '[')).contains("nested"));
}

TEST(Protocol, AMalformedAttemptIsRefusedUnderItsId) {
  EXPECT_EQ(read_message(R"({"type":"attempt","id":5,"move":{}})").error().id, room::AttemptId{5});
}

}  // namespace
}  // namespace qi::test
