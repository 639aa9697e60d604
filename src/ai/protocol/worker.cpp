#include "ai/protocol/worker.hpp"

namespace qi::ai {

Result<> Worker::run(Assignment assignment, const Tell& tell) {
  child_.write(frame_of(std::move(assignment)));
  while (auto word = read_word([this](std::string& bytes) { return child_.read(bytes); })) {
    if (const auto* finished = std::get_if<Finished>(&*word)) {
      return finished->failure ? Result<>(std::unexpect, *finished->failure) : Result<>{};
    }
    tell(std::get<News>(std::move(*word)));
  }
  kill();
  return refuse(Cause::model_failed,
                "The AI stopped unexpectedly, most likely for lack of memory. Close other programs "
                "and try again, or choose a smaller model.");
}

}  // namespace qi::ai
