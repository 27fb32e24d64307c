;; Wraps a type's deallocator so that each level of nesting takes 16 KB of C stack.
;;
;; CPython frees deep structures without deep recursion by watching the C stack. In WebAssembly
;; deallocators hardly use that stack, so the engine's own overflows first, at about 1,500 levels.
(module
  (import "env" "stack" (global $stack (mut i32)))
  (import "env" "free" (func $free (param i32)))
  (func (export "free") (param $object i32)
    (global.set $stack (i32.sub (global.get $stack) (i32.const 16384)))
    (call $free (local.get $object))
    (global.set $stack (i32.add (global.get $stack) (i32.const 16384)))))
