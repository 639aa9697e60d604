#include <gtest/gtest.h>

#include "ai/protocol/job.hpp"
#include "ai/protocol/models.hpp"
#include "formats/api/isle_messages.hpp"
#include "formats/api/isle_resources.hpp"
#include "formats/api/messages.hpp"
#include "formats/api/resources.hpp"
#include "formats/api/school.hpp"
#include "formats/class_list/class_list.hpp"
#include "isles/duel/sight.hpp"
#include "room/rules/common/breaks.hpp"
#include "room/state/room.hpp"
#include "room/views/console.hpp"
#include "room/views/report.hpp"
#include "sets/library/resources.hpp"
#include "support/shipped.hpp"
#include "support/typescript.hpp"

namespace qi::test {
namespace {

using namespace qi::formats;

TEST(Protocol, ThePagesTypesMatchTheServers) {
  TypeScript types;
  types.add_union<board::Option>("Option");
  types.add_union<board::Event>("BoardEvent");
  types.add_union<room::Move>("Move");
  types.add_union<room::Order>("Order");
  types.add_union<ClientMessage>("ClientMessage");
  types.add_union<ServerMessage>("ServerMessage");
  types.add<Config>();
  types.add<LessonQuestions>();
  types.add<Marking>();
  types.add<sets::SetList>();
  types.add<sets::NewSet>();
  types.add<sets::SetDetails>();
  types.add<sets::SetEdits>();
  types.add<sets::ImportPreview>();
  types.add<sets::TableChoice>();
  types.add<sets::PracticeDetails>();
  types.add<sets::PracticeOffer>();
  types.add<sets::PracticeRoom>();
  types.add<BoardFaults>();
  types.add<BoardTrial>();
  types.add<BoardList>();
  types.add<RoomList>();
  types.add<RoomDetails>();
  types.add<room::Report>();
  types.add<room::Console>();
  types.add<HandoverCode>();
  types.add<ConnectionCheck>();
  types.add<PhoneList>();
  types.add<Pairing>();
  types.add<TeacherList>();
  types.add<Invitation>();
  types.add<BackupList>();
  types.add<ClassList>();
  types.add<ClassDetails>();
  types.add<PupilChange>();
  types.add<ListReading>();
  types.add_union<ai::Task>("Task");
  types.add<ai::JobList>();
  types.add<ai::ModelList>();
  expect_committed(
      "// Generated from the C++ message types by tests/formats/protocol_test.cpp. Do not edit.\n" +
          types.text(),
      "web/src/api/protocol.ts");
}

TEST(Protocol, TheIslesTypesMatchTheServers) {
  TypeScript types;
  types.add_union<Errand>("Errand");
  types.add_union<IsleRequest>("IsleRequest");
  types.add_union<IsleNews>("IsleNews");
  types.add<isles::duel::Truth>();
  types.add<isles::duel::Glance>();
  types.add<isles::duel::Sight>();
  types.add<isles::flood::Reading>();
  types.add<HarbourDetails>();
  types.add<ScriptList>();
  types.add<TownList>();
  types.add<room::BreakPlan>();
  expect_committed(
      "// Generated from the C++ message types by tests/formats/protocol_test.cpp. Do not edit.\n" +
          types.text(),
      "web/src/isles/wire.ts");
}

// Stored games are read by these names, so a change here needs a migration.
TEST(StoredFormat, IsUnchanged) {
  TypeScript types;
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
  expect_committed(types.text(), "tests/golden/stored-types.txt");
}

TEST(Protocol, AMessageIsWrittenWithoutItsEmptyFields) {
  EXPECT_EQ(write_message(Refused{{}, Cause::too_late, "\"No\""}),
            R"({"type":"refused","cause":"too-late","message":"\"No\""})");
}

TEST(Protocol, AMalformedMessageIsRefusedByTheNameOfItsFault) {
  const auto fault = [](const std::string& text) { return read_message(text).error().message; };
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
