"""The ledger and every figure computed from it. `service.Portfolio` is the way in."""
