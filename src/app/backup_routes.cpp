#include "app/route.hpp"
#include "formats/files.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;
using formats::BackupCause;

store::Done reply_with_list(const Call& call) {
  return reply_when_done(
      call, [&store = call.site.store] { return formats::BackupList{store.backups().list()}; });
}

void list(const Call& call) {
  reply_with_list(call)({});
}

void make(const Call& call) {
  const store::Store& store = call.site.store;
  call.site.loop.offload(
      [from = store.file(), to = store.backups().fresh_path(BackupCause::asked)] {
        return store::copy_database(from, to);
      },
      reply_with_list(call));
}

void take(const Call& call) {
  const auto keep = [bytes = call.request.body,
                     file = call.site.store.backups().fresh_path(BackupCause::given)] {
    const fs::path upload = file.string() + ".upload";
    const Result<> kept = formats::write_file(upload, bytes).and_then([&] {
      return store::prepare_backup(upload, file);
    });
    std::error_code ignored;
    fs::remove(upload, ignored);
    return kept;
  };
  call.site.loop.offload(keep, reply_with_list(call));
}

template <void (*handle)(const Call&, const fs::path&)>
void with_backup(const Call& call) {
  const Result<fs::path> file = call.site.store.backups().find(call.parts.front());
  file ? handle(call, *file) : call.reply(refused(file.error()));
}

void download(const Call& call, const fs::path& file) {
  call.reply(as_download({.content_type = "application/vnd.sqlite3", .file = file},
                         "quizisles-backup.db"));
}

void erase(const Call& call, const fs::path& file) {
  fs::remove(file);
  list(call);
}

// Games go on while the backup is checked, and stop only for the swap itself.
void restore(const Call& call, const fs::path& file) {
  Site& site = call.site;
  const fs::path ready = site.store.backups().fresh_path(BackupCause::restore).string() + ".ready";
  const auto swap = [&site, ready, done = reply_with_list(call)](const Result<>& prepared) {
    if (!prepared) return done(prepared);
    site.rooms.suspend();
    site.store.restore(ready, [&site, done](const Result<>& restored) {
      site.rooms.go_on();
      for (auto& [id, teacher] : site.teachers) teacher.lesson.load();
      done(restored);
    });
  };
  site.loop.offload([file, ready] { return store::prepare_backup(file, ready); }, swap);
}

}  // namespace

std::vector<Route> backup_routes() {
  return {
      for_first_teacher({"GET", "backups", list}),
      for_first_teacher({"POST", "backups", make}),
      for_first_teacher({"POST", "backup-file", take, net::largest_upload}),
      for_first_teacher({"GET", "backups/*", with_backup<download>}),
      for_first_teacher({"DELETE", "backups/*", with_backup<erase>}),
      for_first_teacher({"POST", "backups/*/restore", with_backup<restore>}),
  };
}

}  // namespace qi::app
