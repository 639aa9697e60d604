#include "ai/models/download.hpp"

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <regex>

#include "ai/models/checksum.hpp"
#include "ai/models/pacer.hpp"
#include "ai/models/web.hpp"
#include "formats/json/json.hpp"
#include "os/os.hpp"

namespace qi::ai {
namespace {

namespace fs = std::filesystem;

constexpr double megabyte = 1e6;

struct RemoteFile {
  std::string path;
  std::string url;
  std::int64_t size = 0;
  std::string checksum;
};

// An entry in the hub's list of a repository. A large file's SHA-256 is under `lfs`.
struct LargeFile {
  std::string oid;
};
struct HubEntry {
  std::string path;
  std::string oid;
  std::int64_t size = 0;
  std::optional<LargeFile> lfs;
};

std::unexpected<Refusal> stopped(const Result<WebReply>& reply) {
  return refuse(Cause::model_failed,
                "The download stopped ({}). Check the connection and try again: it will "
                "go on from where it was. If the school's network blocks it, copy the "
                "model's folder from another computer.",
                reply ? say("HTTP status {}", reply->status) : reply.error().message);
}

Result<std::vector<RemoteFile>> files_of(const Listing& listing) {
  if (listing.url && listing.sha256) {
    return std::vector<RemoteFile>{{"model.onnx", *listing.url, listing.bytes, *listing.sha256}};
  }
  const char* mirror = std::getenv("HF_ENDPOINT");
  const std::string hub = mirror != nullptr ? mirror : "https://huggingface.co";
  const std::string repository = listing.repository.value();
  const std::string revision = listing.revision.value_or("main");
  const auto reply = fetch(
      {.url = std::format("{}/api/models/{}/tree/{}?recursive=true", hub, repository, revision)});
  if (!reply || reply->status != 200) return stopped(reply);
  const auto entries = formats::from_text<std::vector<HubEntry>>(reply->body);
  if (!entries) return stopped(refuse(Cause::malformed, "something other than the hub answered"));

  std::vector<RemoteFile> files;
  // No pattern lets a path hold "..", so a file cannot land outside the model's folder.
  const auto add = [&](const std::string& pattern) {
    const std::size_t before = files.size();
    const std::regex wanted(pattern);
    for (const HubEntry& entry : *entries) {
      if (!std::regex_match(entry.path, wanted)) continue;
      files.push_back({entry.path,
                       std::format("{}/{}/resolve/{}/{}", hub, repository, revision, entry.path),
                       entry.size, entry.lfs ? entry.lfs->oid : entry.oid});
    }
    return files.size() > before;
  };
  for (const std::string& pattern : listing.files.value()) {
    if (add(pattern)) continue;
    return refuse(Cause::model_failed, "{} no longer has the file {}. Choose another model.",
                  repository, pattern);
  }
  if (listing.extras) add(*listing.extras);
  return files;
}

std::int64_t size_here(const fs::path& file) {
  return exists(file) ? static_cast<std::int64_t>(file_size(file)) : 0;
}

Result<> fetch_rest(const RemoteFile& remote, const fs::path& file,
                    const std::function<void(std::int64_t)>& reached) {
  std::int64_t size = size_here(file);
  std::ofstream out;
  const auto receive = [&](int status, std::string_view bytes) {
    if (!out.is_open()) {
      // A server that ignores the range sends the whole file again.
      if (status != 206) size = 0;
      out.open(file, std::ios::binary | (size > 0 ? std::ios::app : std::ios::trunc));
    }
    size += std::ssize(bytes);
    reached(size);
    return size <= remote.size && (out << bytes).good();
  };
  const auto reply = fetch({.url = remote.url, .from_byte = size, .receive = receive});
  if (!out.flush() && size > 0 && out.is_open()) {
    return refuse(Cause::cannot_save, "Cannot write {}. Free some disk space and try again.",
                  file.string());
  }
  if (!reply || reply->status >= 300) return stopped(reply);
  return {};
}

Result<> fetch_all(const std::vector<RemoteFile>& files, const fs::path& folder,
                   const Content& content, const Tell& tell) {
  double total = 0;
  double done = 0;
  for (const RemoteFile& remote : files) {
    total += static_cast<double>(remote.size) / megabyte;
    done += static_cast<double>(size_here(folder / remote.path)) / megabyte;
  }
  if (const double free = static_cast<double>(space(folder).available) / megabyte;
      free < total - done) {
    return refuse(Cause::cannot_save,
                  "The model needs {} MB more, and the disk has {} MB free. "
                  "Free some space and try again.",
                  std::lround(total - done), std::lround(free));
  }
  const Pacer pacer(tell, JobStep::downloading, total, content.tuning.seconds.megabyte, done);
  for (const RemoteFile& remote : files) {
    const fs::path file = folder / remote.path;
    create_directories(file.parent_path());
    const double others = done - static_cast<double>(size_here(file)) / megabyte;
    const auto reached = [&](std::int64_t size) {
      const double now = others + static_cast<double>(size) / megabyte;
      if (std::abs(now - done) >= total / 500 || size == remote.size) pacer.reached(done = now);
    };
    if (size_here(file) < remote.size) {
      if (const Result<> fetched = fetch_rest(remote, file, reached); !fetched) return fetched;
    }
    if (has_checksum(file, remote.checksum)) continue;
    fs::remove(file);
    return refuse(Cause::model_failed,
                  "{} arrived damaged, and has been deleted. Try the download again.", remote.path);
  }
  return {};
}

}  // namespace

Result<> download(const Listing& listing, const Setting& setting, const Content& content,
                  const Tell& tell) {
  const fs::path whole = fs::path(setting.models) / listing.name;
  tell(ModelChosen{listing.name});
  if (model_at(whole) && check_files(whole)) return {};
  const Result<std::vector<RemoteFile>> files = files_of(listing);
  if (!files) return pass_on(files);

  const fs::path part = whole.string() + ".part";
  // A damaged model is mended in place.
  if (exists(whole) && !exists(part)) rename(whole, part);
  create_directories(part);
  os::Lock lock = os::lock_file(part / "lock");
  if (!lock) return refuse(Cause::not_allowed, "{} is already being downloaded.", listing.title);
  std::vector<FileChecksum> checksums;
  for (const RemoteFile& remote : *files) checksums.push_back({remote.path, remote.checksum});
  std::ofstream(part / checksums_file) << formats::to_text(checksums);
  if (const Result<> fetched = fetch_all(*files, part, content, tell); !fetched) return fetched;
  if (listing.graph) {
    copy_file(fs::path(setting.share) / "content/ai" / *listing.graph, part / "model.onnx",
              fs::copy_options::overwrite_existing);
  }
  // Windows will not rename a folder in which a file is open.
  lock.reset();
  fs::remove(part / "lock");
  rename(part, whole);
  return {};
}

}  // namespace qi::ai
