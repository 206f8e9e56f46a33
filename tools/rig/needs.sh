# shellcheck shell=bash
# Sourced by the scripts in tools/ and .ci/: what they need of the system, and how to get it.

# To build the cabinet, and what it loads to open a window.
# shellcheck disable=SC2034
build_packages=(gcc libc6-dev pkg-config libasound2-dev libudev-dev)
# shellcheck disable=SC2034
window_packages=(
    libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
    libwayland-client0 libwayland-egl1 libegl1 libgl1-mesa-dri libvulkan1
)

has() { command -v "$1" >/dev/null; }

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else has sudo && sudo "$@"; fi
}

need_rust() {
    has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    has cargo || fail "Rust is not installed. Get 1.94 or newer from https://rustup.rs"
}

# Installs those of the named Debian packages that are missing. If it cannot, it names them and fails.
need_packages() {
    if ! has apt-get || ! has dpkg-query; then
        echo "This system has no apt. These Debian packages, or their equivalents, are needed: $*" >&2
        return 1
    fi
    local installed package missing=()
    # What a package provides counts too: distributions rename packages, and provide the old name.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Package}:${Architecture} ${Provides} \n' |
        grep '^installed' | tr , ' ')
    for package; do
        [[ $installed == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    # One unreachable source should not stop an install that the others can serve.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 </dev/null && return
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    return 1
}

# Puts a program that is also a crate on the PATH. If it is missing, it is installed in target/NAME.
need_program() {
    PATH=$PATH:$PWD/target/$1/bin
    if has "$1"; then
        return
    elif has micromamba; then
        micromamba create --quiet --yes --prefix "$PWD/target/$1" --channel conda-forge "$1"
    else
        cargo install --locked --root "target/$1" "$1"
    fi
}

# Installs packages from PyPI in the virtual environment target/NAME, unless they are there.
#   need_python NAME PACKAGE==VERSION...
need_python() {
    local folder=target/$1
    [[ $(cat "$folder/installed" 2>/dev/null) == "${*:2}" ]] && return
    python3 -m venv "$folder"
    "$folder/bin/pip" install --quiet "${@:2}" >&2
    echo "${*:2}" >"$folder/installed"
}

# Runs cargo for the target named first: with this toolchain if it has the target or rustup can add it,
# else with the one of cross_cargo.sh. For `zigbuild`, the target may end in a version of glibc.
#   cargo_for TARGET COMMAND [ARGUMENT...]
cargo_for() {
    local target=$1 command=$2 cargo=cargo
    shift 2
    [[ -d $(rustc --print target-libdir --target "${target%%.*}") ]] ||
        timeout 120 rustup target add "${target%%.*}" >/dev/null 2>&1 ||
        cargo=$(dirname "${BASH_SOURCE[0]}")/cross_cargo.sh
    "$cargo" "$command" --target "$target" "$@"
}
