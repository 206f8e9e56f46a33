/* The C library's formatting refers to its standard files, though Lua never reaches them. These keep the calls
   behind those from becoming imports. */

#define NEVER_CALLED(name, ...) \
    int __imported_wasi_snapshot_preview1_##name(__VA_ARGS__) { __builtin_trap(); }

NEVER_CALLED(fd_close, int file)
NEVER_CALLED(fd_read, int file, int buffers, int count, int result)
NEVER_CALLED(fd_seek, int file, long long offset, int whence, int result)
NEVER_CALLED(fd_write, int file, int buffers, int count, int result)
