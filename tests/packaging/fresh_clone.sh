#!/usr/bin/env bash
# Follows the README as a new user would: a clone by URL with nothing beside it, as an ordinary user.
# It builds everything again, so it is not part of the default suite. Under root it acts as the user nobody.
set -euo pipefail
source=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
"$source/packaging/install-packages.sh" cli gui test
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
git clone --quiet "file://$source" "$home/pairbench"

asUser=(env -i "HOME=$home" PATH=/usr/bin:/bin LANG=C.UTF-8)
if ((EUID == 0)); then
    chown -R nobody "$home"
    asUser=(setpriv --reuid=nobody --regid=nogroup --clear-groups "${asUser[@]}")
fi
cd "$home/pairbench"
"${asUser[@]}" packaging/bootstrap.sh run
"${asUser[@]}" packaging/bootstrap.sh test
