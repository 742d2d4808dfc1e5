# Building for Windows and running the result on Debian or Ubuntu. Source this from the project root.

windows_target=x86_64-pc-windows-gnu
cache_directory=${XDG_CACHE_HOME:-$HOME/.cache}/speeltuin

install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo_prefix=()
  [[ $EUID == 0 ]] || sudo_prefix=(sudo)
  "${sudo_prefix[@]}" apt-get update -qq
  "${sudo_prefix[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

set_up_compiler() {
  install_packages gcc-mingw-w64-x86-64
  rustup --quiet target add "$windows_target"
}

# Afterwards `wine python` is a Windows Python. It and wine's prefix are kept in $cache_directory.
set_up_wine() {
  install_packages wine wine64
  local python_directory=$cache_directory/python
  # wine takes the encoding of file names from the locale.
  export WINEPREFIX=$cache_directory/wine WINEDEBUG=-all WINEPATH="Z:$python_directory;Z:$python_directory/Library/bin" LC_ALL=C.UTF-8
  local prng_library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  mkdir -p "$cache_directory"
  if [[ ! -e $prng_library ]]; then
    WINEDLLOVERRIDES='mscoree,mshtml=' wine wineboot --init
    wine winecfg -v win10
    [[ -e $prng_library ]] || x86_64-w64-mingw32-gcc -shared -o "$prng_library" scripts/windows/prng.c -ladvapi32
  fi
  if [[ ! -e $python_directory/python.exe ]]; then
    command -v micromamba >/dev/null || { echo "Install micromamba: it fetches the Windows Python." >&2; exit 2; }
    micromamba create --quiet --yes --prefix "$python_directory" --platform win-64 --channel conda-forge python=3.12
    # The tests run `python3`.
    cp "$python_directory/python.exe" "$python_directory/python3.exe"
  fi
  # The tests run exported suites with these.
  [[ -e $python_directory/Lib/site-packages/pytest ]] || python3 -m pip install --quiet --target "$python_directory/Lib/site-packages" \
    --platform win_amd64 --python-version 3.12 --only-binary :all: pytest pyyaml colorama
  # pip queries the OS version, and the WMI query aborts in Wine 8. Without `_wmi`, Python uses a fallback.
  rm -f "$python_directory/DLLs/_wmi.pyd"
}
