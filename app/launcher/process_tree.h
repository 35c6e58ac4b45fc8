#pragma once

namespace pairbench::launcher {

/// Leaves the parent's session, out of reach of its terminal, and becomes the parent of every orphan below.
void adoptOrphans();

/// Kills and reaps every descendant, and returns how many were still alive.
int endDescendants();

} // namespace pairbench::launcher
