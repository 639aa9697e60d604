#include "app/routes/admin/routes.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

namespace fs = std::filesystem;
using formats::BackupCause;
using formats::BackupList;

Result<fs::path> find_backup(const Call& call) {
  return call.school.store.backups().find(call.parts.front());
}
using BackupPath = Found<find_backup>;

store::Done then_list(const Call& call, const Reply<BackupList>& reply) {
  return reply.when_stored(
      [&store = call.school.store] { return BackupList{store.backups().list()}; });
}

BackupList list(const Call& call) {
  return {call.school.store.backups().list()};
}

void make(const Call& call, const Reply<BackupList>& reply) {
  const store::Store& store = call.school.store;
  call.school.loop.offload(
      [from = store.file(), to = store.backups().fresh_path(BackupCause::asked)] {
        return store::copy_database(from, to);
      },
      then_list(call, reply.at_leisure()));
}

void take(const Call& call, const Spooled<media::database>& upload,
          const Reply<BackupList>& reply) {
  const auto keep = [file = upload.path, backups = call.school.store.backups()] {
    const Result<> kept = backups.take(file).transform([](const fs::path&) {});
    std::error_code ignored;
    fs::remove(file, ignored);
    return kept;
  };
  call.school.loop.offload(keep, then_list(call, reply.at_leisure()));
}

WithHeader<File<media::database>> download(const Call&, const BackupPath& file) {
  return as_download(File<media::database>{.path = file}, file.filename().string());
}

// On a full disk, any erasure also makes the database give back what room it can.
void erase(const Call& call, const BackupPath& file, const Reply<BackupList>& reply) {
  fs::remove(file);
  call.school.store.writer().submit(
      {[](store::Database&) {}, then_list(call, reply), store::Writer::Kind::erasure});
}

// What is in memory follows the data. Whoever restores stays signed in, whatever their password is
// in the backup.
WithHeader<BackupList> after_restore(School& school, const Services& services,
                                     const net::Request& request) {
  store::Accounts& accounts = school.store.accounts();
  for (auto& [id, teacher] : school.teachers) {
    teacher.planner.load();
    if (!accounts.find(id)) services.jobs.forget_all(id);
  }
  services.venues.refresh_free_play();
  WithHeader<BackupList> restored{{school.store.backups().list()}};
  if (Access& access = services.entrance.access; access.is_browser(request))
    restored.header = access.remember(request, accounts.find(formats::first_teacher).value());
  return restored;
}

// Games go on while the backup is checked, and stop only for the swap itself.
void restore(const Call& call, const BackupPath& file, const Reply<WithHeader<BackupList>>& reply) {
  School& school = call.school;
  const fs::path ready =
      school.store.backups().fresh_path(BackupCause::restore).string() + ".ready";
  const store::Done done =
      reply.at_leisure().when_stored([&school, &services = call.services, request = call.request] {
        return after_restore(school, services, request);
      });
  const auto swap = [&school, ready, done](const Result<>& prepared) {
    if (!prepared) return done(prepared);
    school.rooms.suspend();
    school.store.restore(ready, [&school, done](const Result<>& restored) {
      school.rooms.go_on();
      done(restored);
    });
  };
  school.loop.offload([file, ready] { return store::prepare_backup(file, ready); }, swap);
}

}  // namespace

fs::path upload_file_for(School& school, const Services& services, const net::Request& request) {
  if (request.method != "POST" || request.path != std::string(api_root) + "/backup-file") return {};
  const auto account = services.entrance.access.teacher_of(request);
  if (!account || account->id != formats::first_teacher) return {};
  return school.store.backups().fresh_path(BackupCause::given).string() + ".upload";
}

std::vector<Route> backup_routes() {
  return {
      route<list>("GET /backups").for_first_teacher(),
      route<make>("POST /backups").for_first_teacher(),
      route<take>("POST /backup-file").for_first_teacher(),
      route<download>("GET /backups/{name}").for_first_teacher(),
      route<erase>("DELETE /backups/{name}").for_first_teacher(),
      route<restore>("POST /backups/{name}/restore").for_first_teacher(),
  };
}

}  // namespace qi::app
