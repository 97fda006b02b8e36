/* The natives behind lib/internal/fs_request.js, which describes a request and has checked it.
 * Both call back with (errno, failed call, value, whether it took one combined trip). */
#include "js/engine.h"
#include "refloop_fs.h"

#include <errno.h>
#include <string.h>

enum { RESULT_COUNT = 4 };

typedef struct {
  rl_fs_request request;
  JSContext *ctx;
  JSRuntime *runtime; /* if it is gone by a discard, it has released `callback` itself */
  rl_js_callback callback;
  JSValueConst signal; /* kept alive by the description, which the callback holds */
  uint8_t storage[];   /* copies of the data and of the path */
} file_work;

static const char *const op_names[] = {
    [RL_FS_OPEN] = "open",     [RL_FS_CLOSE] = "close",        [RL_FS_READ] = "read",
    [RL_FS_WRITE] = "write",   [RL_FS_STAT] = "stat",          [RL_FS_LSTAT] = "lstat",
    [RL_FS_FSTAT] = "fstat",   [RL_FS_ACCESS] = "access",      [RL_FS_READDIR] = "readdir",
    [RL_FS_UNLINK] = "unlink", [RL_FS_READ_FILE] = "readFile", [RL_FS_WRITE_FILE] = "writeFile",
};

/* 0 if the property is missing; a boolean counts as a number. */
static int64_t number_in(JSContext *ctx, JSValueConst object, const char *name) {
  int64_t number = 0;
  JSValue value = JS_GetPropertyStr(ctx, object, name);
  JS_ToInt64(ctx, &number, value);
  JS_FreeValue(ctx, value);
  return number;
}

/* NULL if the property is missing. */
static const char *text_in(JSContext *ctx, JSValueConst object, const char *name) {
  JSValue value = JS_GetPropertyStr(ctx, object, name);
  const char *text = JS_IsString(value) ? JS_ToCString(ctx, value) : NULL;
  JS_FreeValue(ctx, value);
  return text;
}

/* The bytes of a Uint8Array, valid until the program runs again. */
static const uint8_t *bytes_of(JSContext *ctx, JSValueConst array, size_t *size) {
  size_t offset = 0, capacity = 0;
  *size = 0;
  if (JS_IsUndefined(array))
    return NULL;
  JSValue buffer = JS_GetTypedArrayBuffer(ctx, array, &offset, size, NULL);
  const uint8_t *bytes = JS_GetArrayBuffer(ctx, &capacity, buffer);
  JS_FreeValue(ctx, buffer);
  return bytes ? bytes + offset : NULL;
}

static rl_fs_op op_in(JSContext *ctx, JSValueConst description) {
  const char *name = text_in(ctx, description, "op");
  size_t op = 0;
  while (op + 1 < RL_COUNT_OF(op_names) && strcmp(op_names[op], name) != 0)
    op++;
  JS_FreeCString(ctx, name);
  return (rl_fs_op)op;
}

static bool is_aborted(rl_fs_request *request) {
  file_work *file = RL_CONTAINER(request, file_work, request);
  return number_in(file->ctx, file->signal, "aborted") != 0;
}

static void free_file_work(rl_loop *loop, file_work *file) {
  rl_fs_request_cleanup(&file->request);
  rl__free(loop, file);
}

static void read_description(JSContext *ctx, JSValueConst description, file_work *file) {
  rl_fs_arguments *arguments = &file->request.arguments;
  arguments->op = op_in(ctx, description);
  arguments->fd = (int)number_in(ctx, description, "fd");
  arguments->flags = (int)number_in(ctx, description, "flags");
  arguments->mode = (int)number_in(ctx, description, "mode");
  arguments->position = number_in(ctx, description, "position");
  if (arguments->op == RL_FS_READ)
    arguments->size = (size_t)number_in(ctx, description, "length");
  file->request.promised = number_in(ctx, description, "promised") != 0;
  file->request.skips_size = number_in(ctx, description, "skipsSize") != 0;
  file->signal = JS_GetPropertyStr(ctx, description, "signal");
  file->request.is_aborted = JS_IsObject(file->signal) ? is_aborted : NULL;
  JS_FreeValue(ctx, file->signal);
  file->ctx = ctx;
  file->runtime = JS_GetRuntime(ctx);
}

static file_work *new_file_work(JSContext *ctx, JSValueConst description) {
  JSValue array = JS_GetPropertyStr(ctx, description, "data");
  const char *path = text_in(ctx, description, "path");
  size_t size = 0, path_size = path ? strlen(path) + 1 : 0;
  const uint8_t *data = bytes_of(ctx, array, &size);
  file_work *file = rl__alloc(rl_js_loop(ctx), sizeof *file + size + path_size);
  rl_fs_arguments *arguments = &file->request.arguments;
  arguments->data = data ? memcpy(file->storage, data, size) : file->storage;
  arguments->size = size;
  arguments->path = path ? memcpy(file->storage + size, path, path_size) : NULL;
  read_description(ctx, description, file);
  JS_FreeCString(ctx, path);
  JS_FreeValue(ctx, array);
  return file;
}

