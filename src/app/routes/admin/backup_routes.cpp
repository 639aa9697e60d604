#include "app/routes/admin/routes.hpp"
#include "os/os.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;
using formats::BackupCause;

store::Done reply_with_list(const Call& call) {
  return reply_when_done(
      call, [&store = call.school.store] { return formats::BackupList{store.backups().list()}; });
}

void list(const Call& call) {
  reply_with_list(call)({});
}

void make(const Call& call) {
  const store::Store& store = call.school.store;
  call.school.loop.offload(
      [from = store.file(), to = store.backups().fresh_path(BackupCause::asked)] {
        return store::copy_database(from, to);
      },
      reply_with_list(call));
}

void take(const Call& call) {
  const auto keep = [bytes = call.request.body, backups = call.school.store.backups()] {
    const fs::path upload = backups.fresh_path(BackupCause::given).string() + ".upload";
    const Result<> kept = os::write_file(upload, bytes)
                              .and_then([&] { return backups.take(upload); })
                              .transform([](const fs::path&) {});
    std::error_code ignored;
    fs::remove(upload, ignored);
    return kept;
  };
  call.school.loop.offload(keep, reply_with_list(call));
}

template <void (*handle)(const Call&, const fs::path&)>
void with_backup(const Call& call) {
  const Result<fs::path> file = call.school.store.backups().find(call.parts.front());
  file ? handle(call, *file) : call.reply(refused(file.error()));
}

void download(const Call& call, const fs::path& file) {
  call.reply(as_download({.content_type = "application/vnd.sqlite3", .file = file},
                         file.filename().string()));
}

// On a full disk, any erasure also makes the database give back what room it can.
void erase(const Call& call, const fs::path& file) {
  fs::remove(file);
  call.school.store.writer().submit(
      {[](store::Database&) {}, reply_with_list(call), store::Writer::Kind::erasure});
}

// What is in memory follows the data. Whoever restores stays signed in, whatever their password is
// in the backup.
net::Response after_restore(School& school, const Services& services, const net::Request& request) {
  store::Accounts& accounts = school.store.accounts();
  for (auto& [id, teacher] : school.teachers) {
    teacher.lesson.load();
    if (!accounts.find(id)) services.jobs.forget_all(id);
  }
  services.venues.refresh_free_play();
  net::Response response = json_response(formats::BackupList{school.store.backups().list()});
  if (services.entrance.access.is_browser(request)) {
    services.entrance.access.remember(request, accounts.find(formats::first_teacher).value(),
                                      response);
  }
  return response;
}

// Games go on while the backup is checked, and stop only for the swap itself.
void restore(const Call& call, const fs::path& file) {
  School& school = call.school;
  const fs::path ready =
      school.store.backups().fresh_path(BackupCause::restore).string() + ".ready";
  const auto swap = [&school, &services = call.services, ready, request = call.request,
                     reply = call.reply](const Result<>& prepared) {
    if (!prepared) return reply(refused(prepared.error()));
    school.rooms.suspend();
    school.store.restore(ready, [&school, &services, request, reply](const Result<>& restored) {
      school.rooms.go_on();
      reply(restored ? after_restore(school, services, request) : refused(restored.error()));
    });
  };
  school.loop.offload([file, ready] { return store::prepare_backup(file, ready); }, swap);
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
