"""Getting Game Night onto hosts' laptops. `bin/package` runs these."""