static JSValue stat_value(JSContext *ctx, const rl_fs_stat *stat) {
  const struct {
    const char *name;
    double value;
  } fields[] = {
      {"mode", (double)stat->mode}, {"size", (double)stat->size},
      {"dev", (double)stat->dev},   {"nlink", (double)stat->nlink},
      {"uid", (double)stat->uid},   {"gid", (double)stat->gid},
      {"rdev", (double)stat->rdev}, {"blksize", (double)stat->blksize},
      {"ino", (double)stat->ino},   {"blocks", (double)stat->blocks},
      {"atimeMs", stat->atime_ms},  {"mtimeMs", stat->mtime_ms},
      {"ctimeMs", stat->ctime_ms},  {"birthtimeMs", stat->birthtime_ms},
  };
  JSValue object = JS_NewObject(ctx);
  for (size_t i = 0; i < RL_COUNT_OF(fields); i++)
    JS_SetPropertyStr(ctx, object, fields[i].name, JS_NewFloat64(ctx, fields[i].value));
  return object;
}

/* [name, type] for each entry. */
static JSValue listing_value(JSContext *ctx, const rl_fs_output *output) {
  JSValue listing = JS_NewArray(ctx);
  uint32_t count = 0;
  for (size_t at = 0; at < output->byte_count;) {
    const char *name = (const char *)output->bytes + at + 1;
    JSValue entry = JS_NewArray(ctx);
    JS_SetPropertyUint32(ctx, entry, 0, JS_NewString(ctx, name));
    JS_SetPropertyUint32(ctx, entry, 1, JS_NewInt32(ctx, output->bytes[at] << RL_FS_TYPE_SHIFT));
    JS_SetPropertyUint32(ctx, listing, count++, entry);
    at += strlen(name) + 2;
  }
  return listing;
}

static JSValue value_of(JSContext *ctx, const rl_fs_request *request) {
  const rl_fs_output *output = &request->output;
  switch (request->arguments.op) {
  case RL_FS_STAT:
  case RL_FS_LSTAT:
  case RL_FS_FSTAT:
    return stat_value(ctx, &output->stat);
  case RL_FS_READDIR:
    return listing_value(ctx, output);
  case RL_FS_READ:
  case RL_FS_READ_FILE:
    return JS_NewArrayBufferCopy(ctx, output->bytes, output->byte_count);
  default:
    return JS_NewInt64(ctx, output->result);
  }
}

static void make_results(JSContext *ctx, const rl_fs_request *request, JSValue *results) {
  bool failed = request->output.result < 0;
  results[0] = JS_NewInt64(ctx, failed ? request->output.result : 0);
  results[1] = request->failed_call ? JS_NewString(ctx, request->failed_call) : JS_UNDEFINED;
  results[2] = failed ? JS_UNDEFINED : value_of(ctx, request);
  results[3] = JS_NewBool(ctx, request->one_trip);
}

static void free_results(JSContext *ctx, JSValue *results) {
  for (int i = 0; i < RESULT_COUNT; i++)
    JS_FreeValue(ctx, results[i]);
}

static void discard(rl_loop *loop, rl_fs_request *request) {
  file_work *file = RL_CONTAINER(request, file_work, request);
  rl_js_callback_release(file->runtime, &file->callback);
  free_file_work(loop, file);
}

static rl_status on_done(rl_loop *loop, rl_fs_request *request) {
  file_work *file = RL_CONTAINER(request, file_work, request);
  JSContext *ctx = file->ctx;
  JSValue results[RESULT_COUNT];
  make_results(ctx, request, results);
  rl_status status = rl_js_callback_call(ctx, &file->callback, "job", RESULT_COUNT, results);
  free_results(ctx, results);
  discard(loop, request);
  return status;
}

RL_JS_NATIVE(submit) {
  file_work *file = new_file_work(ctx, argv[0]);
  rl_js_callback_init(ctx, &file->callback, argv[1], "job");
  file->request.discard = discard;
  rl_fs_submit(rl_js_loop(ctx), &file->request, on_done);
  return JS_UNDEFINED;
}

RL_JS_NATIVE(perform) {
  file_work *file = new_file_work(ctx, argv[0]);
  rl_fs_run_now(rl_js_loop(ctx), &file->request);
  JSValue results[RESULT_COUNT];
  make_results(ctx, &file->request, results);
  free_file_work(rl_js_loop(ctx), file);
  JSValue returned = JS_Call(ctx, argv[1], JS_UNDEFINED, RESULT_COUNT, results);
  free_results(ctx, results);
  return returned;
}

RL_JS_NATIVE(same_bytes) {
  size_t size = 0, other_size = 0;
  const uint8_t *bytes = bytes_of(ctx, argv[0], &size);
  const uint8_t *other = bytes_of(ctx, argv[1], &other_size);
  return JS_NewBool(ctx, bytes && other && size == other_size && memcmp(bytes, other, size) == 0);
}

JSValue rl_js_fs_natives(JSContext *ctx) {
  static const JSCFunctionListEntry entries[] = {
      JS_CFUNC_DEF("submit", 2, submit),         JS_CFUNC_DEF("perform", 2, perform),
      JS_CFUNC_DEF("sameBytes", 2, same_bytes),  JS_PROP_INT32_DEF("ABORTED", -ECANCELED, 0),
      JS_PROP_INT32_DEF("TOO_LARGE", -EFBIG, 0),
  };
  JSValue natives = JS_NewObject(ctx);
  JS_SetPropertyFunctionList(ctx, natives, entries, RL_COUNT_OF(entries));
  return natives;
}
