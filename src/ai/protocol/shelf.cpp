#include "ai/protocol/shelf.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <tuple>

#include "ai/protocol/runtimes.hpp"
#include "core/text.hpp"
#include "formats/disk/load.hpp"

namespace qi::ai {
namespace {

namespace fs = std::filesystem;

// macOS leaves "._NAME" beside every file on a USB stick.
std::vector<fs::path> entries(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    if (!entry.path().filename().string().starts_with('.')) found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

std::int64_t size_of(const fs::path& path, int depth = 3) {
  std::error_code gone;
  const std::uintmax_t own = fs::file_size(path, gone);
  std::int64_t size = gone ? 0 : static_cast<std::int64_t>(own);
  if (depth == 0) return size;
  for (const fs::path& entry : entries(path)) size += size_of(entry, depth - 1);
  return size;
}

std::optional<Purpose> purpose_of_file(const fs::path& file) {
  const std::string ending = folded(file.extension().string());
  if (!is_regular_file(file) || (ending != ".gguf" && ending != ".onnx")) return std::nullopt;
  return ending == ".gguf" ? Purpose::language : Purpose::objects;
}

Saying job_of(Purpose purpose) {
  if (purpose == Purpose::language) return say("questions");
  return purpose == Purpose::objects ? say("objects") : say("backgrounds");
}

bool suits(const Listing& listing, const Machine& machine) {
  // A computer sold with 16 GB reports a little less.
  constexpr std::int64_t gigabyte = 950'000'000;
  return (machine.memory >= listing.memory_gb * gigabyte && machine.cores >= listing.cores) ||
         (listing.graphics_gb && machine.graphics_memory >= *listing.graphics_gb * gigabyte);
}

// Gives each purpose its model in use and its download to offer.
void mark(std::vector<ModelInfo>& models, const Preferences& preferences) {
  for (const Purpose purpose : {Purpose::language, Purpose::objects, Purpose::backgrounds}) {
    auto own =
        std::views::filter(models, [&](const auto& each) { return each.purpose == purpose; });
    const auto merit = [](const ModelInfo& model) {
      return model.suits ? model.bytes : -model.bytes;
    };
    const auto to_use = std::ranges::max_element(own, {}, [&](const ModelInfo& model) {
      const auto& chosen = preferences.chosen;
      return std::tuple(model.state == ModelState::installed,
                        chosen.end() - std::ranges::find(chosen, model.name), merit(model));
    });
    if (to_use == own.end()) continue;
    to_use->in_use = to_use->state == ModelState::installed &&
                     (purpose != Purpose::language || !preferences.endpoint);
    const auto to_offer = std::ranges::max_element(own, {}, [&](const ModelInfo& model) {
      return std::pair(model.origin.has_value(), merit(model));
    });
    to_offer->recommended = to_offer->origin.has_value();
  }
}

}  // namespace

fs::path Model::folder() const {
  if (purpose == Purpose::backgrounds) return path;
  const fs::path parent = path.parent_path();
  return parent.filename() == "onnx" ? parent.parent_path() : parent;
}

std::optional<Model> model_at(const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  if (missing) return std::nullopt;
  const std::string name = (path.has_filename() ? path : path.parent_path()).filename().string();
  if (is_directory(real / "unet")) return Model{name, Purpose::backgrounds, real, size_of(real)};
  if (const auto purpose = purpose_of_file(path)) return Model{name, *purpose, real, size_of(real)};
  for (const fs::path& folder : {real, real / "onnx"}) {
    for (const fs::path& file : entries(folder)) {
      const auto purpose = purpose_of_file(file);
      if (!purpose) continue;
      return Model{name, *purpose, file, size_of(purpose == Purpose::language ? file : real)};
    }
  }
  return std::nullopt;
}

Shelf::Shelf(const Setting& setting, std::vector<Listing> catalogue, Preferences preferences)
    : folder_(setting.models),
      links_(blobs_in(ollama_home(setting))),
      catalogue_(std::move(catalogue)),
      machine_(setting.machine),
      preferences_(std::move(preferences)) {}

std::vector<ModelInfo> Shelf::all() const {
  std::vector<ModelInfo> models;
  for (const Listing& listing : catalogue_) {
    const fs::path part = folder_ / (listing.name + ".part");
    models.push_back({listing.name, listing.title, listing.purpose,
                      exists(part) ? ModelState::partial : ModelState::absent, listing.bytes,
                      size_of(part), listing.origin, suits(listing, machine_)});
  }
  for (const fs::path& entry : entries(folder_)) {
    const std::optional<Model> model = model_at(entry);
    if (!model || entry.extension() == ".part") continue;
    auto info = std::ranges::find(models, model->name, &ModelInfo::name);
    if (info == models.end()) {
      info = models.insert(info, {.name = model->name,
                                  .title = model->name,
                                  .purpose = model->purpose,
                                  .suits = 2 * model->bytes <= machine_.memory});
    }
    info->state = ModelState::installed;
    info->bytes = info->bytes_here = model->bytes;
  }
  mark(models, preferences_);
  return models;
}

ModelList Shelf::list() const {
  ModelList list{folder_.string(), all(), preferences_.endpoint, missing_runtimes()};
  if (list.endpoint) list.endpoint->key.reset();
  return list;
}

Result<Model> Shelf::find(Purpose purpose, const std::string& wanted) const {
  const std::vector<ModelInfo> models = all();
  const auto first = [&](auto is_it) {
    return std::ranges::find_if(
        models, [&](const ModelInfo& each) { return each.purpose == purpose && is_it(each); });
  };
  auto info =
      first([&](const auto& each) { return wanted.empty() ? each.in_use : each.name == wanted; });
  if (info == models.end() && wanted.empty()) {
    info = first([](const auto& each) { return each.state == ModelState::partial; });
    if (info == models.end()) info = first([](const auto& each) { return each.recommended; });
  }
  if (info != models.end() && info->state != ModelState::installed) {
    if (info->state == ModelState::partial) {
      return refuse(Cause::no_model,
                    "{} is only partly downloaded. Resume it on the AI page, or with: "
                    "quizisles models pull {}",
                    info->title, info->name);
    }
    return refuse(Cause::no_model,
                  "{} is not downloaded. Get it on the AI page, or with: "
                  "quizisles models pull {}",
                  info->title, info->name);
  }
  const auto model = model_at(info != models.end() ? folder_ / info->name : fs::path(wanted));
  if (model && model->purpose == purpose) return *model;
  return refuse(Cause::no_model,
                "There is no model for {} called \"{}\". To see what there is, run: "
                "quizisles models list",
                job_of(purpose), wanted);
}

Result<Listing> Shelf::listing(const std::string& name) const {
  const auto found = std::ranges::find(catalogue_, name, &Listing::name);
  if (found != catalogue_.end()) return *found;
  return refuse(Cause::not_found, "There is no download called \"{}\". They are: {}.", name,
                std::format("{:n:}", catalogue_ | std::views::transform(&Listing::name)));
}

Result<> Shelf::remove(const std::string& name) const {
  // The name must be one that was listed, so it cannot lead out of the folder.
  if (!std::ranges::any_of(all(), [&](const ModelInfo& each) {
        return each.name == name && each.state != ModelState::absent;
      })) {
    return refuse(Cause::not_found, "There is no model \"{}\" to remove.", name);
  }
  std::error_code error;
  // On Windows, Ollama's link to a model would keep its gigabytes on the disk.
  if (const std::optional<Model> model = model_at(folder_ / name)) {
    for (const fs::directory_entry& link : fs::directory_iterator(links_, error)) {
      if (equivalent(link, model->path, error)) fs::remove(link, error);
    }
  }
  fs::remove_all(folder_ / (name + ".part"), error);
  if (!error) fs::remove_all(folder_ / name, error);
  if (!error) return {};
  return refuse(Cause::not_allowed, "Cannot remove {}: {}.", name, error.message());
}

Result<Shelf> open_shelf(const Setting& setting) {
  auto catalogue =
      formats::load<std::vector<Listing>>(fs::path(setting.share) / "content/ai/models.json");
  if (!catalogue) return pass_on(catalogue);
  return load_preferences(setting).transform([&](Preferences preferences) {
    return Shelf(setting, std::move(*catalogue), std::move(preferences));
  });
}

}  // namespace qi::ai
