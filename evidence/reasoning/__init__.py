"""Reading passages together: which ones, and what GEAR and KGAT make of them."""
