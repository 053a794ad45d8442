-- The benchmark's script runs inside wrk, which calls these.
std = "luajit"
globals = { "init", "request", "done" }
