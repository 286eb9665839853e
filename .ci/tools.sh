# shellcheck shell=bash
# Installers for the scripts beside this file. Each returns quickly when it has nothing to do.

# Shared by every run and every checkout. Steps may run at once, so each installer takes a lock.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/trihop
mkdir -p "$cache"

# from_debian PACKAGE...
from_debian() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]] && return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  {
    flock 9
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends --no-upgrade "$@" > /dev/null
  } 9> "$cache/debian.lock"
}

# cached COMMAND...: sets $folder to a folder of the cache, which COMMAND fills the first time.
cached() {
  folder=$cache/$(cksum <<< "$*" | cut -d ' ' -f 1)
  [[ -e $folder.done ]] && return
  (
    flock 9
    [[ -e $folder.done ]] && exit
    rm -rf "$folder"
    "$@" >&2 9>&-
    echo "$*" > "$folder.done"
  ) 9> "$cache/cached.lock"
}

# from_conda PACKAGE... and from_pypi PACKAGE... put the packages' programs first on PATH.
from_conda() { cached conda_install "$@"; PATH=$folder/bin:$PATH; }
from_pypi() { cached pip_install "$@"; PATH=$folder/bin:$PATH; }

conda_install() {
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
}

pip_install() {
  python3 -m venv "$folder"
  "$folder/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# The Rust that builds the downloads. It has the standard library's source, to build it for MinGW.
use_cross_rust() {
  from_conda rust=1.95 rust-src rust-std-x86_64-pc-windows-msvc
  export CARGO_TARGET_DIR=$PWD/target/cross
}
