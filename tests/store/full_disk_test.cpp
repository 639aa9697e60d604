#include <gtest/gtest.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "app/common/secrets.hpp"
#include "os/os.hpp"
#include "store/store.hpp"

namespace qi::test {
namespace {

namespace fs = std::filesystem;
using namespace qi::store;

constexpr std::uintmax_t megabyte = 1'000'000;

// SQLite's writes fail as on a full disk once the folder's files would outgrow `capacity`.
class FullDisk : public testing::Test {
 protected:
  static std::uintmax_t used() {
    std::uintmax_t bytes = 0;
    for (const auto& file : fs::directory_iterator(folder)) bytes += file.file_size();
    return bytes;
  }

  static ssize_t write_within(int file, const void* bytes, std::size_t count, off_t offset) {
    struct stat status{};
    fstat(file, &status);
    const off_t growth = offset + static_cast<off_t>(count) - status.st_size;
    if (growth <= 0 || used() + growth <= capacity) return pwrite(file, bytes, count, offset);
    errno = ENOSPC;
    return -1;
  }

  static void write_through(sqlite3_syscall_ptr call) {
    sqlite3_vfs* system = sqlite3_vfs_find("unix");
    for (const char* name : {"pwrite", "pwrite64"}) system->xSetSystemCall(system, name, call);
  }

  void SetUp() override {
    fs::create_directories(folder);
    capacity = 100 * megabyte;
    write_through(reinterpret_cast<sqlite3_syscall_ptr>(write_within));
  }
  void TearDown() override {
    write_through(nullptr);
    fs::remove_all(folder);
  }

  static Store open() {
    return {folder / "test.db", [](const std::function<void()>& work) { work(); },
            Commits::by_hand};
  }

  static bool commits(Store& store, const std::function<void(Done)>& write) {
    bool saved = false;
    write([&](const Result<>& done) { saved = done.has_value(); });
    store.writer().commit_waiting();
    return saved;
  }

  static bool runs(Store& store, const char* sql) {
    return commits(store, [&](Done done) {
      store.writer().submit(
          {[sql](Database& database) { database.execute(sql); }, std::move(done)});
    });
  }

  // It is far larger than the reserve.
  static void add_large_class(Store& store) {
    ASSERT_TRUE(runs(store, R"sql(
      INSERT INTO classes (teacher, name) VALUES (1, 'Otters');
      INSERT INTO pupils (class, name, code, support)
        VALUES (1, replace(hex(zeroblob(1500000)), '00', 'Zebedee '), 'BCDFG', '{}'))sql"));
  }

  static bool games_go_on(Store& store) {
    return commits(store, [&](Done done) { store.games().probe(std::move(done)); });
  }

  static inline const fs::path folder =
      fs::temp_directory_path() / ("quizisles-" + app::new_secret());
  static inline std::uintmax_t capacity = 0;
};

TEST_F(FullDisk, ErasingWorksGivesRoomBackAndLeavesNoTrace) {
  Store store = open();
  add_large_class(store);
  Database(store.file()).empty_log();
  fs::resize_file(folder / "test.db-reserve", megabyte);
  capacity = used();
  while (runs(store, "INSERT INTO pictures (body) VALUES (zeroblob(20000))")) continue;
  ASSERT_FALSE(games_go_on(store));
  Holdings own = store.holdings_of(formats::first_teacher);
  EXPECT_TRUE(
      commits(store, [&](const Done& done) { own.classes().erase(room::ClassId{1}, done); }));
  EXPECT_TRUE(games_go_on(store));
  EXPECT_LT(fs::file_size(store.file()), megabyte);
  for (const auto& file : fs::directory_iterator(folder)) {
    EXPECT_FALSE(os::read_file(file).value().contains("Zebedee")) << file;
  }
}

TEST_F(FullDisk, ADatabaseFromAnEarlierVersionShrinksToo) {
  {
    Store store = open();
    add_large_class(store);
  }
  Database(folder / "test.db").execute("PRAGMA auto_vacuum = NONE; VACUUM");
  Store store = open();
  fs::resize_file(folder / "test.db-reserve", megabyte);
  capacity = used();
  Holdings own = store.holdings_of(formats::first_teacher);
  EXPECT_TRUE(
      commits(store, [&](const Done& done) { own.classes().erase(room::ClassId{1}, done); }));
  EXPECT_LT(fs::file_size(store.file()), megabyte);
}

}  // namespace
}  // namespace qi::test
