# Installs conda-forge environments into the user's cache folder. Nothing here needs root.

cache=${QUIZISLES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quizisles}
micromamba_release=${QUIZISLES_MICROMAMBA_RELEASE:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}

say() {
  printf '==> %s\n' "$*" >&2
}

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# Prints the SHA-256 of standard input. Linux and macOS name the tool differently.
digest() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

conda_platform() {
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) echo linux-64 ;;
    Linux-aarch64) echo linux-aarch64 ;;
    Darwin-x86_64) echo osx-64 ;;
    Darwin-arm64) echo osx-arm64 ;;
    *) fail "./run knows Linux and macOS, not $(uname -sm). On Windows, run it inside WSL." ;;
  esac
}

download_micromamba() {
  local target=$1 platform url expected
  platform=$(conda_platform) || exit
  url="$micromamba_release/micromamba-$platform"
  say "Downloading micromamba from $url"
  mkdir -p "$(dirname "$target")"
  if ! curl --fail --location --progress-bar --output "$target.part" "$url" ||
    ! expected=$(curl --fail --location --silent --show-error "$url.sha256"); then
    fail "Could not download micromamba. Check the connection, or install micromamba, mamba or conda."
  fi
  if [[ $(digest <"$target.part") != "${expected%%[[:space:]]*}" ]]; then
    rm "$target.part"
    fail "The micromamba download is damaged: its checksum is wrong. Start ./run again."
  fi
  chmod +x "$target.part"
  mv "$target.part" "$target"
}

# Prints the path of a program that can install an environment.
find_installer() {
  local name own=$cache/bin/micromamba
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  [[ -x $own ]] || download_micromamba "$own"
  echo "$own"
}

# Prints the folder of the environment that a file describes, installing it first if need be.
# The folder is named for the file's contents, so a changed file gets a fresh environment.
ensure_environment() {
  local file=$1 what=$2 prefix installer
  prefix=$cache/env-$(digest <"$file" | cut -c 1-12)
  if [[ ! -e $prefix/.complete ]]; then
    installer=$(find_installer) || exit
    say "Installing $what into $prefix (once)"
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$cache/mamba} \
      "$installer" env create --yes --prefix "$prefix" --file "$file" >&2 ||
      fail "Could not install $what. Check the connection and the free space in $cache."
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

is_debian() {
  grep -qsx ID=debian /etc/os-release
}

# need_debian_program COMMAND PACKAGE...
need_debian_program() {
  ! command -v "$1" >/dev/null || return 0
  if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    fail "$1 is missing. Install it with: sudo apt-get install ${*:2}"
  fi
  say "Installing ${*:2}"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:2}" >/dev/null
}

# The other systems have voices of their own.
use_voice() {
  [[ $(uname -s) != Linux ]] || need_debian_program espeak-ng espeak-ng
}

use_build_tools() {
  [[ -z ${build_tools:-} ]] || return 0
  build_tools=$(ensure_environment "$root/environment.yml" "the compiler and libraries") || exit
  export PATH=$build_tools/bin:$PATH
  export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} CCACHE_BASEDIR=$root
}

use_lint_tools() {
  [[ -z ${lint_tools:-} ]] || return 0
  lint_tools=$(ensure_environment "$root/scripts/lint-environment.yml" "the linters") || exit
  export PATH=$PATH:$lint_tools/bin
}
