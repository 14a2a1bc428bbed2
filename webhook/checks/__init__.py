"""One file per check; `registry` lists them."""
