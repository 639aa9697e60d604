#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace qi::ai {

using Shape = std::vector<std::int64_t>;

struct Tensor {
  Shape shape;
  std::vector<float> values;
};

// A model's file cannot be run, or gave something that it should not have.
struct BadModel : std::runtime_error {
  BadModel(std::filesystem::path path, const std::string& why)
      : std::runtime_error(why), file(std::move(path)) {}

  std::filesystem::path file;
};

// Whether it can be used. On Windows it is loaded only now, since it may not be.
bool load_onnx_runtime();

// One ONNX file on ONNX Runtime, and the only place that includes it. Exporters differ in the
// number types that they use, so everything here is a float. It throws BadModel.
class Network {
 public:
  explicit Network(const std::filesystem::path& file);
  ~Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  // Nothing if it has no such input. A dimension that may vary is negative.
  [[nodiscard]] std::optional<Shape> input(const std::string& name) const;

  // Empty if the file has none under that key.
  [[nodiscard]] std::string metadata(const char* key) const;

  // Inputs that the network does not have are left out. The outputs are in the order named, and
  // with no names there is only the first.
  std::vector<Tensor> run(const std::map<std::string, Tensor>& inputs,
                          std::vector<std::string> outputs = {});

  // Throws unless it is so.
  void require(bool is_so, const std::string& otherwise) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
  std::filesystem::path file_;
};

}  // namespace qi::ai
