#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "ai/protocol/models.hpp"
#include "ai/protocol/setting.hpp"

namespace qi::ai {

// A model that can be downloaded, from content/ai/models.json.
struct Listing {
  std::string name;
  std::string title;
  Purpose purpose = Purpose::language;
  std::int64_t bytes = 0;
  Publication origin;
  int memory_gb = 0;  // What a computer should have.
  int cores = 0;
  std::optional<int> graphics_gb;  // A graphics card with this much will do in their place.
  // Either a hub's repository, with a pattern for each file that is needed or merely wanted...
  std::optional<std::string> repository;
  std::optional<std::string> revision;
  std::optional<std::vector<std::string>> files;
  std::optional<std::string> extras;
  // ...or one file with its checksum.
  std::optional<std::string> url;
  std::optional<std::string> sha256;
  // A file in content/ai that becomes model.onnx, where the publisher has only the weights.
  std::optional<std::string> graph;
};

// A model that is ready to run.
struct Model {
  std::string name;
  Purpose purpose = Purpose::language;
  std::filesystem::path path;  // The GGUF or ONNX file, or a painter's folder.
  std::int64_t bytes = 0;

  [[nodiscard]] std::filesystem::path folder() const;
};

// Tells what a file or a folder is from what it holds.
std::optional<Model> model_at(const std::filesystem::path& path);

// The models folder. Each model is a file or a folder in it, however it got there, and a download
// is NAME.part until it is whole.
class Shelf {
 public:
  Shelf(const Setting& setting, std::vector<Listing> catalogue, Preferences preferences);

  [[nodiscard]] ModelList list() const;

  // The model with this name or path. With neither, the teacher's choice, or else the largest that
  // suits the machine.
  [[nodiscard]] Result<Model> find(Purpose purpose, const std::string& wanted) const;

  [[nodiscard]] Result<Listing> listing(const std::string& name) const;
  [[nodiscard]] Result<> remove(const std::string& name) const;

 private:
  [[nodiscard]] std::vector<ModelInfo> all() const;

  std::filesystem::path folder_;
  std::filesystem::path links_;
  std::vector<Listing> catalogue_;
  Machine machine_;
  Preferences preferences_;
};

Result<Shelf> open_shelf(const Setting& setting);

}  // namespace qi::ai
