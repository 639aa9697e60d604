#include "store/store.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <future>

#include "app/common/secrets.hpp"
#include "os/os.hpp"
#include "room/state/apply.hpp"
#include "support/classroom.hpp"

namespace qi::test {
namespace {

namespace fs = std::filesystem;
using namespace qi::store;

class Stored : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  [[nodiscard]] Store open() const {
    return {folder / "test.db", [](const std::function<void()>& work) { work(); }};
  }

  template <class Write>
  static Result<> wait_for(Write write) {
    std::promise<Result<>> result;
    write([&](Result<> done) { result.set_value(std::move(done)); });
    return result.get_future().get();
  }

  // Stores a classroom's entries in order, leaving out the one numbered `skipped`.
  static Result<> save(Store& store, const Classroom& classroom, int skipped = 0) {
    StoredRoom stored{"QTEST", "key", room::Room(classroom.room.setup)};
    for (const room::Entry& entry : classroom.entries) {
      room::apply(stored.room, entry);
      if (stored.room.entries == skipped) continue;
      const Result<> saved =
          wait_for([&](Done done) { store.games().append(stored, entry, std::move(done)); });
      if (!saved) return saved;
    }
    return {};
  }

  [[nodiscard]] bool on_disk(std::string_view text) const {
    return std::ranges::any_of(fs::directory_iterator(folder), [&](const fs::path& file) {
      return os::read_file(file).value().contains(text);
    });
  }

  const fs::path folder = fs::temp_directory_path() / ("quizisles-" + app::new_secret());
};

// A pupil has typed a name and an answer.
Classroom typed_game() {
  room::Setup setup = lesson();
  setup.questions = {{.kind = quiz::QuestionKind::text, .text = "?", .correct = {"yes"}}};
  Classroom classroom(setup, 0);
  classroom.join("Secret Name").value();
  classroom.until_round_quiz();
  classroom.move(0, room::Answer{classroom.quiz().id, 0, {}, "secret answer"}).value();
  classroom.until_round_quiz();
  return classroom;
}

TEST_F(Stored, ARoomIsLoadedAsItWasSaved) {
  const Classroom classroom = typed_game();
  {
    Store store = open();
    ASSERT_TRUE(save(store, classroom));
  }
  Store store = open();
  EXPECT_TRUE(static_cast<const room::State&>(classroom.room) ==
              store.holdings_of(formats::first_teacher).game("QTEST").value().room);
  EXPECT_EQ(store.holdings_of(formats::first_teacher).rooms().at(0).answers, 1);
  EXPECT_EQ(store.holdings_of(formats::first_teacher).game("QOTHER").error().cause,
            Cause::not_found);
}

TEST_F(Stored, AnEntryAfterOneThatWasLostIsRefused) {
  Store store = open();
  EXPECT_EQ(save(store, typed_game(), 3).error().cause, Cause::cannot_save);
  EXPECT_EQ(store.holdings_of(formats::first_teacher).game("QTEST").value().room.entries, 2);
}

TEST_F(Stored, WhatPupilsTypedIsInOneTableAndTheGameOpensWithoutIt) {
  Store store = open();
  ASSERT_TRUE(save(store, typed_game()));
  Database(folder / "test.db").execute("DELETE FROM words; PRAGMA wal_checkpoint(TRUNCATE)");
  EXPECT_FALSE(on_disk("Secret Name") || on_disk("secret answer"));
  EXPECT_EQ(store.holdings_of(formats::first_teacher).game("QTEST").value().room.answer_count, 1);
}

TEST_F(Stored, AnErasedRoomLeavesNoTraceInAnyFile) {
  Store store = open();
  ASSERT_TRUE(save(store, typed_game()));
  ASSERT_TRUE(on_disk("Secret Name"));
  ASSERT_TRUE(wait_for([&](Done done) { store.games().erase("QTEST", std::move(done)); }));
  EXPECT_FALSE(on_disk("Secret Name") || on_disk("secret answer"));
}

TEST_F(Stored, ADatabaseFromANewerReleaseIsRefused) {
  Database(folder / "test.db").execute("PRAGMA user_version = 99");
  EXPECT_THROW(static_cast<void>(open()), Failure);
}

}  // namespace
}  // namespace qi::test
