/* Objects that sit in a prototype chain and see the reads which nothing before them answers. One
 * kind loads the rest of an object on demand; the other refuses what Node has and we lack. */
#include "js/engine.h"

#include <string.h>

typedef struct {
  JSValue owner;      /* for the lazy kind */
  const char *module; /* NULL once it has been loaded */
  const char *label, *names;
  char text[];
} sentinel;

static JSClassID sentinel_class, refusing_class;

static bool lists(const char *names, const char *name) {
  size_t length = strlen(name);
  for (const char *at = names; length > 0 && (at = strstr(at, name)); at += length)
    if ((at == names || at[-1] <= ' ') && at[length] <= ' ')
      return true;
  return false;
}

static void refuse_if_listed(JSContext *ctx, const sentinel *guard, JSAtom property) {
  const char *name = JS_AtomToCString(ctx, property);
  if (name && lists(guard->names, name))
    rl_js_refuse(ctx, "%s%s%s", guard->label, *guard->label ? "." : "", name);
  JS_FreeCString(ctx, name);
}

/* The engine walks a chain without holding its links, and a module may take this one out. */
static void keep_alive(JSContext *ctx, JSValueConst link, const char *module) {
  JSValue *spent = &rl_js_of(ctx)->slots[RL_JS_SPENT_SENTINELS];
  if (!JS_IsObject(*spent))
    *spent = JS_NewObjectProto(ctx, JS_NULL);
  JS_SetPropertyStr(ctx, *spent, module, JS_DupValue(ctx, link));
}

/* The engine goes on up the old chain, so what the module added must be answered from here. */
static int load_and_answer(JSContext *ctx, JSPropertyDescriptor *descriptor, sentinel *lazy,
                           JSAtom property) {
  const char *module = lazy->module;
  lazy->module = NULL;
  JSValue exports = rl_js_require_library(ctx, module);
  if (JS_IsException(exports))
    return -1;
  JS_FreeValue(ctx, exports);

  int found = 0;
  JSValue object = JS_DupValue(ctx, lazy->owner);
  while (JS_IsObject(object) && !(found = JS_GetOwnProperty(ctx, descriptor, object, property))) {
    JSValue prototype = JS_GetPrototype(ctx, object);
    JS_FreeValue(ctx, object);
    object = prototype;
  }
  JS_FreeValue(ctx, object);
  return found;
}

static int get_own_property(JSContext *ctx, JSPropertyDescriptor *descriptor, JSValueConst object,
                            JSAtom property) {
  sentinel *state = JS_GetOpaque(object, sentinel_class);
  if (state->module) {
    keep_alive(ctx, object, state->module);
    return load_and_answer(ctx, descriptor, state, property);
  }
  refuse_if_listed(ctx, state, property);
  return 0;
}

static void finalize_sentinel(JSRuntime *runtime, JSValue object) {
  sentinel *state = JS_GetOpaque(object, sentinel_class);
  JS_FreeValueRT(runtime, state->owner);
  js_free_rt(runtime, state);
}

static void mark_sentinel(JSRuntime *runtime, JSValueConst object, JS_MarkFunc *mark) {
  JS_MarkValue(runtime, ((sentinel *)JS_GetOpaque(object, sentinel_class))->owner, mark);
}

static sentinel *insert_sentinel(JSContext *ctx, JSValueConst object, const char *label,
                                 const char *names) {
  size_t label_size = strlen(label) + 1, names_size = strlen(names) + 1;
  sentinel *state = js_malloc(ctx, sizeof *state + label_size + names_size);
  *state = (sentinel){.owner = JS_UNDEFINED};
  state->label = memcpy(state->text, label, label_size);
  state->names = memcpy(state->text + label_size, names, names_size);
  JSValue prototype = JS_GetPrototype(ctx, object);
  JSValue link = JS_NewObjectProtoClass(ctx, prototype, sentinel_class);
  JS_SetOpaque(link, state);
  JS_SetPrototype(ctx, object, link);
  JS_FreeValue(ctx, prototype);
  JS_FreeValue(ctx, link);
  return state;
}

void rl_js_extend_lazily(JSContext *ctx, JSValueConst object, const char *module) {
  sentinel *lazy = insert_sentinel(ctx, object, "", "");
  lazy->owner = JS_DupValue(ctx, object);
  lazy->module = module;
}

void rl_js_guard(JSContext *ctx, JSValueConst object, const char *label, const char *names) {
  insert_sentinel(ctx, object, label, names);
}

const char *rl_js_guarded_names(JSContext *ctx, JSValueConst object) {
  JSValue prototype = JS_IsObject(object) ? JS_GetPrototype(ctx, object) : JS_NULL;
  const sentinel *guard = JS_GetOpaque(prototype, sentinel_class);
  JS_FreeValue(ctx, prototype);
  return guard ? guard->names : "";
}

static _Noreturn void refuse_use(JSContext *ctx, JSValueConst object) {
  rl_js_refuse(ctx, "%s", (const char *)JS_GetOpaque(object, refusing_class));
}

static int refuse_property(JSContext *ctx, JSPropertyDescriptor *descriptor, JSValueConst object,
                           JSAtom property) {
  (void)descriptor, (void)property;
  refuse_use(ctx, object);
}

static JSValue refuse_call(JSContext *ctx, JSValueConst object, JSValueConst self, int argc,
                           JSValueConst *argv, int flags) {
  (void)self, (void)argc, (void)argv, (void)flags;
  refuse_use(ctx, object);
}

static void finalize_refusing(JSRuntime *runtime, JSValue object) {
  js_free_rt(runtime, JS_GetOpaque(object, refusing_class));
}

JSValue rl_js_refusing_value(JSContext *ctx, const char *name) {
  JSValue object = JS_NewObjectProtoClass(ctx, JS_NULL, refusing_class);
  JS_SetOpaque(object, js_strdup(ctx, name));
  JS_SetConstructorBit(ctx, object, true);
  return object;
}

void rl_js_guards_init(rl_js *js) {
  static JSClassExoticMethods sentinel_methods = {.get_own_property = get_own_property};
  static JSClassExoticMethods refusing_methods = {.get_own_property = refuse_property};
  JS_NewClass(js->runtime, JS_NewClassID(&sentinel_class),
              &(JSClassDef){"Object", finalize_sentinel, mark_sentinel, NULL, &sentinel_methods});
  JS_NewClass(js->runtime, JS_NewClassID(&refusing_class),
              &(JSClassDef){"Function", finalize_refusing, NULL, refuse_call, &refusing_methods});
}
