;; Passes a check for signals on to JavaScript, after skipping as many as it was told to.
;;
;; CPython checks in every `str()`, and leaving WebAssembly that often slows a program by 6%.
(module
  (import "env" "tick" (func $tick (result i32)))
  (global $skips (export "skips") (mut i32) (i32.const 0))
  (func (export "tick") (result i32)
    (if (i32.eqz (global.get $skips)) (then (return (call $tick))))
    (global.set $skips (i32.sub (global.get $skips) (i32.const 1)))
    (i32.const 0)))
