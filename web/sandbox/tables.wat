;; Wraps the function that starts a built-in module, so that JavaScript can act first.
(module
  (import "env" "before" (func $before))
  (import "env" "start" (func $start (result i32)))
  (func (export "start") (result i32)
    (call $before)
    (call $start)))
