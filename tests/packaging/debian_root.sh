#!/usr/bin/env bash
# Follows the README on another release of Debian, from a clone by URL. Then it installs the packages made there, and runs
# the example with the checkout out of the way. It needs root and mmdebstrap, and goes on in a ROOT that exists.
# Usage: debian_root.sh SUITE ROOT, such as trixie /var/tmp/trixie
set -euo pipefail
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
root=$2
[[ -d $root ]] || mmdebstrap --variant=apt --include=git "$1" "$root"
rm -rf "$root/origin.git"
git clone --quiet --bare "file://$source" "$root/origin.git"

cat >"$root/try.sh" <<'END'
set -e
[ -d /checkout ] || git clone file:///origin.git /checkout
cd /checkout
git pull --ff-only
packaging/bootstrap.sh run
packaging/bootstrap.sh test
cpack --config build/CPackConfig.cmake
apt-get install --yes --reinstall --no-install-recommends ./build/packages/*.deb
cd /tmp
mount -t tmpfs tmpfs /checkout
pairbench example >example.yaml
pairbench run example.yaml && exit 1 || [ $? = 1 ]
END
# With pivot_root and not chroot, under which the tests could make no namespaces.
# shellcheck disable=SC2016
unshare --mount sh -ec 'mount --bind "$0" "$0"; cd "$0"; for part in dev proc sys; do mount --rbind /$part $part; done
    pivot_root . mnt; exec env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin bash /try.sh' "$root"
