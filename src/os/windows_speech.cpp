// The ids of SAPI's classes are defined here, so that no library is needed for them.
#include <initguid.h>
// clang-format off
#define NOBITMAP  // The build leaves out the graphics that it would need.
#include "os/windows.hpp"
#include <mmreg.h>
#include <sapi.h>
// clang-format on

#include <array>
#include <cwchar>

#include "os/speech.hpp"

namespace qi::os {
namespace {

struct Release {
  void operator()(IUnknown* object) const { object->Release(); }
};
template <class Interface>
using Held = std::unique_ptr<Interface, Release>;

// COM is ready on this thread for as long as this is kept.
class Apartment {
 public:
  Apartment() : entered_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {}
  ~Apartment() {
    if (entered_) CoUninitialize();
  }
  Apartment(const Apartment&) = delete;
  Apartment& operator=(const Apartment&) = delete;

 private:
  bool entered_;
};

// Null if it cannot be made.
template <class Interface>
Held<Interface> create(const CLSID& kind, const IID& id) {
  Held<Interface> made;
  CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, id, std::out_ptr(made));
  return made;
}

// Takes over a text that COM has allocated.
std::wstring text_from(const auto& get) {
  wchar_t* given = nullptr;
  if (FAILED(get(&given)) || given == nullptr) return {};
  std::wstring text = given;
  CoTaskMemFree(given);
  return text;
}

// A voice lists its languages as hexadecimal ids, such as "409;9".
std::string language_of(ISpObjectToken& token) {
  Held<ISpDataKey> attributes;
  if (FAILED(token.OpenKey(L"Attributes", std::out_ptr(attributes)))) return {};
  const std::wstring ids =
      text_from([&](wchar_t** text) { return attributes->GetStringValue(L"Language", text); });
  const LCID id = std::wcstoul(ids.c_str(), nullptr, 16);
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  if (id != 0) LCIDToLocaleName(id, name.data(), name.size(), 0);
  return narrow(name.data());
}

void add_voices(const wchar_t* key, std::vector<Voice>& found) {
  const auto category =
      create<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory, IID_ISpObjectTokenCategory);
  Held<IEnumSpObjectTokens> tokens;
  if (!category || FAILED(category->SetId(key, FALSE))) return;
  if (FAILED(category->EnumTokens(nullptr, nullptr, std::out_ptr(tokens))) || !tokens) return;
  while (true) {
    Held<ISpObjectToken> token;
    if (tokens->Next(1, std::out_ptr(token), nullptr) != S_OK) return;
    const std::wstring id = text_from([&](wchar_t** text) { return token->GetId(text); });
    if (const std::string language = language_of(*token); !language.empty())
      found.push_back({narrow(id), language});
  }
}

}  // namespace

// The voices that come with a language in Windows' settings are listed apart from the older ones.
std::vector<Voice> voices() {
  const Apartment apartment;
  std::vector<Voice> found;
  add_voices(LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)", found);
  add_voices(LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)", found);
  return found;
}

void speak_into(const std::filesystem::path& file, const Voice& voice, const std::string& text) {
  // SPDFID_WaveFormatEx, which the headers only declare.
  constexpr GUID wave{0xc31adbae, 0x527f, 0x4ff5, {0xa2, 0x30, 0xf6, 0x2b, 0xb6, 0x1f, 0xf7, 0x0c}};
  constexpr WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, 22'050, 44'100, 2, 16, 0};
  const Apartment apartment;
  const auto token = create<ISpObjectToken>(CLSID_SpObjectToken, IID_ISpObjectToken);
  const auto stream = create<ISpStream>(CLSID_SpStream, IID_ISpStream);
  const auto speaker = create<ISpVoice>(CLSID_SpVoice, IID_ISpVoice);
  if (!token || !stream || !speaker ||
      FAILED(token->SetId(nullptr, wide(voice.id).c_str(), FALSE)) ||
      FAILED(speaker->SetVoice(token.get())) ||
      FAILED(stream->BindToFile(file.c_str(), SPFM_CREATE_ALWAYS, &wave, &format, 0))) {
    return;
  }
  speaker->SetRate(-2);
  // Without the stream it would speak aloud.
  if (SUCCEEDED(speaker->SetOutput(stream.get(), TRUE)))
    speaker->Speak(wide(text).c_str(), SPF_IS_NOT_XML, nullptr);
  stream->Close();
}

}  // namespace qi::os
