#include "ai/vision/network.hpp"

#ifdef _WIN32
#define ORT_API_MANUAL_INIT
#endif
#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <algorithm>
#include <span>

#include "os/os.hpp"

namespace qi::ai {
namespace {

// Calls a function with a value of the type that a tensor holds.
template <class Use>
void with_type(ONNXTensorElementDataType type, Use use) {
  switch (type) {
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT:
      return use(float{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16:
      return use(Ort::Float16_t{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT32:
      return use(std::int32_t{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_INT64:
      return use(std::int64_t{});
    case ONNX_TENSOR_ELEMENT_DATA_TYPE_BOOL:
      return use(bool{});
    default:
      throw Ort::Exception("it uses an unknown type of number", ORT_NOT_IMPLEMENTED);
  }
}

Ort::Value value_of(const Tensor& tensor, ONNXTensorElementDataType type) {
  Ort::Value value = Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(),
                                              tensor.shape.data(), tensor.shape.size(), type);
  if (value.GetTensorTypeAndShapeInfo().GetElementCount() != tensor.values.size()) {
    throw Ort::Exception("its parts do not fit each other", ORT_INVALID_ARGUMENT);
  }
  with_type(type, [&]<class Number>(Number) {
    std::ranges::transform(tensor.values, value.GetTensorMutableData<Number>(),
                           [](float each) { return static_cast<Number>(each); });
  });
  return value;
}

Tensor tensor_of(const Ort::Value& value) {
  const auto info = value.GetTensorTypeAndShapeInfo();
  Tensor tensor{info.GetShape(), std::vector<float>(info.GetElementCount())};
  with_type(info.GetElementType(), [&]<class Number>(Number) {
    std::ranges::transform(std::span(value.GetTensorData<Number>(), tensor.values.size()),
                           tensor.values.begin(),
                           [](Number each) { return static_cast<float>(each); });
  });
  return tensor;
}

Ort::SessionOptions options() {
  Ort::SessionOptions chosen;
  // Threads that spin while they wait would take a core from a live game.
  chosen.AddConfigEntry("session.intra_op.allow_spinning", "0");
  return chosen;
}

[[noreturn]] void rethrow(const std::filesystem::path& file, const Ort::Exception& error) {
  const std::string_view what = error.what();
  if (what.contains("bad_alloc") || what.contains("Failed to allocate")) throw std::bad_alloc();
  throw BadModel(file, error.what());
}

}  // namespace

bool load_onnx_runtime() {
#ifdef _WIN32
  void* entry = os::bundled_function("onnxruntime.dll", "OrtGetApiBase");
  if (entry == nullptr) return false;
  Ort::InitApi(reinterpret_cast<decltype(&OrtGetApiBase)>(entry)()->GetApi(ORT_API_VERSION));
#endif
  return true;
}

struct Network::Parts {
  Ort::Env environment{ORT_LOGGING_LEVEL_FATAL};
  Ort::Session session{nullptr};
};

Network::Network(const std::filesystem::path& file) : file_(file) {
  require(load_onnx_runtime(), "ONNX Runtime cannot be loaded");
  parts_ = std::make_unique<Parts>();
  try {
    parts_->environment.DisableTelemetryEvents();
    parts_->session = Ort::Session(parts_->environment, file.c_str(), options());
  } catch (const Ort::Exception& error) {
    rethrow(file, error);
  }
}

Network::~Network() = default;

std::optional<Shape> Network::input(const std::string& name) const {
  const std::vector<std::string> names = parts_->session.GetInputNames();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  const Ort::TypeInfo info = parts_->session.GetInputTypeInfo(found - names.begin());
  return info.GetTensorTypeAndShapeInfo().GetShape();
}

std::string Network::metadata(const char* key) const {
  const auto value = parts_->session.GetModelMetadata().LookupCustomMetadataMapAllocated(
      key, Ort::AllocatorWithDefaultOptions());
  return value ? value.get() : "";
}

std::vector<Tensor> Network::run(const std::map<std::string, Tensor>& inputs,
                                 std::vector<std::string> outputs) {
  try {
    Ort::Session& session = parts_->session;
    const std::vector<std::string> names = session.GetInputNames();
    std::vector<const char*> taken;
    std::vector<Ort::Value> values;
    for (const std::string& name : names) {
      require(inputs.contains(name), "it wants an input called " + name);
      const Ort::TypeInfo info = session.GetInputTypeInfo(taken.size());
      values.push_back(
          value_of(inputs.at(name), info.GetTensorTypeAndShapeInfo().GetElementType()));
      taken.push_back(name.c_str());
    }
    if (outputs.empty()) outputs.push_back(session.GetOutputNames().at(0));
    std::vector<const char*> wanted(outputs.size());
    std::ranges::transform(outputs, wanted.begin(), &std::string::c_str);
    std::vector<Tensor> results;
    for (const Ort::Value& value : session.Run(Ort::RunOptions{}, taken.data(), values.data(),
                                               values.size(), wanted.data(), wanted.size())) {
      results.push_back(tensor_of(value));
    }
    return results;
  } catch (const Ort::Exception& error) {
    rethrow(file_, error);
  }
}

void Network::require(bool is_so, const std::string& otherwise) const {
  if (!is_so) throw BadModel(file_, otherwise);
}

}  // namespace qi::ai
