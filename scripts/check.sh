# The linters and tests. Each part installs and builds what it needs, so each can run alone.

check_parts=(lint generated unit web server package portable browser tidy)

cpp_files() {
  find src tests bench/*.cpp \( -name '*.cpp' -o -name '*.hpp' \) -print0
}

format_code() {
  install_packages
  use_lint_tools
  cpp_files | xargs -0 "$lint_tools/bin/clang-format" -i
  ruff format --quiet
  npx biome check --write
}

# Exports CHROMIUM, the browser that the tests drive.
use_chromium() {
  [[ -z ${CHROMIUM:-} ]] || return 0
  local names=(chromium chromium-browser google-chrome)
  if ! command -v "${names[@]}" >/dev/null && ((EUID == 0)) && command -v apt-get >/dev/null; then
    say "Installing Chromium"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
  fi
  if ! CHROMIUM=$(command -v "${names[@]}" | sed -n 1p); then
    say "Installing Playwright's Chromium"
    npx playwright-core install --no-shell chromium
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
  fi
  export CHROMIUM
}

check_lint() {
  install_packages
  use_lint_tools
  cpp_files | xargs -0 "$lint_tools/bin/clang-format" --dry-run --Werror
  shellcheck --external-sources --check-sourced run .ci/run scripts/package/linux/add-to-menu
  ruff format --check --quiet
  ruff check --quiet
  mypy --cache-dir "$cache/mypy" --disallow-untyped-defs --ignore-missing-imports scripts/models
  npx biome ci --error-on-warnings
  node scripts/page-structure.ts
  npx tsc
}

check_generated() {
  generate --check
}

check_unit() {
  build_targets unit_tests
  build/bin/unit_tests --gtest_brief=1
}

check_web() {
  install_packages
  npx vitest run --project web
}

check_server() {
  build_product
  use_voice
  npx vitest run --project server
}

check_package() {
  if [[ $(uname -s) != Linux ]]; then
    say "Skipped: the archive's tests are only for Linux"
    return
  fi
  build_package
  BUILD_TOOLS=$build_tools npx vitest run --project package
}

# What can be told of macOS and Windows on Linux, in a few minutes.
check_portable() {
  if [[ $(uname -sm) != "Linux x86_64" ]]; then
    say "Skipped: this is checked on Linux x86-64"
    return
  fi
  local tools
  tools=$(ensure_environment "$root/scripts/portable-environment.yml" "Clang and libc++") || exit
  use_lint_tools
  "$tools/bin/actionlint" "$root/.github/workflows/release.yml"
  use_build_tools
  build_in build/libcxx "$tools/bin/clang++" "-O0 -stdlib=libc++" app_cli ai_studio
  if is_debian; then
    build_windows_targets launcher
  else
    say "Skipped: the Windows build uses Debian's sources"
  fi
}

check_browser() {
  build_product
  use_chromium
  use_voice
  local proxy
  proxy=$(ensure_environment "$root/scripts/nginx-environment.yml" nginx) || exit
  node scripts/browsers/check.ts
  in_webkit_and_firefox
  NGINX_PROGRAM=$proxy/sbin/nginx npx vitest run --project browser
}

# They draw in 3D only on a screen, so they are given one of their own.
in_webkit_and_firefox() {
  if ! is_debian; then
    say "Skipped: the tests in WebKit and Firefox use Debian's packages"
    return
  fi
  local driver
  need_debian_program xvfb-run xvfb xauth
  need_debian_program WebKitWebDriver webkit2gtk-driver libegl1 libgl1-mesa-dri
  need_debian_program firefox-esr firefox-esr libpci3
  driver=$(ensure_environment "$root/scripts/gecko-environment.yml" "Firefox's driver") || exit
  GECKODRIVER=$driver/bin/geckodriver xvfb-run --auto-servernum npx vitest run --project engines
}

check_tidy() {
  build_targets quizisles unit_tests rules_bench fuzzer generate
  use_lint_tools
  node scripts/tidy.ts "$lint_tools/bin/clang-tidy" "$build_tools" "$cache/tidy"
}

# The unit and server tests again, on a build with a sanitizer. Any report at all is a failure.
sanitize() {
  # The fairness test plays 36,000 games for its statistics, and random play covers the same code.
  # That in turn is slow and has one thread.
  local folder=$root/build/$1 checks skipped='*ItsShareOfWins*' status=0
  case $1 in
    address) checks=address,undefined,float-cast-overflow ;;
    thread) checks=thread skipped+=':*RandomPlay*' ;;
    *) fail "./run sanitize takes address or thread." ;;
  esac
  build_product
  use_voice
  build_in "$folder" "$build_tools/bin/c++" "-Og -g1 -w -fsanitize=$checks" quizisles unit_tests
  ln -sfn "$root/build/share/quizisles/web" "$folder/share/quizisles/web"
  rm -f "$folder"/report.*
  local options="log_path='$folder/report'"
  # ONNX Runtime leaks 32 bytes as it looks at the processor.
  echo leak:cpuinfo_x86_linux_init >"$folder/known-leaks"
  export LSAN_OPTIONS="suppressions='$folder/known-leaks':print_suppressions=0"
  # It is also built without ThreadSanitizer, which so cannot see how its own threads keep in step.
  echo race:libonnxruntime.so >"$folder/known-races"
  export TSAN_OPTIONS="$options:suppressions='$folder/known-races'"
  export ASAN_OPTIONS=$options UBSAN_OPTIONS=$options:halt_on_error=1
  SEEDS=${SEEDS:-100} "$folder/bin/unit_tests" --gtest_filter="-$skipped" --gtest_brief=1 || status=1
  PROGRAM=$folder/bin/quizisles npx vitest run --project server || status=1
  ! cat "$folder"/report.* 2>/dev/null || fail "The sanitizer reported the faults above."
  return $status
}

# fuzz SECONDS FILE... What it finds new is kept in the corpus, from which the next run goes on.
fuzz() {
  (($# > 1)) || fail "Give a number of seconds, and some question files to start from."
  local folder=$root/build/fuzz tools checks=fuzzer-no-link,address,undefined,float-cast-overflow
  mkdir -p "$folder/corpus"
  cp -- "${@:2}" "$folder/corpus"
  use_build_tools
  tools=$(ensure_environment "$root/scripts/fuzz-environment.yml" "Clang and libFuzzer") || exit
  build_in "$folder" "$tools/bin/clang++" \
    "-O1 -g1 -w --gcc-toolchain=$build_tools -fsanitize=$checks -fno-sanitize-recover=all" import_fuzz
  PATH=$PATH:$tools/bin "$folder/bin/import_fuzz" -max_total_time="$1" -timeout=10 -max_len=32768 \
    -exact_artifact_path="$root/build/fuzz-input" "$folder/corpus"
}

run_checks() {
  local part parts=("$@")
  (($# > 0)) || parts=("${check_parts[@]}")
  for part in "${parts[@]}"; do
    [[ " ${check_parts[*]} windows " == *" $part "* ]] ||
      fail "There is no test part \"$part\". The parts are: ${check_parts[*]} windows."
  done
  for part in "${parts[@]}"; do
    say "Checking: $part"
    "check_$part"
  done
  say "All passed in $SECONDS s: ${parts[*]}"
}
