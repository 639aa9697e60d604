# Builds the program and its pages. Each step returns at once when its inputs have not changed.

# Succeeds if the stamp is missing, or older than anything under the given paths.
is_stale() {
  local stamp=$1
  [[ ! -e $stamp || -n $(find "${@:2}" -newer "$stamp" -print -quit) ]]
}

install_packages() {
  use_build_tools
  cd "$root" || exit
  if is_stale node_modules/.package-lock.json package-lock.json; then
    say "Installing the web libraries"
    npm ci --no-audit --no-fund >&2
  fi
}

build_wasm() {
  use_build_tools
  cd "$root" || exit
  wasm_tools=$(ensure_environment "$root/scripts/wasm-environment.yml" "Emscripten") || exit
  local PATH=$PATH:$wasm_tools/bin
  if ! grep -qsxF "$wasm_tools $build_tools $root" build/wasm/configured-with; then
    "$wasm_tools/bin/python" "$wasm_tools/bin/emcmake" cmake --fresh -S src/wasm -B build/wasm -G Ninja \
      --log-level=WARNING -DBOOST="$build_tools/include" >&2
    echo "$wasm_tools $build_tools $root" >build/wasm/configured-with
  fi
  cmake --build build/wasm --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}

build_pages() {
  install_packages
  build_wasm
  if is_stale build/share/quizisles/web/index.html web build/wasm/*.wasm vite.config.ts package-lock.json \
    scripts/browsers; then
    say "Building the pages"
    npx vite build --logLevel warn >&2
  fi
}

# More arguments for CMake, when build_in prepares a folder.
configure_with=()

# build_in FOLDER COMPILER FLAGS TARGET...
build_in() {
  local folder=$1 compiler=$2 flags=$3
  local settings="$build_tools $root $flags${configure_with[*]:+ ${configure_with[*]}}"
  cd "$root" || exit
  if ! grep -qsxF "$settings" "$folder/configured-with"; then
    say "Preparing the build (the first one takes a few minutes)"
    cmake --fresh -S . -B "$folder" -G Ninja --log-level=WARNING \
      -DCMAKE_BUILD_TYPE=Release \
      -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
      -DCMAKE_PREFIX_PATH="$build_tools" \
      -DCMAKE_CXX_COMPILER="$compiler" ${configure_with[@]+"${configure_with[@]}"} \
      -DCMAKE_CXX_COMPILER_LAUNCHER="$build_tools/bin/ccache" >&2
    echo "$settings" >"$folder/configured-with"
  fi
  # One compiler for each core: each can take over a gigabyte.
  cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:4}" >&2
}

build_targets() {
  use_build_tools
  build_in build "$build_tools/bin/c++" -O2 "$@"
}

build_product() {
  build_targets quizisles
  build_pages
}

generate() {
  build_targets generate
  build/bin/generate "$@"
}

run_benchmarks() {
  build_product
  build_targets rules_bench
  use_chromium
  if is_stale bench/peers/node_modules/.package-lock.json bench/peers/package-lock.json; then
    npm ci --prefix bench/peers --no-audit --no-fund >&2
  fi
  node bench/run.ts
}
