# shellcheck shell=bash
# Sourced after needs.sh, from the project's root: builds and runs arm64 Linux programs on a Debian PC.

arm64_folder=$PWD/target/cross/arm64
arm64_libraries=$arm64_folder/sysroot/usr/lib/aarch64-linux-gnu

# The libraries go into the build folder. Installing them would add an architecture to the system,
# and upgrade its C library to match.
need_arm64() {
    need_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    [[ -d $arm64_libraries ]] && return
    local work=$arm64_folder/apt deb
    rm -rf "$work"
    mkdir -p "$work/lists/partial"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State::Lists="$work/lists" -o Dir::State::status=/dev/null -o Dir::Cache="$work")
    "${apt[@]}" update || true
    (cd "$work" && "${apt[@]}" download libasound2 libasound2-dev libudev1 libudev-dev)
    for deb in "$work"/*.deb; do dpkg-deb --extract "$deb" "$work/sysroot"; done
    mv "$work/sysroot" "$arm64_folder"
    rm -rf "$work"
}

#   arm64_cargo COMMAND [ARGUMENT...]
arm64_cargo() {
    CARGO_TARGET_DIR=$arm64_folder \
        CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
        PKG_CONFIG_ALLOW_CROSS=1 PKG_CONFIG_LIBDIR=$arm64_libraries/pkgconfig \
        PKG_CONFIG_SYSROOT_DIR=$arm64_folder/sysroot \
        cargo_for aarch64-unknown-linux-gnu "$@"
}

#   run_for ARCHITECTURE PROGRAM [ARGUMENT...]
run_for() {
    if [[ $1 == "$(dpkg --print-architecture)" ]]; then
        "${@:2}"
    else
        qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$arm64_libraries" "${@:2}"
    fi
}
