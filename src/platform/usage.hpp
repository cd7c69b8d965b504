#pragma once

namespace wildseed {

/// CPU time that the calling thread has used. It stands still while the thread waits or others have the core.
double thread_cpu_milliseconds();

/// From an arbitrary start; never runs backwards.
double wall_milliseconds();

/// The process's resident memory, in units of 2^20 bytes.
double resident_megabytes();

/// Hands freed memory back to the system, so that it is no longer resident.
void release_freed_memory();

/// From now on the calling thread gives way to the others when cores are short.
void work_in_the_background();

}  // namespace wildseed
